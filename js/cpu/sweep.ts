// Collects the rows that assembly/cpu/shared/sweep.ts makes, as a table or as counts.
import { Stop, SWEEP_ROWS } from '../../assembly/cpu/protocol.ts';
import { checkInteger, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { grouped } from '../core/format.ts';
import { type Driver, hardwareOf, reasonOf } from './driver.ts';
import type { ResolvedPlace } from './places.ts';
import type { Histogram, SweepSummary, SweepTable } from './types.ts';

const MOST_TABLE_ROWS = 2 ** 24;
const MOST_CALLS = 2 ** 32;
const MOST_OUTCOMES = 2 ** 22;
/** Counts of keys below this are kept in an array. */
const DENSE_KEYS = 2 ** 16;

export interface SweptInput {
  name: string;
  code: number;
  from: number;
  step: number;
  count: number;
}

export interface SweepPlan {
  inputs: SweptInput[];
  outputs: { name: string; code: number; max: number }[];
  maxCycles: number;
}

/** One batch of rows: how each call ended, its cycles, then the inputs and the outputs. */
type Columns = Uint32Array[];

/** Takes each batch of rows, and at the end gives the result. */
export interface Collector<Result> {
  take(columns: Columns, rows: number): void;
  finish(summary: SweepSummary): Result;
}

export function checkRange(name: string, { code, max }: ResolvedPlace, range: unknown): SweptInput {
  const given = checkObject(range, `the range of ${name}`, ['from', 'to', 'step']);
  const from = checkInteger(given.from ?? 0, `the start of ${name}`, 0, max);
  const to = checkInteger(given.to ?? max, `the end of ${name}`, from, max);
  const step = checkInteger(given.step ?? 1, `the step of ${name}`, 1, max);
  return { name, code, from, step, count: Math.floor((to - from) / step) + 1 };
}

function countCalls({ inputs }: SweepPlan, most: number, what: string): number {
  const calls = inputs.reduce((product, { count }) => product * count, 1);
  if (calls <= most) return calls;
  throw new CartwrightError(
    'limit',
    `these ranges make ${grouped(BigInt(calls))} calls, and ${what} takes at most ${grouped(most)}`,
  );
}

export function tabulate(plan: SweepPlan): Collector<SweepTable> {
  const calls = countCalls(plan, MOST_TABLE_ROWS, 'a table');
  const kept = Array.from({ length: 1 + plan.inputs.length + plan.outputs.length }, () => new Uint32Array(calls));
  const unfinished: SweepTable['unfinished'] = [];
  const named = (places: { name: string }[], first: number): Record<string, Uint32Array> =>
    Object.fromEntries(places.map(({ name }, index) => [name, kept[first + index]]));
  let done = 0;
  return {
    take([stops, ...columns], rows) {
      kept.forEach((column, index) => column.set(columns[index].subarray(0, rows), done));
      for (let row = 0; row < rows; row++) {
        if (stops[row] !== Stop.Returned) unfinished.push({ row: done + row, reason: reasonOf(stops[row]) });
      }
      done += rows;
    },
    finish: (summary) => ({
      ...summary,
      inputs: named(plan.inputs, 1),
      outputs: named(plan.outputs, 1 + plan.inputs.length),
      cycles: kept[0],
      unfinished,
    }),
  };
}

class Counter {
  #dense = new Float64Array(256);
  readonly #sparse = new Map<number, number>();

  add(key: number): void {
    if (key < this.#dense.length) this.#dense[key | 0]++;
    else this.#addRare(key);
  }

  /** In ascending order of key. */
  entries(): [key: number, count: number][] {
    const entries: [number, number][] = [];
    this.#dense.forEach((count, key) => count && entries.push([key, count]));
    return entries.concat([...this.#sparse].sort((one, other) => one[0] - other[0]));
  }

  #addRare(key: number): void {
    if (key < DENSE_KEYS) {
      const larger = new Float64Array(Math.min(2 * key, DENSE_KEYS));
      larger.set(this.#dense);
      larger[key]++;
      this.#dense = larger;
    } else if (this.#sparse.set(key, (this.#sparse.get(key) ?? 0) + 1).size > MOST_OUTCOMES) {
      throw new CartwrightError('limit', `a histogram holds at most ${grouped(MOST_OUTCOMES)} different outcomes`);
    }
  }
}

/** A row's outputs are counted as one number, with each as a digit. */
export function count(plan: SweepPlan): Collector<Histogram> {
  countCalls(plan, MOST_CALLS, 'a histogram');
  const radices = plan.outputs.map(({ max }) => max + 1);
  const weights = radices.map((_, index) => radices.slice(index + 1).reduce((product, radix) => product * radix, 1));
  if (weights[0] * radices[0] > 2 ** 48)
    throw new CartwrightError('limit', "a histogram's outputs are at most 6 bytes in all");
  const [outcomes, times] = [new Counter(), new Counter()];
  let unfinished = 0;
  return {
    take(columns, rows) {
      const [stops, cycles] = columns;
      const outputs = columns.slice(2 + plan.inputs.length);
      for (let row = 0; row < rows; row++) {
        if (stops[row] !== Stop.Returned) {
          unfinished++;
          continue;
        }
        let key = 0;
        for (let index = 0; index < outputs.length; index++) key += outputs[index][row] * weights[index];
        outcomes.add(key);
        times.add(cycles[row]);
      }
    },
    finish: (summary) => ({
      ...summary,
      outcomes: outcomes.entries().map(([key, count]) => ({
        values: weights.map((weight, index) => Math.floor(key / weight) % radices[index]),
        count,
      })),
      cycles: times.entries().map(([cycles, count]) => ({ cycles, count })),
      unfinished,
    }),
  };
}

/** The CPU is at the routine's first instruction. */
export function runSweep<Result>(driver: Driver, plan: SweepPlan, collector: Collector<Result>): Result {
  const { wasm } = driver;
  const columns = Array.from(
    { length: 2 + plan.inputs.length + plan.outputs.length },
    (_, index) => new Uint32Array(wasm.memory.buffer, wasm.columnsAddress.value + index * SWEEP_ROWS * 4, SWEEP_ROWS),
  );
  wasm.beginRun(0, 0);
  wasm.beginSweep(plan.maxCycles, driver.hasHooks);
  for (const { code, from, step, count } of plan.inputs)
    wasm.addSweepInput(code, from, from + step * (count - 1), step);
  for (const { code } of plan.outputs) wasm.addSweepOutput(code);
  let calls = 0;
  for (let rows = SWEEP_ROWS; rows === SWEEP_ROWS; calls += rows) {
    driver.drive(wasm.advanceSweep, false);
    collector.take(columns, (rows = wasm.takeRows()));
  }
  return collector.finish({ calls, unemulated: hardwareOf(wasm.sweptUnemulated()) });
}
