// Drives assembly/gen9/analysis/explore.ts: takes a set of weighted states through one step, or one use of a move.
import { Ending } from '../../../assembly/gen9/analysis/limits.ts';
import { STATE_SIZE } from '../../../assembly/gen9/state/layout.ts';
import { MergedOutcome, Path } from '../../../build/gen9.layout.ts';
import { Outcomes, Walk } from '../../battle/outcomes.ts';
import type { Gen9Core } from '../core.ts';

/** Of one round, in which each path goes as far as its next hit. */
export const MOST_PATHS = 3_000_000;

/** The distinct ways in which a round has ended. */
export class Endings {
  readonly outcomes: Outcomes;
  /** By outcome: its `Path`, with the draws. */
  readonly paths: Uint16Array[] = [];

  constructor({ wasm }: Gen9Core) {
    this.outcomes = new Outcomes(wasm, MergedOutcome);
    const all = new Uint16Array(wasm.memory.buffer.slice(wasm.pathsStart(), wasm.pathsEnd()));
    for (let at = 0; at < all.length;) {
      const size = Path.SIZE / 2 + all[at + Path.length / 2];
      this.paths.push(all.subarray(at, at + size));
      at += size + (size & 1);
    }
  }

  ending(index: number): Ending {
    return this.paths[index][Path.ending / 2];
  }

  origin(index: number): number {
    const path = this.paths[index];
    return path[Path.origin / 2] + 65536 * path[Path.origin / 2 + 1];
  }
}

/** One of the states that the battle may be in. */
export interface Branch {
  p: number;
  /** Where its state is kept; the battle as it began has none. */
  endings?: Endings;
  index: number;
}

export const ROOT_BRANCH: Branch = { p: 1, index: 0 };

export class Explorer {
  private readonly core: Gen9Core;
  private readonly root: Uint8Array;
  private readonly origin: Uint8Array;
  private readonly path: Uint16Array;

  /** Starts from the battle in the state, which is left free for scratch work. `fixedRolls` has a bit for each `Roll`. */
  constructor(core: Gen9Core, fixedRolls = 0) {
    const { wasm, residence } = core;
    residence.vacate();
    this.core = core;
    this.root = residence.state.slice();
    this.origin = new Uint8Array(wasm.memory.buffer, wasm.originAddress(), STATE_SIZE);
    this.path = new Uint16Array(wasm.memory.buffer, wasm.pathAddress());
    wasm.beginExploring(fixedRolls);
  }

  /** Writes a branch's state, by default into the module's. */
  load({ endings, index }: Branch, state = this.core.residence.state): void {
    state.set(this.root);
    // Changes past the state's end are no part of it, and a typed array drops them.
    endings?.outcomes.apply(index, state);
  }

  /** `aim` tells the module what to play from each of the branches. Returns all that they lead to, with equal ones merged. */
  advance(branches: readonly Branch[], aim: (branch: number) => void): Branch[] {
    let endings: Endings | undefined;
    do endings = this.round(branches, aim, endings);
    while (endings.paths.some((_, index) => endings!.ending(index) === Ending.Paused));
    return endings.paths.map((_, index) => ({ p: endings.outcomes.weight(index), endings, index }));
  }

  private round(branches: readonly Branch[], aim: (branch: number) => void, earlier?: Endings): Endings {
    const { wasm, view } = this.core;
    const count = earlier ? earlier.paths.length : branches.length;
    const walk = new Walk(wasm, count, MOST_PATHS);
    wasm.clearPaths();
    for (let index = 0, loaded = -1; index < count; index++) {
      const origin = earlier ? earlier.origin(index) : index;
      if (origin !== loaded) {
        this.load(branches[(loaded = origin)], this.origin);
        aim(origin);
      }
      if (earlier) this.path.set(earlier.paths[index]);
      view.setUint32(this.path.byteOffset + Path.origin, origin, true);
      const draws = earlier ? earlier.paths[index][Path.length / 2] : 0;
      const p = earlier ? earlier.outcomes.weight(index) : branches[index].p;
      walk.from((budget) => wasm.explore(draws, p, budget));
    }
    return new Endings(this.core);
  }
}
