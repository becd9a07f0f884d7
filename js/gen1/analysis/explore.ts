// Drives the core through a script, on lists or along the tape, and collects the outcomes.
import { Progress } from '../../../assembly/battle/results.ts';
import { Keep, Part } from '../../../assembly/gen1/analysis/constants.ts';
import { MergedOutcome } from '../../../build/gen1.layout.ts';
import { checkProgress, Outcomes, Walk } from '../../battle/outcomes.ts';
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
  wasm.clearOutcomes();
  let total = 0;
  for (const count of listBlocks(core, own)) {
    const weight = wasm.playLists(count, turns, keep);
    checkProgress(weight < 0 ? Progress.TooLarge : Progress.Done);
    total += weight;
  }
  if (!total) badInput('every list starts with 0, so no battle on them gets under way');
  return { outcomes: new Outcomes(wasm, MergedOutcome), total };
}

/** Plays the script that WASM holds from its root state, a turn at a time, along every path. */
export function explorePaths(core: Gen1Core, turns: number, keep: Keep): Explored {
  const between = keep === Keep.State || core.wasm.readsLastDamage(turns) ? Keep.State : Keep.StateWithoutDamage;
  let states: Outcomes | undefined;
  for (let turn = 0; turn < turns; turn++) {
    const kept = turn + 1 < turns ? between : keep;
    const halfway = expand(core, states, turn, Part.FirstAction, between);
    const byHalves = halfway && expand(core, halfway, turn, Part.SecondAction, kept);
    states = byHalves ?? expand(core, states, turn, Part.Whole, kept);
  }
  return { outcomes: states!, total: 1 };
}

/** From each state, or from the root. Gives nothing if a half turn meets what only a whole one can settle. */
function expand(
  core: Gen1Core,
  states: Outcomes | undefined,
  turn: number,
  part: Part,
  keep: Keep,
): Outcomes | undefined {
  const { wasm } = core;
  const [root, origin] = [stateAt(core, wasm.ROOT), stateAt(core, wasm.ORIGIN)];
  const count = states?.length ?? 1;
  const walk = new Walk(wasm, count, MOST_PATHS);
  let weight = 1;
  const slice = (budget: number): Progress => (wasm.needsWholeStep() ? Progress.Done : wasm.playPaths(budget, weight));
  wasm.startPart(turn, part, keep);
  // Neighbouring states are alike, so striding through them makes the early pace a fair guide to the whole.
  const stride = Math.ceil(Math.sqrt(count));
  for (let first = 0; first < stride; first++) {
    for (let index = first; index < count; index += stride) {
      origin.set(root);
      states?.apply(index, origin);
      weight = states?.weight(index) ?? 1;
      walk.from(slice);
      if (wasm.needsWholeStep()) return undefined;
    }
  }
  return new Outcomes(wasm, MergedOutcome);
}
