// One battle, told step by step in the same shape for both generations.
import type { Choices, Player } from '../../gen1/index.ts';
import type { Health } from '../charts/health.ts';

export interface Member extends Health {
  name: string;
  status: string;
  active: boolean;
}

export interface StoryDraw {
  value: number;
  /** The value is below this. Gen 1's are all bytes, and give none. */
  range?: number;
  /** For a yes or no: it is yes if the value is below this. */
  threshold?: number;
  purpose: string;
}

export interface StoryStep {
  title: string;
  choices?: Choices;
  /** Sentences and random numbers, in the order in which they came. */
  entries: (string | StoryDraw)[];
  /** As they stand after the step. */
  sides: Record<Player, Member[]>;
}

/** Puts each draw in front of the first sentence that came after it. An event with an empty sentence is left out. */
export function interleave(
  sentences: readonly string[],
  draws: readonly (StoryDraw & { eventsBefore: number })[],
): StoryStep['entries'] {
  return [...sentences, ''].flatMap((sentence, index) => [
    ...draws.filter(({ eventsBefore }) => eventsBefore === index),
    ...(sentence ? [sentence] : []),
  ]);
}

export function stepTitle(turnsBefore: number, turnsAfter: number): string {
  return turnsAfter > turnsBefore ? `Turn ${turnsAfter}` : `After turn ${turnsAfter}`;
}
