// Damages real positions and records. Whatever is accepted must play on, and write a position that loads again.
import fc from 'fast-check';
import { expect } from 'vitest';
import { CartwrightError, MOVE_NAMES } from '../../js/gen1/index.ts';
import { matches, playRandomly } from './support.ts';

const move = fc.oneof(
  fc.constantFrom(
    'Mimic',
    'Transform',
    'Metronome',
    'Mirror Move',
    'Bide',
    'Wrap',
    'Fly',
    'Counter',
    'Disable',
    'Rage',
  ),
  fc.constantFrom(...MOVE_NAMES),
);
const number = fc.oneof(
  fc.integer({ min: -1, max: 8 }),
  fc.constantFrom(63, 64, 255, 256, 999, 4000, 65_535, 1e9, 2 ** 32, 0.5),
);
const list = (item) => fc.array(item, { maxLength: 5 });
const flags = 'reflect recharge flinch rage charging invulnerable transformed leechSeed'.split(' ');
const counters = 'substitute confusion toxic thrash trapping'.split(' ');
const stats = fc.dictionary(fc.constantFrom('atk', 'def', 'spe', 'spc'), number);
const entry = (keys, value) => fc.tuple(fc.constantFrom(...keys), value);

/** A path below a side, and a value that may well be taken. */
const sideEdit = fc.oneof(
  entry(
    flags.map((flag) => `volatiles.${flag}`),
    fc.boolean(),
  ),
  entry(
    counters.map((counter) => `volatiles.${counter}`),
    number,
  ),
  entry(['volatiles.bide'], fc.record({ turns: number, total: number })),
  entry(['volatiles.disable'], fc.record({ slot: number, turns: number, move }, { requiredKeys: ['turns'] })),
  entry(
    ['lastMove', 'selectedMove', 'usedMove', 'far.lastMove', 'far.selectedMove', 'team.0.moves.0'],
    fc.option(move),
  ),
  entry(['cursor', 'active', 'accuracy', 'team.0.hp', 'team.1.hp', 'team.0.level'], number),
  entry(['pp', 'ppUps', 'far.pp', 'team.0.pp', 'team.0.ppUps', 'team.0.far.pp'], list(number)),
  entry(['moves'], list(move)),
  entry(['stats', 'unmodifiedStats', 'stages'], stats),
  entry(['team.0.status', 'team.1.status'], fc.constantFrom('slp1', 'slp7', 'frz', 'par', 'psn', 'tox', 'slp')),
  entry(['team', 'team.0', 'volatiles', 'species', 'types', 'far', 'team.0.resting'], fc.jsonValue({ maxDepth: 2 })),
);
const edit = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .tuple(fc.constantFrom('p1', 'p2', 'drift.p2'), sideEdit)
      .map(([side, [path, value]]) => [`${side}.${path}`, value]),
  },
  entry(['turn', 'rn', 'lastDamage', 'drift.lastDamage', 'version'], number),
  entry(['desyncClause', 'playOn', 'sleepClause'], fc.boolean()),
  entry(
    ['result', 'cause', 'rng'],
    fc.constantFrom('p1', 'tie', 'desync', 'freeze', 'Counter', 'ListStartsWithZero', 'uniform'),
  ),
);
const recordEdit = entry(
  ['seed', 'seed.0', 'steps', 'steps.0', 'steps.1.choices', 'steps.1.choices.0', 'p1', 'p2.0.moves', 'position', 'rng'],
  fc.oneof(number, fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('fight', 'pass', 'default', 'move 4', 'switch 2')),
);

function edited(json, [path, value]) {
  const copy = structuredClone(json);
  const keys = path.split('.');
  if (keys[0] === 'drift' && !copy.drift)
    Object.assign(copy, { cause: 'Thaw', drift: { lastDamage: 0, p1: {}, p2: {} } });
  const holder = keys.slice(0, -1).reduce((at, key) => (at?.[key] instanceof Object ? at[key] : (at[key] = {})), copy);
  holder[keys.at(-1)] = value;
  return copy;
}

/** Null if it is refused, as it must be with a `CartwrightError`. */
function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof CartwrightError) return null;
    throw error;
  }
}

/** Returns how many edits were accepted. */
export function fuzz(engine, numRuns, seed = 1) {
  let accepted = 0;
  const expectReload = (battle) => {
    const position = battle.position();
    // Before the first turn, whether the list starts with 0 is part of the luck.
    const seed = [Number(position.cause !== 'ListStartsWithZero'), 1, 2, 3, 4, 5, 6, 7, 8];
    expect(engine.fromPosition(position, { seed }).position()).toEqual(position);
  };
  const property = fc.property(
    matches,
    fc.array(edit, { minLength: 4, maxLength: 10 }),
    recordEdit,
    ({ p1, p2, seed: luck }, edits, damage) => {
      const { start, choices, end } = engine
        .battle(p1, p2)
        .playout({ seed: luck, policy: 'random', maxTurns: 1 + (luck % 6) });
      unlessRefused(() => engine.narrate(edited(engine.record(start, choices), damage)));
      fc.pre(end.turn > 0);
      let position = end.position();
      for (const next of edits) {
        const changed = edited(position, next);
        if (!unlessRefused(() => engine.fromPosition(changed))) continue;
        position = changed;
        accepted++;
      }
      const battle = engine.fromPosition(position, { seed: luck });
      expectReload(battle);
      battle.playouts({ battles: 4, seed: luck, maxTurns: 30 });
      playRandomly(battle, 8, (first, second) => {
        const trace = battle.trace(first, second);
        expect([...trace.lines, ...trace.narration, JSON.stringify(battle.snapshot())].join()).not.toContain(
          'undefined',
        );
        expectReload(battle);
      });
      expect(engine.restore(battle.save()).position()).toEqual(battle.position());
    },
  );
  fc.assert(property, { seed, numRuns, endOnFailure: true });
  return accepted;
}
