import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MOVE_NAMES, SPECIES_NAMES } from '../../js/gen1/index.ts';
import { A_LIST, chancesOf, expectSameChances, gen1, sum, team } from './support.ts';

const BODY_SLAM = { attacker: 'Tauros', defender: 'Chansey', move: 'Body Slam' };
const TURN = ['move 1|pass|fight', 'move 1|fight'];
const anySpecies = fc.constantFrom(...SPECIES_NAMES.slice(1));
const OWN_DAMAGE = MOVE_NAMES.slice(1).filter((move) =>
  gen1.damageTable({ attackers: ['Mew'], defenders: ['Mew'], moves: [move] }).get(0, 0, 0),
);

function oddsOf({ attacker, defender, move }, turns, options) {
  const battle = gen1.battle(team([attacker, move]), team([defender, 'Splash']), { seed: A_LIST });
  return gen1.odds(battle, Array(turns).fill(TURN), { rng: 'uniform', ...options }).outcomes;
}

describe('one query', () => {
  it('gives the rolls and the true chances, under uniform unless it has a place', () => {
    const damage = gen1.damage(BODY_SLAM);
    expect(damage).toMatchObject({
      rng: 'uniform',
      place: null,
      hp: 703,
      hitChance: 255 / 256,
      criticalChance: 55 / 256,
    });
    expect(damage.rolls).toEqual(Array.from({ length: 39 }, (_, index) => Math.floor((295 * (217 + index)) / 255)));
    expect([damage.criticalRolls[0], damage.criticalRolls[38]]).toEqual([490, 576]);
    expect(() => gen1.damage({ ...BODY_SLAM, rng: 'cartridge' })).toThrow('the cartridge model needs a place');
  });

  it('finds the hits after which healing fails', () => {
    // One ordinary roll does 255, and no critical roll does 511.
    expect(gen1.damage(BODY_SLAM).recoveryFailChance).toBeCloseTo(201 / 256 / 39, 14);
    const toss = (hp) => gen1.damage({ attacker: 'Mew', move: 'Seismic Toss', defender: { species: 'Chansey', hp } });
    expect([548, 292, 547].map((hp) => toss(hp).recoveryFailChance)).toEqual([1, 1, 0]);
  });

  it('weighs stages, status and screens, which a critical hit ignores', () => {
    const plain = gen1.damage(BODY_SLAM);
    const top = (attacker, defender) => {
      const damage = gen1.damage({
        ...BODY_SLAM,
        attacker: { species: 'Tauros', ...attacker },
        defender: { species: 'Chansey', ...defender },
      });
      expect(damage.criticalRolls).toEqual(plain.criticalRolls);
      return damage.rolls[38];
    };
    expect([
      top({ stages: { atk: 2 } }),
      top({ status: 'brn' }),
      top({}, { reflect: true }),
      top({}, { lightScreen: true }),
    ]).toEqual([594, 150, 148, 295]);
    expect(top({ battleStats: { atk: 149 } })).toBe(150);
    const focused = { species: 'Tauros', focusEnergy: true, stages: { accuracy: -1 } };
    expect(gen1.damage({ ...BODY_SLAM, attacker: focused })).toMatchObject({
      criticalChance: 13 / 256,
      hitChance: 168 / 256,
    });
  });

  it('reports a division by zero', () => {
    const damage = gen1.damage({
      attacker: 'Tauros',
      move: 'Body Slam',
      defender: { species: 'Cloyster', battleStats: { def: 512 }, reflect: true, hp: 1 },
    });
    const knockout = (55 / 256) * (255 / 256);
    expect(damage).toMatchObject({ freezeChance: 201 / 256, hitChance: knockout, criticalChance: 1 });
    expect(damage.knockoutChances.slice(0, 2)).toEqual([
      expect.closeTo(knockout, 14),
      expect.closeTo(knockout * (1 + 55 / 65536), 14),
    ]);
  });

  it('refuses what it cannot answer, by name', () => {
    expect(() => gen1.damage({ ...BODY_SLAM, move: 'Counter' })).toThrow('Counter has no damage of its own');
    expect(() => gen1.damage({ ...BODY_SLAM, move: 'Bodyslan' })).toThrow('the nearest is "Body Slam"');
    expect(() => gen1.damage({ ...BODY_SLAM, defender: 'Blissey' })).toThrow(/defender.*"Blissey"/);
    expect(() => gen1.damage({ ...BODY_SLAM, defender: { species: 'Chansey', hp: 704 } })).toThrow(
      'defender: hp must be a whole number from 1 to 703',
    );
    expect(() => gen1.damage({ ...BODY_SLAM, attacker: { species: 'Tauros', stages: { atk: 7 } } })).toThrow(
      'stages.atk must be',
    );
    expect(() => gen1.damage({ ...BODY_SLAM, attacker: { species: 'Tauros', reflct: true } })).toThrow(
      'no field "reflct"',
    );
    expect(() => gen1.damage({ ...BODY_SLAM, uses: 33 })).toThrow('uses must be a whole number from 1 to 32');
  });
});

