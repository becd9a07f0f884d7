import fc from 'fast-check';
import { createGen1, MOVE_NAMES, SPECIES_NAMES } from '../../js/gen1/index.ts';
import { readRecords } from '../json-lines.ts';

export const gen1 = await createGen1();

/** Battles that the game's own code played on two emulated Game Boys: every move twice, and every recorded cause. */
export const sampleRecords = () => readRecords(new URL('fixtures/battles.jsonl.gz', import.meta.url));

/** A record as text, without the words of its `why`, which may be any. */
const withoutWhy = (record) => JSON.stringify(record, (key, value) => (key === 'why' ? true : value));

/** The ids of the records that the engine plays differently. */
export function misplayed(records, options = {}) {
  const inputsOf = ({ id, seed, p1, p2, steps }) => ({
    id,
    seed,
    p1,
    p2,
    steps: steps.map(({ choices }) => ({ choices })),
  });
  return records
    .filter((record) => withoutWhy(gen1.replay(inputsOf(record), options)) !== withoutWhy(record))
    .map(({ id }) => id);
}

export const set = (species, moves, more = {}) => ({ species, moves: moves.split(', '), ...more });

/** A battle under way, from the fields of its two sides. */
export const position = (p1, p2, options = {}) => gen1.fromPosition({ p1, p2 }, { seed: 1, ...options });

/** The first of a battle's reseeded copies on which `test` passes. */
export function findSeed(battle, test) {
  for (let seed = 0; seed < 100_000; seed++) {
    const copy = battle.clone().reseed(seed);
    if (!copy.result && test(copy, seed)) return copy;
  }
  throw new Error('no seed gives this');
}

/** The moves that make the Game Boys differ, and those that set them up. */
const TROUBLE =
  `Transform, Mimic, Disable, Metronome, Mirror Move, Bide, Counter, Blizzard, Ember, Hyper Beam, Wrap, Rage,
  Thrash, Headbutt, Haze, Spore, Quick Attack, Fly, Thunder Wave, Confuse Ray, Substitute, Psywave, Mist`.split(/,\s+/);

/** Two teams on a few shared moves, often of one species, with a seed. */
export const matches = fc
  .record({
    moves: fc.uniqueArray(fc.oneof(fc.constantFrom(...TROUBLE), fc.constantFrom(...MOVE_NAMES.slice(1))), {
      minLength: 2,
      maxLength: 6,
    }),
    species: fc.array(fc.constantFrom('Chansey', ...SPECIES_NAMES.slice(1)), { minLength: 1, maxLength: 3 }),
    level: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 100 })),
    pp: fc.constantFrom(2, 20),
  })
  .chain(({ moves, species, level, pp }) => {
    const member = fc
      .tuple(
        fc.constantFrom(...species),
        fc.shuffledSubarray(moves, { minLength: 1, maxLength: Math.min(4, moves.length) }),
      )
      .map(([name, own]) => ({ species: name, level, moves: own, pp: own.map(() => pp) }));
    const team = fc.array(member, { minLength: 1, maxLength: 4 });
    return fc.record({ p1: team, p2: team, seed: fc.nat() });
  });

/** Calls `step` with random choices until the battle ends or has had `limit` steps. */
export function playRandomly(battle, limit, step) {
  for (let count = 0; count < limit && !battle.result; count++) {
    step(battle.suggest('p1', 'random'), battle.suggest('p2', 'random'));
  }
}
