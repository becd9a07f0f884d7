// Turns from all through real battles, to ask exact odds about.
import type { Choices, Gen9Battle } from 'cartwright/gen9';
import type { Rng } from '../../test/gen9/showdown/rolls.ts';

export interface Turn {
  battle: Gen9Battle;
  choices: Choices;
}

/** Plays each battle to its end, and takes one of its turns at random. */
export function sampleTurns(starts: readonly Gen9Battle[], policy: 'random' | 'greedy', rng: Rng): Turn[] {
  return starts.map((start) => {
    const { start: battle, choices } = start.playout({ seed: rng(2 ** 32), policy });
    const turns: Turn[] = [];
    for (const pair of choices) {
      if (battle.snapshot().next === 'move') turns.push({ battle: battle.clone(), choices: pair });
      battle.step(...pair);
    }
    return turns[rng(turns.length)];
  });
}
