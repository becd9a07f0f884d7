// Drives the core through a script, on lists or along the tape, and collects the outcomes.
import { Progress } from '../../../assembly/battle/results.ts';
import { Keep, Round } from '../../../assembly/gen1/analysis/constants.ts';
import { LIST_LENGTH } from '../../../assembly/random/constants.ts';
import { MergedOutcome, Summary } from '../../../build/gen1.layout.ts';
import { checkProgress, Outcomes, walkRound } from '../../battle/outcomes.ts';
import { badInput } from '../../core/errors.ts';
import type { Gen1Core } from '../core.ts';
import { listBlocks, type WeightedLists } from './lists.ts';
import { stateAt } from './script.ts';

export const MOST_PATHS = 20_000_000;

export interface Explored {
  outcomes: Outcomes;
  /** What the outcomes' weights add up to. */
  total: number;
}

/** Plays the script that WASM holds from its root state, on each list. */
export function exploreLists(core: Gen1Core, turns: number, keep: Keep, own?: WeightedLists): Explored {
  const { wasm } = core;
  stateAt(core, wasm.ORIGIN).set(stateAt(core, wasm.ROOT));
  wasm.startLists(keep);
  let total = 0;
  for (const count of listBlocks(core, own)) {
    const weight = wasm.playLists(count, turns);
    checkProgress(weight < 0 ? Progress.TooLarge : Progress.Done);
    total += weight;
  }
  if (!total) badInput('every list starts with 0, so no battle on them gets under way');
  return { outcomes: outcomesOf(core, keep), total };
}

/**
 * Plays the script that WASM holds from its root state, along every path. Merging states between the two actions of a
 * turn makes the product of their paths a sum. `place` is the count of draws so far, up to nine.
 */
export function explorePaths(core: Gen1Core, turns: number, keep: Keep, place: number): Explored {
  const { wasm } = core;
  const origin = stateAt(core, wasm.ORIGIN);
  const places = new Float64Array(wasm.memory.buffer, wasm.ORIGIN_PLACES.value, LIST_LENGTH + 1);
  const load = (states: Outcomes | undefined, index: number): void => {
    if (states) {
      states.write(index, origin);
      states.writeTail(index, places);
      places[LIST_LENGTH] = states.weight(index);
    } else {
      origin.set(stateAt(core, wasm.ROOT));
      places.fill(0)[place] = 1;
    }
  };
  /** From each of the states, or else from the root. */
  const play = (states: Outcomes | undefined, turn: number, round: Round, kept: Keep): void => {
    wasm.startRound(turn, round, kept);
    walkRound(wasm, {
      states: states?.length ?? 1,
      mostPaths: MOST_PATHS,
      load: (index) => load(states, index),
      slice: (_, budget) => wasm.playPaths(budget),
    });
  };

  const between = keep === Keep.Successor || wasm.readsLastDamage(turns) ? Keep.State : Keep.StateWithoutDamage;
  let states: Outcomes | undefined;
  for (let turn = 0; turn < turns; turn++) {
    const kept = turn + 1 < turns ? between : keep;
    const halfway = kept === Keep.Summary ? Keep.StateForLastAction : between;
    play(states, turn, Round.FirstActions, halfway);
    play(outcomesOf(core, halfway), turn, Round.SecondActions, kept);
    if (wasm.hasPartings()) play(states, turn, Round.Partings, kept);
    states = outcomesOf(core, kept);
  }
  return { outcomes: states!, total: 1 };
}

function outcomesOf({ wasm, residence }: Gen1Core, keep: Keep): Outcomes {
  return new Outcomes(
    wasm,
    MergedOutcome,
    wasm.OUTCOMES,
    keep === Keep.Summary ? Summary.SIZE : residence.state.length,
  );
}
