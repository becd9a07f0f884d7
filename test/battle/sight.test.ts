import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGen1, Fleet, MOVE_NAMES, SPECIES_NAMES } from '../../js/gen1/index.ts';
import { createGen9, SAMPLE_TEAMS } from '../../js/gen9/index.ts';
import { makeRng } from '../gen9/showdown/rolls.ts';
import { randomTeam } from '../gen9/showdown/teams.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];
const SEEDED = { seed: 1, numRuns: 40 };

function gen1Team(rng) {
  const pick = (names) => names[1 + rng(names.length - 1)];
  const set = () => ({
    species: pick(SPECIES_NAMES),
    level: 50 + rng(51),
    moves: [...new Set([1, 2, 3, 4].map(() => pick(MOVE_NAMES)))],
  });
  return Array.from({ length: 6 }, set);
}

const GAMES = [
  ['Gen 1', gen1, gen1Team, { rng: 'uniform', desyncClause: true }],
  ['Gen 9 singles', gen9, (rng) => randomTeam('wild', 'singles', rng), {}],
  ['Gen 9 doubles', gen9, (rng) => randomTeam('wild', 'doubles', rng), { format: 'doubles' }],
];

/** p1's views of a battle in which both sides choose at random. p2 keeps to what `allows` lets it. */
function viewsOf(battle, seed, allows = () => true) {
  const views = [];
  const p1 = ({ lines, observation, choices, features, legend }, random) => {
    views.push({ lines: [...lines], observation, choices, features, legend });
    return choices[Math.floor(random() * choices.length)];
  };
  const p2 = ({ choices }, random) => {
    const allowed = choices.some(allows) ? choices.filter(allows) : choices;
    return allowed[Math.floor(random() * allowed.length)];
  };
  battle.playout({ seed, maxTurns: 25, policy: [{ ownView: p1 }, { ownView: p2 }] });
  return views;
}

