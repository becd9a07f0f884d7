import type { Audience } from '../../battle/audience.ts';
import type { Battle } from '../../battle/battle.ts';
import type { RawSet } from '../../teams/raw-set.ts';
import type { Action } from './decision.ts';
import type { MatchFormat } from './format.ts';
import type { Prompt } from './prompt.ts';

/** A battle of either generation, as a match needs it. */
export interface Referee {
  readonly battle: Battle;
  /** The lines up to the first prompt. */
  opening(): string[];
  prompt(side: number): Prompt;
  /** The engine's words for a side's actions. They are '' or a `pass` for a side that waits. */
  words(side: number, actions: readonly Action[]): string;
  /** Plays a step and returns its lines. */
  play(p1: string, p2: string): string[];
  /** How many of those lines come before the step's opening pause, if any can. */
  pauseAt?(lines: readonly string[]): number;
  /** All that an open team sheet shows, in the packed form. */
  teamSheet(side: number): string;
}

export interface Seating {
  format: MatchFormat;
  teams: readonly [readonly RawSet[], readonly RawSet[]];
  audience: Audience;
  seed: number;
}

/** One generation's loaded engine. */
export interface Officials {
  /** The team as Pokémon Showdown's server would seat it, at the format's levels. One that cannot be played is refused. */
  validate(team: readonly RawSet[], format: MatchFormat): RawSet[];
  seat(seating: Seating): Referee;
}
