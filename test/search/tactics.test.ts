// Small positions whose best play can be worked out on paper.
import { describe, expect, it } from 'vitest';
import { createGen1 } from '../../js/gen1/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';

const [gen1, gen9] = await Promise.all([createGen1(), createGen9()]);
const SEEDS = [1, 2, 3];

const mon = (species, moves, more = {}) => ({ species, moves: moves.split(', '), ...more });
const position = (engine, p1, p2, options = {}) =>
  engine.fromPosition(
    { p1: { team: p1 }, p2: { team: p2 } },
    engine === gen9 ? { terastallization: false, ...options } : options,
  );

/** The weight of the choices that match, and the chance to win, by each of a few seeds. */
function verdicts(battle, pattern, iterations) {
  return SEEDS.map((seed) => {
    const { choices, value } = battle.search('p1', { iterations, seed });
    const weight = choices.reduce((sum, entry) => sum + (pattern.test(entry.choice) ? entry.weight : 0), 0);
    return { weight, value };
  });
}

function expectWinBy(battle, pattern, iterations?) {
  for (const { weight, value } of verdicts(battle, pattern, iterations)) {
    expect(weight).toBeGreaterThan(0.95);
    expect(value).toBeGreaterThan(0.9);
  }
}

describe.each([
  ['Gen 1', gen1],
  ['Gen 9', gen9],
])('%s', (_, engine) => {
  it('takes the sure knockout, and not the stronger move that can miss', () => {
    const p1 = [mon('Starmie', 'Hydro Pump, Recover, Swift, Thunder', { hp: 10 })];
    expectWinBy(position(engine, p1, [mon('Snorlax', 'Body Slam', { hp: 10 })]), /move 3/);
  });

  it('finishes with priority when it is slower', () => {
    const p1 = [mon('Pidgey', 'Wing Attack, Quick Attack', { hp: 10 })];
    expectWinBy(position(engine, p1, [mon('Jolteon', 'Thunderbolt', { hp: 3 })]), /move 2/);
  });

  it('does not paralyse the paralysed', () => {
    const p1 = [mon('Chansey', 'Thunder Wave, Seismic Toss')];
    const battle = position(engine, p1, [mon('Tauros', 'Body Slam', { status: 'par' })]);
    for (const iterations of [0, undefined])
      for (const { weight } of verdicts(battle, /move 1/, iterations)) expect(weight).toBeLessThan(0.05);
  });

  it('leaves a foe that it cannot touch to a team mate that can', () => {
    const p1 = [mon('Snorlax', 'Body Slam', { hp: 50 }), mon('Dugtrio', 'Earthquake')];
    const battle = position(engine, p1, [mon('Gengar', 'Thunderbolt', { hp: 100 })]);
    for (const { value } of verdicts(battle, /switch/, 1000)) expect(value).toBeGreaterThan(0.9);
  });

  it('mixes where either pure choice loses', () => {
    // Each move has one use and one target, and the foe may change which of the two stands there.
    const p1 = [mon('Mew', 'Thunderbolt, Earthquake', { hp: 1, pp: [1, 1] })];
    const p2 = [mon('Pidgey', 'Swift', { hp: 1 }), mon('Geodude', 'Swift', { hp: 1 })];
    for (const { weight, value } of verdicts(position(engine, p1, p2), /move 1/, 3000)) {
      expect(Math.abs(weight - 0.5)).toBeLessThan(0.15);
      expect(Math.abs(value - 0.5)).toBeLessThan(0.1);
    }
  });

  it('knows a lost game', () => {
    const battle = position(engine, [mon('Magikarp', 'Splash', { level: 5 })], [mon('Mewtwo', 'Swift')]);
    expect(battle.search('p1', { seed: 1 }).value).toBeLessThan(0.01);
    expect(battle.search('p2', { seed: 1 }).value).toBeGreaterThan(0.99);
  });
});

describe('Gen 1 on the cartridge', () => {
  it('loses a lost game, and does not hang it', () => {
    // Psywave at level 1 never ends.
    const battle = position(
      gen1,
      [mon('Mew', 'Psywave, Splash', { level: 1 })],
      [mon('Slowpoke', 'Counter, Surf', { level: 1, hp: 11 }), mon('Mewtwo', 'Swift')],
    );
    for (const { weight } of verdicts(battle, /move 1/, 1000)) expect(weight).toBeLessThan(0.05);
  });
});

describe('Gen 9', () => {
  it('protects while poison does the work', () => {
    const p1 = [mon('Toxapex', 'Surf, Recover, Protect', { hp: 10 })];
    expectWinBy(position(gen9, p1, [mon('Garchomp', 'Earthquake', { hp: 10, status: 'psn' })]), /move 3/);
  });

  it('uses Fake Out on the foe that would stop its partner', () => {
    const p1 = [mon('Incineroar', 'Flare Blitz, Fake Out', { hp: 1 }), mon('Kyogre', 'Water Spout')];
    const p2 = [
      mon('Torkoal', 'Eruption', { level: 60 }),
      mon('Pawmot', 'Discharge, Double Shock', { item: 'Choice Band', evs: { atk: 252 } }),
    ];
    expectWinBy(position(gen9, p1, p2, { format: 'doubles' }), /^move 2 2/, 1000);
  });

  it('sets Trick Room for a slow team', () => {
    const p1 = [
      mon('Bronzong', 'Trick Room, Tackle'),
      mon('Torkoal', 'Protect, Eruption', { ability: 'Drought', item: 'Charcoal', evs: { spa: 252 } }),
    ];
    const p2 = [
      mon('Dugtrio', 'High Horsepower', { item: 'Choice Band' }),
      mon('Dugtrio', 'High Horsepower', { item: 'Choice Band' }),
    ];
    const battle = position(gen9, [{ ...p1[0], ability: 'Levitate' }, p1[1]], p2, { format: 'doubles' });
    expectWinBy(battle, /^move 1, move 1$/, 2000);
  });

  it('brings the two Pokémon that win, wherever they are in the paste', () => {
    const weak = ['Magikarp', 'Feebas', 'Sunkern', 'Hoppip'].map((species) => mon(species, 'Splash', { level: 1 }));
    const p1 = [...weak, mon('Koraidon', 'Collision Course'), mon('Miraidon', 'Electro Drift')];
    const p2 = ['Pikachu', 'Eevee', 'Riolu', 'Growlithe'].map((species) => mon(species, 'Swift', { level: 20 }));
    for (const options of [{ format: 'gen9vgc2025regi' }, { format: 'doubles', teamPreview: true, bring: 2 }])
      expectWinBy(gen9.battle(p1, p2, options), /(?=.*5)(?=.*6)/);
  });

  it('plays custom content by what it does', async () => {
    const moves = { 'Moon Ray': { type: 'Fairy', category: 'special', power: 200, accuracy: 100, pp: 5 } };
    const abilities = { Mirage: { modifyDamageTaken: ({ move }) => (move.type === 'Ice' ? 0.1 : 1) } };
    const engine = await createGen9({ content: { moves, abilities } });
    const p2 = [mon('Garchomp', 'Earthquake', { ability: 'Mirage' })];
    const battle = engine.fromPosition(
      { p1: { team: [mon('Flutter Mane', 'Ice Beam, Moon Ray', { hp: 10 })] }, p2: { team: p2 } },
      { terastallization: false },
    );
    for (const { weight } of verdicts(battle, /move 2/, 0)) expect(weight).toBeGreaterThan(0.9);
    expectWinBy(battle, /move 2/);
  });
});
