import type { SideCondition, Volatile } from '../../../assembly/gen9/terms.ts';
import type { BattleResult } from '../../battle/types.ts';
import type { PokemonSet } from '../sets.ts';
import type { Settings } from '../settings.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Boosts, IdOf, Stats, StatusId } from '../vocabulary.ts';

/** A set in which only the species and the moves must be given. */
export interface LooseSet extends Partial<Omit<PokemonSet, 'evs' | 'ivs'>> {
  species: string;
  moves: readonly string[];
  evs?: Partial<Stats>;
  ivs?: Partial<Stats>;
}

/** How a Pokémon stands. `item`, in its set, is the one that it holds now. */
export interface MemberState {
  /** A percentage stands for one of the amounts that Pokémon Showdown shows as that. */
  hp?: number | `${number}%`;
  status?: StatusId;
  /** Asleep: its attempts to move, the one on which it wakes included. Badly poisoned: the turns so far. */
  statusTurns?: number;
  pp?: number[];
  terastallized?: boolean;
  boosts?: Boosts;
  /** Each with its details, such as `{ turns: 2 }`, or `true` if it needs none. */
  volatiles?: Partial<Record<IdOf<typeof Volatile>, true | Record<string, unknown>>>;
  /** A forme that outlasts leaving the field, and one that does not. */
  forme?: string;
  currentSpecies?: string;
  currentAbility?: string;
  types?: string[];
  /** The rarer fields are listed in the manual. */
  [field: string]: unknown;
}

export type MemberPosition = LooseSet & MemberState;

export interface SidePosition {
  team: MemberPosition[];
  /** The team's members, from 1, as `switch` counts them now. The first one or two are on the field. */
  order?: number[];
  /** Layers for hazards, in the order laid, and turns left for the rest. */
  conditions?: Partial<Record<IdOf<typeof SideCondition>, number>>;
  [field: string]: unknown;
}

export interface Position extends Partial<Settings> {
  version?: number;
  gen?: 9;
  /** The turn in progress or about to be chosen for; 0 at team preview. */
  turn?: number;
  result?: BattleResult;
  weather?: Snapshot['weather'];
  /** 0 for a weather that does not run out. */
  weatherTurns?: number;
  terrain?: Snapshot['terrain'];
  terrainTurns?: number;
  /** The turns left of Trick Room, Gravity and the like. */
  field?: Record<string, number>;
  p1: SidePosition;
  p2: SidePosition;
  [field: string]: unknown;
}

export const POSITION_VERSION = 2;
