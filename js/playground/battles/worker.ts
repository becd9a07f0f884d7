import type { Assumptions } from '../../batch/run.ts';
import { planPlayouts, REPORT_BATTLES } from '../../battle/playouts.ts';
import type { Tally } from '../../battle/tally.ts';
import type { PolicyName } from '../../battle/types.ts';
import type { Basis } from '../../formats/terms.ts';
import { prepare } from '../match/prepare.ts';
import { Story, type StoryStep } from '../match/story.ts';
import { answer } from '../shell/answer.ts';
import type { Contest } from './inputs.ts';

/** For the chance to win after each step. */
const ITERATIONS = 400;

const methods = {
  async assumptions(contest: Contest): Promise<Assumptions & Basis> {
    const { battle, basis, seed } = await prepare(contest);
    const plan = planPlayouts({ seed });
    return { ...basis, seed: plan.seed, maxTurns: plan.maxTurns, settings: { ...battle.settings } };
  },

  async play(contest: Contest, first: number, battles: number): Promise<{ tally: Tally; time: number }> {
    const { battle, seed } = await prepare(contest);
    const start = performance.now();
    const tally = battle.playouts({
      seed,
      policy: contest.policy as PolicyName,
      first,
      battles,
      report: first < REPORT_BATTLES,
    });
    return { tally, time: performance.now() - start };
  },

  /** Battle number `first` of those that `play` counts. */
  async tell(contest: Contest, first: number): Promise<StoryStep[]> {
    const { battle, seed, follow } = await prepare(contest);
    const { start, choices } = battle.playout({ seed, policy: contest.policy as PolicyName, first });
    const story = new Story(start, follow);
    story.weigh(ITERATIONS);
    for (const pair of choices) {
      story.play(pair);
      story.weigh(ITERATIONS);
    }
    if (!start.result) story.steps.at(-1)!.entries.push('The battle is unfinished at the turn limit.');
    return story.steps;
  },
};

export type BattlesApi = typeof methods;
answer(methods);
