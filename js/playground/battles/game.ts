import type { Battle } from '../../battle/battle.ts';
import type { Engine } from '../../battle/engine.ts';
import type { Choices, Player } from '../../battle/types.ts';
import type { Match } from './inputs.ts';
import type { Member, StoryStep } from './story.ts';

/** Plays one battle from its start, saying what happens. */
export interface Teller {
  opening: StoryStep['entries'];
  step(choices: Choices): StoryStep['entries'];
  members(player: Player): Member[];
}

/** What the Battles tab needs of a generation, beyond what all battles share. */
export interface Game<B extends Battle = Battle> {
  load(): Promise<Engine<B>>;
  options(match: Match): object;
  follow(battle: B): Teller;
}
