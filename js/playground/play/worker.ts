import type { Battle } from '../../battle/battle.ts';
import type { BattleResult, Choices, Player } from '../../battle/types.ts';
import type { WeighedChoice } from '../../search/types.ts';
import { prepare, type Prepared } from '../match/prepare.ts';
import { Story, type StoryStep } from '../match/story.ts';
import { answer } from '../shell/answer.ts';
import { Problem } from '../shell/problem.ts';
import { readPlayed, writePlayed, type Game } from './inputs.ts';
import { menuOf, type Menu } from './menu.ts';

export interface Scene {
  steps: StoryStep[];
  result: BattleResult | null;
  menu?: Menu;
  /** What `played` was when the player last had a choice, if it has had one. */
  undone?: string;
}

const HINT_ITERATIONS = 20_000;

/** Whether the player has something to decide, or at least a move to confirm. */
function isAsked(battle: Battle, player: Player): boolean {
  const [first, second] = battle.choices(player);
  return second !== undefined || (first !== undefined && battle.describe(player, first) !== 'wait');
}

/** `beforeStep` is told the battle before each step, and how many came before. */
function replay({ battle, follow }: Prepared, game: Game, beforeStep?: (battle: Battle, count: number) => void): Story {
  const story = new Story(battle.clone(), follow);
  try {
    for (const [count, pair] of readPlayed(game.played).entries()) {
      beforeStep?.(story.battle, count);
      story.play(pair);
    }
  } catch {
    throw new Problem('the link has choices that this battle does not allow', 'played', { remedy: 'reset' });
  }
  return story;
}

const methods = {
  async show(game: Game): Promise<Scene> {
    const player = game.side as Player;
    let undone: string | undefined;
    const { battle, steps } = replay(await prepare(game), game, (before, count) => {
      if (isAsked(before, player)) undone = writePlayed(readPlayed(game.played).slice(0, count));
    });
    return { steps, result: battle.result, menu: battle.result ? undefined : menuOf(battle, player), undone };
  },

  /** Plays the player's choice against search's, and on until the player is asked again. Returns the new `played`. */
  async choose(game: Game, choice: string): Promise<string> {
    const prepared = await prepare(game);
    const { battle } = replay(prepared, game);
    const [player, foe]: Player[] = game.side === 'p1' ? ['p1', 'p2'] : ['p2', 'p1'];
    const played = readPlayed(game.played);
    do {
      const seed = `${prepared.seed} ${played.length}`;
      const reply = battle.search(foe, { iterations: Number(game.strength), seed }).choice;
      const pair: Choices = player === 'p1' ? [choice, reply] : [reply, choice];
      battle.step(...pair);
      played.push(pair);
      [choice] = battle.choices(player);
    } while (!battle.result && !isAsked(battle, player));
    return writePlayed(played);
  },

  /** The player's choices in words. Its search has a seed of its own, so it says nothing of what the foe will draw. */
  async hint(game: Game): Promise<{ value: number; choices: WeighedChoice[] }> {
    const { battle } = replay(await prepare(game), game);
    const player = game.side as Player;
    const { value, choices } = battle.search(player, { iterations: HINT_ITERATIONS, seed: 'hint' });
    const named = choices.map((weighed) => ({ ...weighed, choice: battle.describe(player, weighed.choice) }));
    return { value, choices: named };
  },
};

export type PlayApi = typeof methods;
answer(methods);
