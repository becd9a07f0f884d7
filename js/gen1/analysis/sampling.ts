import { SampleFlag, SAMPLES_PER_SLICE } from '../../../assembly/gen1/analysis/constants.ts';
import { LIST_LENGTH } from '../../../assembly/random/constants.ts';
import { SampleBuffers } from '../../../build/gen1.layout.ts';
import { checkInteger, checkObject, refuse } from '../../core/check.ts';
import { CartwrightError } from '../../core/errors.ts';
import { seedNumber, type Seed } from '../../core/seed.ts';
import type { Gen1Core } from '../core.ts';
import { writeCombatants } from './combatant.ts';
import { readAttack, type AttackQuery } from './damage.ts';
import { packLists, type Lists } from './lists.ts';
import { chooseLuck, luckNumbers, stageRules, type Luck } from './luck.ts';

type WideArray = Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** Arrays that get one value for each sample. */
export interface SampleArrays {
  /** 0 for a miss. */
  damage?: WideArray;
  /** How many random numbers the attack used. */
  draws?: WideArray;
  /** 1 for a critical hit, 2 for a miss, and otherwise 0. */
  flags?: WideArray | Uint8Array;
}

export interface SampleQuery extends AttackQuery {
  /** By default one for each list, or as many as the arrays hold, or a million. */
  samples?: number;
  /** Random by default. */
  seed?: Seed;
  /** One attack on each of these, as given, from `place` or else from the start. */
  lists?: Lists;
  into?: SampleArrays;
}

export interface Samples extends Luck {
  samples: number;
  /** Null with the caller's own lists. */
  seed: number | null;
  misses: number;
  criticalHits: number;
  /** How many samples did each amount of damage. Misses are at 0. */
  damage: Uint32Array;
  /** How many samples used each count of random numbers. */
  draws: Uint32Array;
}

const DEFAULT_SAMPLES = 1_000_000;
const MOST_SAMPLES = 2 ** 32 - 1;
const ARRAYS = ['damage', 'draws', 'flags'] as const;
const WIDE_ARRAYS = [Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];

export function sample(core: Gen1Core, query: SampleQuery): Samples {
  const { wasm, memory, bytes } = core;
  const [attacker, defender, move] = readAttack(core, query, ['samples', 'seed', 'lists', 'into']);
  const lists = query.lists === undefined ? undefined : packLists(query.lists);
  const luck = chooseLuck(query.rng, query.place ?? (lists && 0));
  if (lists && (luck.rng !== 'cartridge' || query.seed !== undefined)) {
    throw new CartwrightError('argument', 'lists need the cartridge model, and no seed');
  }
  const arrays = readArrays(query.into ?? {});
  const room = Math.min(lists ? lists.length / LIST_LENGTH : MOST_SAMPLES, ...arrays.map(([, array]) => array.length));
  const wanted = query.samples ?? (lists ? lists.length / LIST_LENGTH : arrays.length ? room : DEFAULT_SAMPLES);
  const samples = checkInteger(wanted, 'samples', 0, MOST_SAMPLES);
  if (samples > room) throw new CartwrightError('argument', `the lists or arrays hold ${room} samples, not ${samples}`);
  const seed = seedNumber(query.seed);

  stageRules(core, query);
  writeCombatants(core, wasm.ATTACKERS, [attacker]);
  writeCombatants(core, wasm.DEFENDERS, [defender]);
  if (!wasm.startSampling(move, ...luckNumbers(luck), seed, lists !== undefined)) {
    throw new CartwrightError('unsupported', 'this attack can hang the game, so it has no samples; ask for its damage');
  }
  const field = (name: keyof typeof SampleBuffers): number =>
    memory.getUint32(wasm.SAMPLE_BUFFERS.value + SampleBuffers[name], true);
  for (let first = 0; first < samples; first += SAMPLES_PER_SLICE) {
    const count = Math.min(SAMPLES_PER_SLICE, samples - first);
    if (lists) bytes.set(lists.subarray(first * LIST_LENGTH, (first + count) * LIST_LENGTH), field('lists'));
    wasm.sampleSlice(count, arrays.length > 0);
    for (const [name, array] of arrays) array.set(new Uint16Array(bytes.buffer, field(name), count), first);
  }
  wasm.finishSampling();

  const counts = (at: number, last: number): Uint32Array => new Uint32Array(bytes.buffer, at, last + 1).slice();
  const flags = counts(field('flagCounts'), SampleFlag.Miss);
  return {
    ...luck,
    samples,
    seed: lists ? null : seed,
    misses: flags[SampleFlag.Miss],
    criticalHits: flags[SampleFlag.Critical],
    damage: counts(field('damageCounts'), field('mostDamage')),
    draws: counts(field('drawCounts'), field('mostDraws')),
  };
}

function readArrays(into: SampleArrays): [keyof SampleArrays, WideArray | Uint8Array][] {
  checkObject(into, 'into', ARRAYS);
  return ARRAYS.filter((name) => into[name] !== undefined).map((name) => {
    const array = into[name]!;
    const isWide = WIDE_ARRAYS.some((type) => array instanceof type);
    if (isWide || (name === 'flags' && array instanceof Uint8Array)) return [name, array];
    return refuse(`into.${name}`, 'a Uint16Array or a wider typed array', array);
  });
}
