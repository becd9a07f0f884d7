import type { Battle } from '../../battle/battle.ts';
import type { PolicyName, Tally } from '../../gen1/index.ts';
import { answer } from '../shell/answer.ts';
import { blameTeam } from '../shell/problem.ts';
import type { Game } from './game.ts';
import type { Match } from './inputs.ts';
import { stepTitle, type StoryStep } from './story.ts';

interface Prepared {
  game: Game;
  battle: Battle;
  plan: { seed: string; policy: PolicyName };
}

/** Only the generation that is asked for is downloaded. */
async function prepare(match: Match): Promise<Prepared> {
  const { game }: { game: Game } = await (match.game === 'gen1' ? import('./gen1.ts') : import('./gen9.ts'));
  const engine = await game.load();
  const seed = match.seed.trim();
  const battle = blameTeam(() => engine.battle(match.p1, match.p2, { ...game.options(match), seed }));
  return { game, battle, plan: { seed, policy: match.policy as PolicyName } };
}

const methods = {
  async play(match: Match, first: number, battles: number): Promise<{ tally: Tally; time: number }> {
    const { battle, plan } = await prepare(match);
    const start = performance.now();
    const tally = battle.playouts({ ...plan, first, battles });
    return { tally, time: performance.now() - start };
  },

  /** Battle number `first` of those that `play` counts. */
  async tell(match: Match, first: number): Promise<StoryStep[]> {
    const { game, battle, plan } = await prepare(match);
    const { start, choices } = battle.playout({ ...plan, first });
    const teller = game.follow(start);
    const sides = (): StoryStep['sides'] => ({ p1: teller.members('p1'), p2: teller.members('p2') });
    const steps: StoryStep[] = [{ title: 'The start', entries: teller.opening, sides: sides() }];
    for (const pair of choices) {
      const turnsBefore = start.turn;
      const entries = teller.step(pair);
      steps.push({ title: stepTitle(turnsBefore, start.turn), choices: pair, entries, sides: sides() });
    }
    if (!start.result) steps.at(-1)!.entries.push('The battle is unfinished at the turn limit.');
    return steps;
  },
};

export type BattlesApi = typeof methods;
answer(methods);
