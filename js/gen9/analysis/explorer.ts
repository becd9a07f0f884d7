// Drives assembly/gen9/analysis/odds.ts: takes a set of weighted states through one step.
import { SUMMARY_SIZE } from '../../../assembly/gen9/analysis/limits.ts';
import { MergedOutcome } from '../../../build/gen9.layout.ts';
import { checkProgress, Outcomes, walkRound } from '../../battle/outcomes.ts';
import type { Gen9Core } from '../core.ts';

/** Of one round, in which each path goes as far as the next attack. */
export const MOST_PATHS = 10_000_000;

export type States = Pick<Outcomes, 'length' | 'weight' | 'write'>;

/** One of some `States`, and the choices to play there. */
export interface Branch {
  index: number;
  p1: number;
  p2: number;
}

export class Explorer {
  /** The battle as it began. */
  readonly root: States;
  private readonly core: Gen9Core;
  private readonly origin: Uint8Array;

  /** Starts from the battle in the state, which is left free for scratch work. `fixedRolls` has a bit for each `Roll`. */
  constructor(core: Gen9Core, fixedRolls: number, needsExactHp: boolean) {
    const { wasm, residence } = core;
    residence.vacate();
    const root = residence.state.slice();
    this.root = { length: 1, weight: () => 1, write: (_, state) => state.set(root) };
    this.core = core;
    wasm.startOdds(fixedRolls, needsExactHp);
    this.origin = new Uint8Array(wasm.memory.buffer, wasm.ORIGIN.value, root.length);
  }

  /** All that the branches lead to, with equal ones merged: whole states if `inFull`, and otherwise summaries. */
  advance(states: States, branches: readonly Branch[], inFull: boolean): States {
    const { wasm } = this.core;
    wasm.startStep(inFull);
    let setAside = this.round(states, branches);
    while (setAside.length) setAside = this.round(setAside);
    return new Outcomes(wasm, MergedOutcome, wasm.FINISHED, inFull ? this.origin.length : SUMMARY_SIZE);
  }

  /** Only the first round has branches; a later one goes on from all of its states. */
  private round(states: States, branches?: readonly Branch[]): States {
    const { wasm } = this.core;
    const indexOf = (nth: number): number => branches?.[nth].index ?? nth;
    wasm.startRound(Boolean(branches));
    walkRound(wasm, {
      states: (branches ?? states).length,
      mostPaths: MOST_PATHS,
      load: (nth) => states.write(indexOf(nth), this.origin),
      slice: (nth, budget) =>
        wasm.playPaths(budget, states.weight(indexOf(nth)), branches?.[nth].p1 ?? 0, branches?.[nth].p2 ?? 0),
    });
    checkProgress(wasm.closeRound());
    return new Outcomes(wasm, MergedOutcome, wasm.SET_ASIDE, this.origin.length);
  }
}
