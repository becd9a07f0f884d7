import type { FormatOptions } from '../formats/types.ts';
import type { TeamSource } from '../teams/read.ts';
import type { Battle } from './battle.ts';
import type { Choices } from './types.ts';

export interface ParseOptions extends FormatOptions {
  /** Names the team in messages. */
  file?: string;
}

/** What the command, batch jobs and the playground need of a generation. */
export interface Engine<B extends Battle = Battle, Set = object, Options = object> {
  readonly gen: 1 | 9;
  /** Checks a team in any form. A refusal names the file, the line, the value and the nearest valid name. */
  parseTeam(team: TeamSource, options?: ParseOptions): Set[];
  battle(p1: TeamSource, p2: TeamSource, options?: Options): B;
  /** Fetches search's weights ahead of time. Without this, a page waits for them at its first search. */
  loadSearch(): Promise<void>;
  /** The inverse of a battle's `position()`. */
  fromPosition(position: unknown, options?: Options): B;
  /** The inverse of a battle's `save()`. */
  restore(saved: Uint8Array): B;
  /** Plays a record's inputs, and returns the record filled in. */
  replay(record: unknown, options?: Options): object;
  /** Plays a record's inputs, and tells the battle in lines for people. */
  narrate(record: unknown, options?: Options): string[];
  /** The filled-in record of playing `choices` from `start`, which `replay` reproduces with no options. */
  record(start: B, choices: readonly Choices[]): object;
}
