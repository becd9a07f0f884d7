import type { EventPhase } from '../../../assembly/gen9/event-kinds.ts';
import type { EndOfTurn } from '../../../assembly/gen9/hooks/end-of-turn.ts';
import type { CauseKind } from '../../../assembly/gen9/terms.ts';
import type { PokemonRef } from '../../battle/shapes.ts';
import type { BattleResult, Player } from '../../battle/types.ts';
import type { FailureCategory, HitFlagName } from '../hit-flags.ts';
import type { BoostName, KeyOf, StatusId } from '../vocabulary.ts';

export type { PokemonRef };

/** A move, an ability, an item, a condition and so on. */
export interface Effect {
  kind: KeyOf<typeof CauseKind>;
  name: string;
}

/** What a move did to one of its targets. */
export interface TargetFlag {
  pokemon: PokemonRef;
  move: string;
  /** Null for a move that acts on a side or the field, or that was stopped before it had a target. */
  target: PokemonRef | null;
  flag: HitFlagName;
  /** Null unless the move failed. */
  category: FailureCategory | null;
}

/** One random decision: an outcome from 0 to `range` - 1. */
export interface Draw {
  purpose:
    | 'accuracy'
    | 'critical hit'
    | 'damage'
    | 'secondary effect'
    | 'speed tie'
    | 'full paralysis'
    | 'thawing'
    | 'infatuation'
    | 'confusion hit'
    | 'repeated use'
    | 'activation'
    | 'duration'
    | 'number of hits'
    | 'target'
    | 'replacement'
    | 'move'
    | 'stat'
    | 'status'
    | 'type'
    | 'power'
    | 'category';
  /** Whom it concerns, and the move, ability, item or condition that called for it. */
  pokemon?: PokemonRef;
  effect?: Effect;
  value: number;
  range: number;
  /** For a yes or no: it is yes if `value` is below this. */
  threshold?: number;
  /** How many of the step's events came before it. */
  eventsBefore: number;
}

export interface Blow {
  target: PokemonRef;
  /** The blow landed on the target's substitute, and `damage` is 0. */
  substitute: boolean;
  damage: number;
  hp: number;
  maxHp: number;
}

interface Caused {
  from?: Effect;
  /** The other Pokémon concerned: most often the one whose effect `from` is. */
  other?: PokemonRef;
}

/** What a game would print for an event. */
export interface Message {
  /** From the general to the particular, as in `damage.item.lifeorb`. */
  key: string;
  args: Partial<
    Record<'pokemon' | 'other' | 'player' | 'move' | 'effect' | 'from' | 'detail' | 'stat' | 'status' | 'type', string>
  > & { count?: number };
  /** In English. It is '' for an event with nothing to say. */
  text: string;
}

interface Timed {
  message: Message;
  phase: KeyOf<typeof EventPhase>;
  /** In the phase `endOfTurn`. */
  step?: KeyOf<typeof EndOfTurn>;
  /** The games do not announce it, and the protocol has no line for it. */
  silent?: true;
}

type Plain<Type extends string, Fields = unknown> = { type: Type } & Timed & Fields & Caused;
type On<Type extends string, Fields = unknown> = Plain<Type, { pokemon: PokemonRef } & Fields>;

interface Health {
  hp: number;
  maxHp: number;
}

export type Gen9Event =
  | Plain<
      'battleStart' | 'residual' | 'upkeep' | 'clearAllBoost' | 'swapSideConditions' | 'ohko' | 'combine' | 'nothing'
    >
  /** What custom content says, as it was written. */
  | Plain<'message', { text: string }>
  | On<'message', { text: string }>
  | Plain<'turn', { turn: number }>
  | Plain<'result', { result: BattleResult }>
  | On<'switch' | 'drag' | 'replace' | 'detailsChange' | 'formeChange', { species: string } & Health>
  | On<'swap', { position: number }>
  | On<'move', { move: string; target: PokemonRef | null }>
  | Plain<'flag', TargetFlag>
  /** One hit of a move. Its blows land on all the targets at once. */
  | On<'impact', { hit: number; blows: Blow[] }>
  /** `damage` is any that is not a blow of an `impact`. */
  | On<'damage' | 'heal' | 'setHp', { amount: number } & Health>
  | On<'status' | 'cureStatus', { status: StatusId }>
  | On<'boost' | 'unboost' | 'setBoost', { stat: BoostName; stages: number }>
  | On<'swapBoost' | 'copyBoost' | 'invertBoost' | 'clearBoost' | 'clearNegativeBoost'>
  | On<'faint' | 'miss' | 'crit' | 'superEffective' | 'resisted' | 'transform' | 'mustRecharge' | 'waiting'>
  /** Follows the `detailsChange` of a Mega Evolution, a Primal Reversion or an Ultra Burst. `from` is the item. */
  | On<'mega' | 'primal' | 'burst', { species: string } & Health>
  /** `zBroken` is for a target whose protection only weakened a Z-move or the like. */
  | On<'zPower' | 'zBroken'>
  | On<'clearPositiveBoost', { effect: Effect }>
  /** `pokemon` is whom it is used on, or else the user. One that is kept had nothing left to do. */
  | On<'bagItem' | 'bagItemKept', { player: Player; item: string }>
  | On<'escape' | 'noEscape' | 'caught' | 'brokeFree'>
  | On<'hitCount', { hits: number }>
  | On<'terastallize' | 'typeAdd' | 'typeChange', { types: string[] }>
  | On<'start' | 'end' | 'singleTurn' | 'singleMove' | 'activate' | 'prepare', { effect: Effect }>
  | On<'item' | 'endItem' | 'ability' | 'abilityChange', { effect: Effect }>
  | On<'cant' | 'fail' | 'immune' | 'block' | 'endAbility', { effect?: Effect }>
  /** No `effect` means that the weather has ended. */
  | Plain<'weather', { effect?: Effect }>
  | Plain<'weatherUpkeep' | 'fieldStart' | 'fieldEnd' | 'fieldActivate', { effect: Effect }>
  | Plain<'sideStart' | 'sideEnd', { player: Player; effect: Effect }>;
