// What a definition of custom content looks like, and what its callbacks are given.
import type { Category, Flag, Reach, SideCondition, Volatile } from '../../../assembly/gen9/terms.ts';
import type { Player } from '../../battle/types.ts';
import type { HitFlagName } from '../hit-flags.ts';
import type { FieldData } from './field-types.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Boosts, GenderLetter, IdOf, KeyOf, Stats, StatusId } from '../vocabulary.ts';

export type MoveFlag = KeyOf<typeof Flag>;

/** Each section is by name. A name that Gen 9 already has changes that entry, and only in the fields given. */
export interface Content {
  version?: 1;
  types?: Record<string, TypeDefinition>;
  statuses?: Record<string, StatusDefinition>;
  volatiles?: Record<string, VolatileDefinition>;
  species?: Record<string, SpeciesDefinition>;
  moves?: Record<string, MoveDefinition>;
  abilities?: Record<string, AbilityDefinition>;
  items?: Record<string, ItemDefinition>;
  fields?: Record<string, FieldDefinition>;
}

/** A built-in one by its id, or a custom one by its name. */
export type AnyStatus = StatusId | (string & {});
export type AnyVolatile = IdOf<typeof Volatile> | (string & {});

export type Matchup = 0 | 0.5 | 1 | 2;

export interface TypeDefinition {
  /** By the defending type. */
  attacking?: Record<string, Matchup>;
  /** By the attacking type. */
  defending?: Record<string, Matchup>;
}

export interface SpeciesDefinition {
  /** Starts as a copy of this species. */
  like?: string;
  formeOf?: string;
  types?: readonly string[];
  baseStats?: Partial<Stats>;
  weightKg?: number;
  /** For a set that names none. */
  ability?: string;
  gender?: GenderLetter | 'either';
  /** For Eviolite. */
  canEvolve?: boolean;
}

export interface MoveDefinition extends UserCallbacks, FailureChecks {
  /** Starts as a copy of this move, behaviour included. */
  like?: string;
  type?: string;
  category?: KeyOf<typeof Category>;
  power?: number;
  /** In percent; `true` never misses. */
  accuracy?: number | true;
  /** Before PP Ups. */
  pp?: number;
  priority?: number;
  target?: KeyOf<typeof Reach>;
  flags?: Partial<Record<MoveFlag, boolean>>;
  critStage?: number;
  hits?: number | readonly [least: number, most: number];
  /** In percent of the damage dealt. */
  drain?: number;
  recoil?: number;
  /** In percent of the target's maximum HP. */
  heal?: number;
  boosts?: Boosts;
  status?: AnyStatus;
  volatile?: AnyVolatile;
  selfBoosts?: Boosts;
  /** In percent, for `selfBoosts`; 0 for always. */
  selfChance?: number;
  selfVolatile?: AnyVolatile;
  sideCondition?: IdOf<typeof SideCondition>;
  weather?: Snapshot['weather'];
  terrain?: Snapshot['terrain'];
  /** A room such as `trickroom`, or a custom field. */
  field?: string;
  /** With `self`, the boosts are the user's. */
  secondary?: {
    chance: number;
    status?: AnyStatus;
    volatile?: AnyVolatile;
    boosts?: Boosts;
    self?: boolean;
  } | null;
  flinchChance?: number;
}

export interface AbilityDefinition extends Callbacks {
  /** Behaves as this ability, as well as by its own callbacks. */
  like?: string;
  /** Mold Breaker ignores it. */
  breakable?: boolean;
}

export interface ItemDefinition extends Callbacks {
  like?: string;
  flingPower?: number;
  /** Makes it a Mega Stone: the Mega forme, by the species that holds it. */
  megaEvolves?: Record<string, string>;
}

/** One custom field is in force at a time, and its callbacks act for every Pokémon on it. */
export interface FieldDefinition extends FieldData, Callbacks {}

/** Like a burn, it is one of a kind, and outlasts leaving the field. */
export interface StatusDefinition extends Callbacks {
  immuneTypes?: readonly string[];
  /** In percent of the maximum HP, at the end of each turn. */
  damage?: number;
  /** The turns on the field after which it is cured, up to 15; 0, the default, for never. */
  turns?: number;
}

/** It ends when its holder leaves the field. */
export interface VolatileDefinition extends Callbacks {
  /** 0, the default, for no end. */
  turns?: number;
  /** Baton Pass hands it over. */
  passed?: boolean;
}

