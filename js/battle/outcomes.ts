import { MOST_OUTCOMES } from '../../assembly/battle/limits.ts';
import { Progress } from '../../assembly/battle/results.ts';
import { CartwrightError } from '../core/errors.ts';
import { grouped } from '../core/format.ts';

/** What a module re-exports from assembly/battle/tape.ts and outcomes.ts. */
export interface TapeExports {
  memory: WebAssembly.Memory;
  startTape(): void;
  countPaths(): number;
  estimatePaths(): number;
  outcomesStart(table: number): number;
  outcomesEnd(table: number): number;
}

/** The module's `MergedOutcome` layout. */
export interface OutcomeLayout {
  weight: number;
  changes: number;
  tailSize: number;
  SIZE: number;
}

/** Paths in one call, which is short enough for V8 to swap in optimised code. */
const PATHS_PER_SLICE = 2000;
/** After this many paths, their pace decides whether the job is past its limit. Before, it must be that much further past. */
const PATHS_TO_JUDGE = 200_000;
const FEWEST_TO_JUDGE = 20_000;
/** A guess at the size of a tree is halved before it is believed. */
const GUESS_MARGIN = 2;
const CHANGE_SIZE = 8;

/** One of a module's tables of distinct states with their probabilities, copied out in its compact form. */
export class Outcomes {
  readonly #view: DataView;
  readonly #base: Uint8Array;
  readonly #layout: OutcomeLayout;
  readonly #starts: number[] = [];

  /** `size` is that of a state. */
  constructor(wasm: TapeExports, layout: OutcomeLayout, table: WebAssembly.Global<'i32'>, size: number) {
    const buffer = wasm.memory.buffer.slice(wasm.outcomesStart(table.value), wasm.outcomesEnd(table.value));
    const view = new DataView(buffer);
    this.#view = view;
    this.#base = new Uint8Array(buffer, 0, size);
    this.#layout = layout;
    for (let at = size; at < buffer.byteLength; at = this.#tailOf(at) + view.getUint16(at + layout.tailSize, true)) {
      this.#starts.push(at);
    }
  }

  get length(): number {
    return this.#starts.length;
  }

  weight(index: number): number {
    return this.#view.getFloat64(this.#starts[index] + this.#layout.weight, true);
  }

  /** Writes an outcome's whole state. */
  write(index: number, state: Uint8Array): void {
    const view = this.#view;
    const start = this.#starts[index];
    state.set(this.#base);
    for (let at = start + this.#layout.SIZE, end = this.#tailOf(start); at < end; at += CHANGE_SIZE) {
      const offset = view.getUint32(at, true);
      for (let byte = 0; byte < 4; byte++) state[offset + byte] = view.getUint8(at + 4 + byte);
    }
  }

  /** Writes the sums in an outcome's tail, if it has one. */
  writeTail(index: number, sums: Float64Array): void {
    const view = this.#view;
    const end = this.#starts[index + 1] ?? view.byteLength;
    for (let at = this.#tailOf(this.#starts[index]), sum = 0; at < end; at += 8)
      sums[sum++] = view.getFloat64(at, true);
  }

  #tailOf(start: number): number {
    return start + this.#layout.SIZE + CHANGE_SIZE * this.#view.getUint16(start + this.#layout.changes, true);
  }
}

/** The states that one round of a turn starts from. */
export interface Round {
  states: number;
  mostPaths: number;
  /** Makes a state the module's origin. */
  load(state: number): void;
  /** Calls the module's use of `walkTape`. */
  slice(state: number, budget: number): Progress;
}

/** Walks the tape from each state, and refuses a job that is past a limit as soon as that is clear. */
export function walkRound(wasm: TapeExports, { states, mostPaths, load, slice }: Round): void {
  let [statesBegun, paths] = [0, 0];
  // Neighbouring states are alike, so striding through them makes the early pace a fair guide to the whole.
  const stride = Math.ceil(Math.sqrt(states));
  for (let first = 0; first < stride; first++) {
    for (let state = first; state < states; state += stride) {
      const earlier = paths;
      statesBegun++;
      load(state);
      wasm.startTape();
      for (let progress = Progress.Paused; progress === Progress.Paused;) {
        progress = checkProgress(slice(state, PATHS_PER_SLICE));
        paths = earlier + wasm.countPaths();
        if (paths <= FEWEST_TO_JUDGE) continue;
        const expected = Math.max(paths, earlier + wasm.estimatePaths() / GUESS_MARGIN);
        if ((expected / statesBegun) * states > mostPaths * Math.max(1, PATHS_TO_JUDGE / paths))
          refuseSize(`a turn can go more than ${grouped(mostPaths)} ways`);
      }
    }
  }
}

export function checkProgress(progress: Progress): Progress {
  if (progress === Progress.TooLarge)
    refuseSize(`a turn has more outcomes than fit, ${grouped(MOST_OUTCOMES)} at most`);
  return progress;
}

function refuseSize(cause: string): never {
  const instead = 'sample instead, with playouts() or the sim command';
  throw new CartwrightError('limit', `${cause}, which is the limit for exact odds; ${instead}`);
}
