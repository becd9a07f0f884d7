import type { BattleResult } from '../../battle/types.ts';
import type { Stages, Stats, StatusText } from '../names.ts';
import type { Gen1Settings } from '../options.ts';
import type { Gen1Set } from '../sets.ts';

export const POSITION_VERSION = 1;
/** Leaves room to count on in 32 bits. A later turn is written as this one. */
export const LAST_TURN = 1e9;

/** A whole battle but for its coming random numbers. To write one, only the two teams are needed. */
export interface Gen1Position extends Gen1Settings {
  version: number;
  gen: 1;
  /** Turns played. */
  turn: number;
  /** Random numbers drawn. Without it, a battle under way uses the `uniform` model. */
  rn?: number;
  /** What Counter, Bide and trapping moves read. */
  lastDamage: number;
  p1: SidePosition;
  p2: SidePosition;
  result?: BattleResult;
  /** The id of the cause of a desync, a freeze or a drift. */
  cause?: string;
  /** What p2's Game Boy holds instead, while the two differ in ways that do not show yet. */
  drift?: { lastDamage: number; p1: HiddenPosition; p2: HiddenPosition };
}

export interface PpPosition {
  pp: number[];
  /** The top two bits of each PP byte, where they are not the usual. */
  ppUps?: number[];
}

export interface MemberPosition extends Gen1Set, PpPosition {
  hp: number;
  status: StatusText;
  /** Its sleep is from Rest. */
  resting?: boolean;
  /** Its PP on the opponent's Game Boy, which never counts it down. Full by default. */
  far?: PpPosition;
}

export interface Volatiles {
  reflect?: boolean;
  lightScreen?: boolean;
  mist?: boolean;
  focusEnergy?: boolean;
  leechSeed?: boolean;
  recharge?: boolean;
  flinch?: boolean;
  rage?: boolean;
  charging?: boolean;
  invulnerable?: boolean;
  transformed?: boolean;
  /** Its HP. */
  substitute?: number;
  /** The counter, which ends the confusion on reaching 0. */
  confusion?: number;
  /** How many times it has hurt so far. */
  toxic?: number;
  /** Turns left. */
  thrash?: number;
  /** Hits left of the trapping move that this Pokémon is using. */
  trapping?: number;
  bide?: { turns: number; total: number };
  /** `slot` counts from 1. */
  disable?: { slot: number; move: string; turns: number };
}

/** The active Pokémon, as far as the two Game Boys can differ on it without a desync. */
export interface HiddenPosition {
  /** These four differ from the party member's after Transform, Conversion or Mimic. */
  species: string;
  types: string[];
  moves: string[];
  /** Before stages, burn and paralysis. */
  unmodifiedStats: Stats;
  volatiles: Volatiles;
  /** What Mirror Move would copy. */
  usedMove: string | null;
  /** Of the last move, out of 256, as its last hit test left it. */
  accuracy: number;
}

/** What each Game Boy keeps its own copy of. */
export interface PairedPosition extends PpPosition {
  /** The move whose data was read last: what Counter looks at, and what a locked-in Pokémon goes on with. */
  lastMove: string | null;
  selectedMove: string | null;
}

/** An optional field is written only where it does not follow from the others. */
export interface SidePosition extends Partial<HiddenPosition>, Partial<PairedPosition> {
  team: MemberPosition[];
  /** The party slot on the field, from 1. */
  active: number;
  stages: Stages;
  volatiles: Volatiles;
  lastMove: string | null;
  /** As they are in battle, where a glitch has left them other than the stages and the status give. */
  stats?: Stats;
  /** The slot last picked in the move menu, from 1. */
  cursor?: number;
  /** As the opponent's Game Boy has them. */
  far?: Partial<PairedPosition>;
}