describe.each(GAMES)('in %s', (_, engine, deal, options) => {
  test("two battles that differ only in p2's secrets look the same to p1 until their lines differ", () => {
    let compared = 0;
    const property = (seed, field) => {
      const rng = makeRng(String(seed));
      const [p1, p2, spare] = [deal(rng), deal(rng), deal(rng)];
      const changed = p2.map((set, member) => {
        if (field === 'bench') return member > 2 ? spare[member] : set;
        if (field === 'moves')
          return { ...set, moves: [...new Set([set.moves[0], ...spare[member].moves])].slice(0, set.moves.length) };
        return { ...set, [field]: spare[member][field] };
      });
      const [one, other] = [p2, changed].map((team) =>
        viewsOf(engine.battle(p1, team, options), seed, (choice) => !/move [234]|switch [456]/.test(choice)),
      );
      for (let step = 0; one[step] && one[step].lines.join() === other[step]?.lines.join(); step++, compared++) {
        // Transform shows its user what it has copied.
        if (one[step].lines.join().includes('|-transform|p1')) break;
        const differing = one[step].features.filter(
          (_, at) => one[step].observation[at] !== other[step].observation[at],
        );
        expect(differing).toEqual([]);
        // A second asking in one step is how a player finds a secret out.
        if (one[step].lines.length === one[step - 1]?.lines.length) break;
        if (!options.format) expect(other[step].choices).toEqual(one[step].choices);
        else if (other[step].choices !== one[step].choices) break;
      }
    };
    const secrets = engine.gen === 1 ? ['bench', 'moves'] : ['bench', 'moves', 'item', 'ability', 'teraType', 'ivs'];
    fc.assert(fc.property(fc.nat(), fc.constantFrom(...secrets), property), SEEDED);
    expect(compared).toBeGreaterThan(200);
  });

  test('all that p1 is told of a foe has been in its lines, and is true', () => {
    let told = 0;
    const property = (seed) => {
      const rng = makeRng(String(seed));
      const [p1, p2] = [deal(rng), deal(rng)];
      const { lines, observation, features, legend } = viewsOf(engine.battle(p1, p2, options), seed).at(-1);
      const text = lines.join('\n');
      features.forEach((feature, at) => {
        const [, member, kind] = /^p2\.(\d)\.(species|move|ability|item)\d?$/.exec(feature) ?? [];
        if (!kind || observation[at] <= 0 || text.includes('|-transform|')) return;
        told++;
        expect(text).toContain(legend[kind][observation[at]].replace(/ \(.*|-.*/, ''));
        const species = legend.species[observation[features.indexOf(`p2.${member}.species`)]];
        const sets = p2.filter((set) => set.species === species);
        if (
          kind === 'move' &&
          sets.length &&
          !p2.some(({ ability }) => ability === 'Illusion') &&
          !text.includes('Sketch')
        ) {
          expect(sets.flatMap(({ moves }) => moves)).toContain(legend.move[observation[at]]);
        }
      });
    };
    fc.assert(fc.property(fc.nat(), property), SEEDED);
    expect(told).toBeGreaterThan(300);
  });
});

const mon = (species, moves, more = {}) => ({ species, moves: moves.split('/'), ...more });

function ownFleet(p1, p2, options = {}) {
  const fleet = new Fleet(gen9.battle(p1, p2, options), { size: 1, seed: 1, sees: 'own' });
  const { features, actions, legend } = fleet;
  return {
    fleet,
    seen(feature, side = 0) {
      const value = fleet.observations[side * features.length + features.indexOf(feature)];
      return (value >= 0 && legend[feature.replace(/.*\.|\d/g, '')]?.[value]) || value;
    },
    legal: (seat = 0) => actions.filter((_, action) => fleet.masks[seat * actions.length + action]),
    step: (...words) => fleet.step(words.map((word) => actions.indexOf(word))),
  };
}

describe('a fleet that sees its own', () => {
  test('learns each thing as it is shown', () => {
    const foes = [
      mon('Gyarados', 'Splash/Waterfall', { ability: 'Intimidate', item: 'Life Orb' }),
      mon('Mew', 'Splash'),
    ];
    const { seen, step } = ownFleet([mon('Snorlax', 'Splash')], foes);
    const lead = (side) =>
      ['ability', 'item', 'move1', 'pp1', 'hp', 'maxHp'].map((field) => seen(`p2.1.${field}`, side));
    expect(lead(0)).toEqual(['Intimidate', -1, -1, -1, 100, 100]);
    expect([seen('p2.2.species'), seen('p2.3.species')]).toEqual([-1, 0]);
    step('move 1', 'move 2');
    expect(lead(0)).toEqual(['Intimidate', 'Life Orb', 'Waterfall', 23, 91, 100]);
    expect(lead(1)).toEqual(['Intimidate', 'Life Orb', 'Splash', 64, 298, 331]);
  });

  test('is taken in by an Illusion, and puts it right when that breaks', () => {
    const foes = [mon('Zoroark', 'Nasty Plot', { ability: 'Illusion' }), mon('Snorlax', 'Splash')];
    const { seen, step } = ownFleet([mon('Mew', 'Splash/Tackle')], foes);
    const team = () => ['1.species', '1.move1', '2.species', '2.move1'].map((field) => seen(`p2.${field}`));
    step('move 1', 'move 1');
    expect(team()).toEqual(['Snorlax', 'Nasty Plot', -1, -1]);
    step('move 2', 'move 1');
    expect(team()).toEqual(['Zoroark', 'Nasty Plot', 'Snorlax', -1]);
  });

  test('finds out a trapping ability by trying to switch, which costs no turn', () => {
    const { seen, legal, step } = ownFleet(
      [mon('Mew', 'Splash'), mon('Snorlax', 'Splash')],
      [mon('Dugtrio', 'Splash', { ability: 'Arena Trap' })],
    );
    expect(legal()).toContain('switch 2');
    step('switch 2', 'move 1');
    expect([seen('turn'), legal().includes('switch 2')]).toEqual([0, false]);
    step('move 1', 'move 1');
    expect(seen('turn')).toBe(1);
  });

  test('does not know that a rock makes the weather last', () => {
    const { seen } = ownFleet(
      [mon('Mew', 'Splash')],
      [mon('Pelipper', 'Splash', { ability: 'Drizzle', item: 'Damp Rock' })],
    );
    expect(seen('weatherTurns')).toBe(5);
  });
});

describe('team preview in a fleet', () => {
  test('is picked a slot at a time, out of sight of the foe', () => {
    const { fleet, seen, legal, step } = ownFleet(...SAMPLE_TEAMS.singles, { format: 'gen9vgc2025regi' });
    const [p1, p2] = SAMPLE_TEAMS.singles.map((paste) => gen9.parseTeam(paste).map(({ species }) => species));
    expect(() => step('switch 6', 'switch 6', 'switch 1', 'switch 2')).toThrow('together');
    step('switch 6', 'switch 3', 'switch 1', 'switch 2');
    expect(legal()).toEqual(['switch 1', 'switch 2', 'switch 4', 'switch 5']);
    expect([seen('previewing'), seen('p1.6.picked'), seen('p1.3.picked'), seen('p1.6.picked', 1)]).toEqual([
      1, 1, 2, 0,
    ]);
    step('switch 1', 'switch 5', 'switch 3', 'switch 4');
    expect([1, 2, 3, 4, 5].map((place) => seen(`p1.${place}.species`))).toEqual([p1[5], p1[2], p1[0], p1[4], 0]);
    expect(seen('p2.6.species')).toBe(p2[5]);
    expect(fleet.battle(0).snapshot().next).toBe('move');
  });

  test.each([
    ['singles', 'gen9ou', 'all'],
    ['singles', 'gen9bssregi', 'own'],
    ['doubles', 'gen9vgc2025regi', 'own'],
  ])('opens every %s battle of %s, seeing %s', (kind, format, sees) => {
    const fleet = new Fleet(gen9.battle(...SAMPLE_TEAMS[kind], { format }), { size: 4, seed: 1, sees });
    const choices = new Uint8Array(8 * fleet.slots);
    const previewing = fleet.features.indexOf('previewing');
    while (fleet.tally.battles < 20) {
      fleet.suggest(choices, 'random');
      fleet.step(choices);
      if (fleet.results[0]) expect(fleet.observations[previewing]).toBe(1);
    }
    expect(fleet.tally.p1 + fleet.tally.p2).toBeGreaterThanOrEqual(20);
  });
});
