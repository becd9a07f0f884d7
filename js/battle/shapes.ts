// What traces and snapshots have in every generation. Each generation's own types extend these.
import type { BattleResult, Player } from './types.ts';

/** The Pokémon that an event is about. */
export interface PokemonRef {
  player: Player;
  /** Its index in the team as that was given. */
  member: number;
  /** Its place on the field, 0 or 1; null while off it. */
  position: number | null;
  name: string;
}

export interface BattleEvent {
  type: string;
  pokemon?: PokemonRef;
}

/** What happened in a step. */
export interface BattleTrace {
  /** Null while the battle goes on. */
  readonly result: BattleResult | null;
  readonly events: readonly BattleEvent[];
  /** Pokémon Showdown's protocol, with everyone's exact HP. */
  readonly lines: string[];
  /** The same as one player sees it, with the foe's HP as a percentage. */
  linesFor(player: Player): string[];
  /** Sentences for people. */
  readonly narration: string[];
}

/** A fainted Pokémon has only `hp`, and one on the bench also `status` and `item`. Ids are Pokémon Showdown's. */
export interface MemberSnapshot {
  hp: number;
  status?: '' | 'brn' | 'frz' | 'par' | 'psn' | 'slp' | 'tox';
  item?: string;
  /** Its place on the field, 0 or 1. */
  pos?: number;
  species?: string;
  ability?: string;
  /** Those in force. */
  types?: string[];
  /** Its Tera type once in use, or ''. */
  tera?: string;
  /** The stages that are not 0. Gen 1's Special is both `spa` and `spd`. */
  boosts?: Partial<Record<'atk' | 'def' | 'spa' | 'spd' | 'spe' | 'accuracy' | 'evasion', number>>;
  pp?: number[];
  /** The moves that it may choose, and whether it may switch, when `next` is `move`. */
  usable?: string[];
  canSwitch?: boolean;
}

export interface SideSnapshot {
  /** In the order in which the team was given. */
  team: MemberSnapshot[];
  /** Each condition's layers, which is 1 for most. */
  conditions: Partial<Record<string, number>>;
}

/** HP, status, stat stages and the field at a glance. What a generation lacks is empty. */
export interface BattleSnapshot {
  /** The turn in progress, or about to be chosen for. */
  turn: number;
  next: 'teamPreview' | 'move' | 'switch' | 'ball' | 'end';
  p1: SideSnapshot;
  p2: SideSnapshot;
  weather: string;
  terrain: string;
  /** Trick Room, Gravity and the like, and any custom field. */
  field: string[];
}