/** Those for a move's user. Each `modify…` of a number returns a multiplier from 0 to 8, or nothing for 1. */
export interface UserCallbacks {
  /** Returns the type to use in its place. */
  modifyType?(context: MoveContext): string | void;
  /** Returns the priority to add. There is no target yet. */
  modifyPriority?(context: Omit<MoveContext, 'target'>): number | void;
  modifyAccuracy?(context: MoveContext): number | void;
  modifyPower?(context: MoveContext): number | void;
  modifyDamage?(context: MoveContext): number | void;
  /** Returns the critical-hit stages to add, from -4 to 4. */
  modifyCritStage?(context: MoveContext): number | void;
  /** Returns the effectiveness in place of the one given: 0, or a power of two from 1/8 to 8. */
  modifyEffectiveness?(context: MoveContext & { effectiveness: number }): number | void;
  /** The user's move has damaged the target. */
  onHit?(context: HitContext): void;
  /** The user's move is over. */
  onAfterMove?(context: MoveContext & { worked: boolean }): void;
}

export interface Callbacks extends UserCallbacks, FailureChecks {
  /** The same for a move against the holder. */
  modifyAccuracyTaken?(context: MoveContext): number | void;
  modifyPowerTaken?(context: MoveContext): number | void;
  modifyDamageTaken?(context: MoveContext): number | void;
  modifyCritStageTaken?: UserCallbacks['modifyCritStage'];
  modifyEffectivenessTaken?: UserCallbacks['modifyEffectiveness'];
  onHitTaken?(context: HitContext): void;
  modifyStat?(context: Context & { stat: Exclude<keyof Stats, 'hp'> }): number | void;
  onSwitchIn?(context: Context): void;
  /** The holder is about to leave, not having fainted. */
  onSwitchOut?(context: Context): void;
  /** The holder has been given the status that it has. */
  onStatus?(context: Context): void;
  onFaint?(context: Context): void;
  onEndOfTurn?(context: Context): void;
}

export interface FailureChecks {
  checks?: readonly FailureCheck[];
}

export interface FailureCheck {
  category: 0 | 1 | 2 | 3;
  /** The hit flag's name. */
  flag: HitFlagName;
  /** True by default, except in category 3. */
  doublesTantrum?: boolean;
  fails(context: MoveContext): boolean;
}

export interface Context {
  /** The holder of the ability or item, the user of the move, or the Pokémon for which the field acts. */
  readonly self: LivePokemon;
  readonly battle: LiveBattle;
  /** A whole number from -32768 to 32767 that is saved with the battle. It starts at 0. */
  state: number;
  /** Adds a message to the events, in which `{pokemon}` stands for `self`. Any callback may call it. */
  readonly say: (text: string) => void;
}

export interface MoveContext extends Context {
  readonly user: LivePokemon;
  /** The user itself if the move has no other. */
  readonly target: LivePokemon;
  readonly move: LiveMove;
}

export interface HitContext extends MoveContext {
  /** The HP that the target lost. */
  readonly damage: number;
}

export interface LiveMove {
  readonly name: string;
  readonly type: string;
  readonly category: KeyOf<typeof Category>;
  readonly power: number;
  readonly priority: number;
  has(flag: MoveFlag): boolean;
}

/** Good only during a callback. Its methods that change something are only for an `on…` callback. */
export interface LivePokemon {
  readonly player: Player;
  readonly species: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly types: string[];
  readonly status: StatusId;
  readonly ability: string;
  readonly item: string;
  readonly boosts: Boosts;
  readonly volatiles: string[];
  readonly grounded: boolean;
  readonly foes: LivePokemon[];
  readonly ally: LivePokemon | null;
  /** These two round down, to at least 1, and return the HP lost or gained. */
  damage(hp: number): number;
  heal(hp: number): number;
  /** These return whether anything changed. */
  boost(stages: Boosts): boolean;
  inflict(status: AnyStatus): boolean;
  cure(): boolean;
  /** A condition, or a move that protects or binds. */
  addVolatile(volatile: AnyVolatile): boolean;
  removeVolatile(volatile: AnyVolatile): boolean;
  /** Uses up its item. A Berry is eaten, with its effect. */
  useItem(): boolean;
  /** '' takes its item away. */
  setItem(item: string): boolean;
  /** A permanent forme outlasts leaving the field, and brings its own ability. */
  changeForme(species: string, options?: { permanent?: boolean }): void;
}

export interface LiveBattle {
  readonly turn: number;
  /** '' while Air Lock or Cloud Nine suppresses it. */
  readonly weather: Snapshot['weather'];
  readonly terrain: Snapshot['terrain'];
  /** The custom field, or ''. */
  readonly field: string;
  /** The counters that the field's rules keep. */
  readonly counters: Record<string, number>;
  /** True `times` in `n`, by the battle's own luck, so that seeds, records and odds still hold. */
  chance(times: number, n: number): boolean;
  /** For each of these, '' ends it. */
  setWeather(weather: Snapshot['weather']): void;
  setTerrain(terrain: Snapshot['terrain']): void;
  setField(field: string): void;
}
