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
  clearOutcomes(): void;
  outcomesStart(): number;
  outcomesEnd(): number;
}

/** The module's `MergedOutcome` layout. */
export interface OutcomeLayout {
  weight: number;
  changes: number;
  SIZE: number;
}

/** Paths in one call, which is short enough for V8 to swap in optimised code. */
export const PATHS_PER_SLICE = 2000;
/** After this many paths, their pace so far decides whether the job is past its limit. */
const PATHS_TO_JUDGE = 200_000;
/** A guess at the size of a tree is halved before it is believed. */
const GUESS_MARGIN = 2;
const CHANGE_SIZE = 8;

/** The distinct states of a turn with their probabilities, copied out of WASM in their compact form. */
export class Outcomes {
  readonly #view: DataView;
  readonly #layout: OutcomeLayout;
  readonly #starts: number[] = [];

  constructor(wasm: TapeExports, layout: OutcomeLayout) {
    const view = new DataView(wasm.memory.buffer.slice(wasm.outcomesStart(), wasm.outcomesEnd()));
    for (
      let at = 0;
      at < view.byteLength;
      at += layout.SIZE + CHANGE_SIZE * view.getUint32(at + layout.changes, true)
    ) {
      this.#starts.push(at);
    }
    this.#view = view;
    this.#layout = layout;
  }

  get length(): number {
    return this.#starts.length;
  }

  weight(index: number): number {
    return this.#view.getFloat64(this.#starts[index] + this.#layout.weight, true);
  }

  /** Turns `state`, which holds the base state, into this outcome. */
  apply(index: number, state: Uint8Array): Uint8Array {
    const view = this.#view;
    const end = this.#starts[index + 1] ?? view.byteLength;
    for (let at = this.#starts[index] + this.#layout.SIZE; at < end; at += CHANGE_SIZE) {
      const offset = view.getUint32(at, true);
      for (let byte = 0; byte < 4; byte++) state[offset + byte] = view.getUint8(at + 4 + byte);
    }
    return state;
  }
}

/** Walks the tape from each state of a turn, and refuses a job that is past a limit as soon as that is clear. */
export class Walk {
  readonly #wasm: TapeExports;
  readonly #states: number;
  readonly #mostPaths: number;
  #statesDone = 0;
  #paths = 0;

  constructor(wasm: TapeExports, states: number, mostPaths: number) {
    this.#wasm = wasm;
    this.#states = states;
    this.#mostPaths = mostPaths;
    wasm.clearOutcomes();
  }

  /** `slice` calls the module's use of `walkTape`, on the next state. */
  from(slice: (budget: number) => Progress): void {
    const earlier = this.#paths;
    this.#statesDone++;
    this.#wasm.startTape();
    for (let progress = Progress.Paused; progress === Progress.Paused;) {
      progress = checkProgress(slice(PATHS_PER_SLICE));
      this.#paths = earlier + this.#wasm.countPaths();
      if (this.#paths <= PATHS_TO_JUDGE) continue;
      const expected = Math.max(this.#paths, earlier + this.#wasm.estimatePaths() / GUESS_MARGIN);
      if ((expected / this.#statesDone) * this.#states > this.#mostPaths) {
        refuseSize(`a turn can go more than ${grouped(this.#mostPaths)} ways`);
      }
    }
  }
}

export function checkProgress(progress: Progress): Progress {
  if (progress === Progress.TooLarge) refuseSize(`a turn has more than ${grouped(MOST_OUTCOMES)} outcomes`);
  return progress;
}

function refuseSize(cause: string): never {
  const instead = 'sample instead, with playouts() or the sim command';
  throw new CartwrightError('limit', `${cause}, which is the limit for exact odds; ${instead}`);
}