describe('against the odds of whole turns', () => {
  it('has the same damage for every move', () => {
    // The target is faster, so no side effect adds damage. A trapping move's use is several turns, and Psywave desyncs.
    for (const move of OWN_DAMAGE.filter((name) => !/Wrap|Bind|Clamp|Fire Spin|Psywave/.test(name))) {
      const query = { attacker: 'Snorlax', defender: 'Lapras', move };
      const { outcomes, hitChance, hp } = gen1.damage(query);
      const isCharged = /Razor Wind|Solar Beam|Skull Bash|Sky Attack|Fly|Dig/.test(move);
      const all = [...outcomes, ...(hitChance < 1 ? [{ p: 1 - hitChance, damage: 0 }] : [])];
      const left = chancesOf(all, ({ damage }) => Math.max(0, hp - damage));
      expectSameChances(
        left,
        chancesOf(oddsOf(query, isCharged ? 2 : 1), ({ p2 }) => p2.hp),
      );
    }
  });

  it.each([
    ['Tauros', 'Earthquake', 'Alakazam'],
    ['Jolteon', 'Pin Missile', 'Exeggutor'],
    ['Raticate', 'Super Fang', 'Diglett'],
    ['Persian', 'Slash', 'Starmie'],
    ['Dugtrio', 'Fissure', 'Snorlax'],
    ['Gengar', 'Night Shade', 'Tauros'],
  ])("has the same knockout chances for %s's %s against %s", (attacker, move, defender) => {
    const query = { attacker, move, defender };
    const { knockoutChances } = gen1.damage({ ...query, uses: 10 });
    for (const turns of move === 'Super Fang' ? [8, 9, 10] : [1, 2, 3, 4]) {
      expect(knockoutChances[turns - 1]).toBeCloseTo(
        sum(oddsOf(query, turns), ({ result }) => result === 'p1'),
        12,
      );
    }
  });

  it.each([
    { rng: 'cartridge', place: 0 },
    { rng: 'cartridge', place: 2304 + 13 },
    { rng: 'no-early-miss', place: 2 },
  ])('has the same first attack under $rng at $place', (luck) => {
    const damage = gen1.damage({ ...BODY_SLAM, ...luck });
    const played = oddsOf(BODY_SLAM, 1, luck).filter(({ p2 }) => p2);
    const started = played.map((outcome) => ({ ...outcome, p: outcome.p / sum(played) }));
    const actual = chancesOf([...damage.outcomes, { p: 1 - damage.hitChance, damage: 0 }], (outcome) => outcome.damage);
    expectSameChances(
      actual,
      chancesOf(started, ({ p2 }) => 703 - p2.hp),
    );
    const secondUse = (hp) => gen1.damage({ ...BODY_SLAM, defender: { species: 'Chansey', hp } }).knockoutChances[0];
    expect(damage.knockoutChances[1]).toBeCloseTo(
      started.reduce((total, { p, p2 }) => total + p * secondUse(p2.hp), 0),
      12,
    );
    expect(damage).toMatchObject(luck);
  });

  it('counts all the turns of a trapping move as one use', () => {
    const { outcomes, rolls } = gen1.damage({ attacker: 'Dragonite', move: 'Wrap', defender: 'Chansey' });
    const top = outcomes.filter(({ roll, critical }) => roll === 255 && !critical);
    expect(top.map(({ p, damage }) => [damage / rolls[38], Math.round((8 * p) / sum(top))])).toEqual([
      [2, 3],
      [3, 3],
      [4, 1],
      [5, 1],
    ]);
  });
});

describe('a table', () => {
  it('holds what single queries give', () => {
    const combatant = fc.record({
      species: anySpecies,
      level: fc.integer({ min: 1, max: 100 }),
      reflect: fc.boolean(),
    });
    const some = (arbitrary) => fc.array(arbitrary, { minLength: 5, maxLength: 9 });
    const property = fc.property(
      some(combatant),
      some(fc.constantFrom(...OWN_DAMAGE)),
      some(combatant),
      (attackers, moves, defenders) => {
        const table = gen1.damageTable({ attackers, moves, defenders, uses: 3 });
        expect(table.length).toBe(attackers.length * moves.length * defenders.length);
        attackers.forEach((attacker, a) =>
          moves.forEach((move, m) => {
            const d = (a + m) % defenders.length;
            const single = gen1.damage({ attacker, move, defender: defenders[d], uses: 3 });
            expect(single).toMatchObject(table.get(a, m, d));
            // The rolls come from SIMD, and the outcomes from the engine's own arithmetic.
            const rollsOf = ({ critical }) => (critical ? single.criticalRolls : single.rolls);
            expect(single.outcomes.filter((hit) => hit.roll && hit.damage % rollsOf(hit)[hit.roll - 217])).toEqual([]);
          }),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 8 });
  });

  it("uses each attacker's own moves, and leaves out those with no damage", () => {
    const attackers = ['Starmie\n- Recover\n- Surf', gen1.combatant({ species: 'Rhydon', moves: ['Earthquake'] })];
    const table = gen1.damageTable({ attackers, defenders: ['Zapdos', 'Golem'] });
    expect([table.get(0, 0, 0), table.get(1, 1, 1)]).toEqual([null, null]);
    expect(table.get(0, 1, 1)).toMatchObject({ attacker: 'Starmie', move: 'Surf', defender: 'Golem' });
    expect([...table.hitChance]).toEqual([0, 0, 255 / 256, 255 / 256, 0, 255 / 256, 0, 0]);
    expect(table.rolls[table.rollsAt[table.index(0, 1, 1)] + 38]).toBe(table.get(0, 1, 1).rolls[38]);
    expect(() => table.get(2, 0, 0)).toThrow('attacker must be a whole number from 0 to 1');
  });

  it('is refused past its limit', () => {
    const many = Array(1024).fill(gen1.combatant('Mew'));
    expect(() => gen1.damageTable({ attackers: many, defenders: many, moves: OWN_DAMAGE })).toThrow(
      'at most 4,000,000 entries',
    );
  });
});
