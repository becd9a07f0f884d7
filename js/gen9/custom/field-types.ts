// What a field can say as plain data. Wherever a list is taken, one value will do, and one of those listed is enough.
import type { Category, Field, SideCondition } from '../../../assembly/gen9/terms.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Boosts, IdOf, KeyOf } from '../vocabulary.ts';
import type { AnyStatus, AnyVolatile, MoveFlag } from './types.ts';

type Some<T> = T | readonly T[];

export interface FieldData {
  /** A weather, a terrain or a room that comes and goes with it. */
  like?: string;
  /** 0, the default, for no end. */
  turns?: number;
  /** The field that it takes the place of returns when it ends. */
  covers?: boolean;
  /** Said as it starts. */
  message?: string;
  rules?: readonly MoveRule[];
  /** After a move that works. */
  afterMove?: readonly (MoveSelection & Trigger)[];
  /** By a move that works: the field that takes its place, or '' to end it. */
  changedBy?: Record<string, string>;
  atStart?: readonly Omit<Trigger, keyof PokemonEffect | 'become' | 'cover' | 'turns'>[];
  /** These two are for each Pokémon. */
  atEntry?: readonly Trigger[];
  atEndOfTurn?: readonly Trigger[];
  seeds?: readonly (PokemonEffect & Pick<Trigger, 'say' | 'effects'> & { item: string })[];
  /** What Camouflage and Mimicry give. */
  type?: string;
  naturePower?: string;
  secretPower?: { status?: AnyStatus; volatile?: AnyVolatile; boosts?: Boosts };
}

interface MoveTest {
  category?: Some<KeyOf<typeof Category>>;
  flags?: Some<MoveFlag>;
}

/** With none of these, every move. */
export interface MoveSelection extends MoveTest {
  moves?: Some<string>;
  exceptMoves?: Some<string>;
  types?: Some<string>;
}

export interface Conditional {
  if?: Some<Situation>;
  unless?: Some<Situation>;
  /** `{pokemon}` stands for the Pokémon concerned, and `{other}` for the move's target. */
  say?: string;
}

/** All that it lists must hold. */
export interface Situation extends MoveTest {
  user?: PokemonTest;
  target?: PokemonTest;
  self?: PokemonTest;
  anyone?: PokemonTest;
  weather?: Some<Snapshot['weather']>;
  terrain?: Some<Snapshot['terrain']>;
  field?: Some<IdOf<typeof Field>>;
  /** The custom field that this one covers, or ''. */
  beneath?: Some<string>;
  /** The least that each has reached. */
  counters?: Record<string, number>;
  /** In percent. It is not for `rules`, which are asked as often as the engine needs. */
  chance?: number;
}

export interface PokemonTest {
  types?: Some<string>;
  species?: Some<string>;
  abilities?: Some<string>;
  items?: Some<string>;
  statuses?: Some<AnyStatus>;
  volatiles?: Some<AnyVolatile>;
  sideConditions?: Some<IdOf<typeof SideCondition>>;
  /** In percent. */
  hpAtMost?: number;
  protected?: boolean;
  hiding?: boolean;
  grounded?: boolean;
}

export interface MoveRule extends MoveSelection, Conditional {
  /** A multiplier. */
  power?: number;
  /** In percent, in place of the move's own; `true` never misses. */
  accuracy?: number | true;
  accuracyMultiplier?: number;
  newType?: string;
  /** Counts for effectiveness and immunity as well as the move's own. */
  secondType?: string;
  fails?: boolean;
}

export interface PokemonEffect {
  /** In percent of the maximum HP. A `type` scales it by its effectiveness, and `spares` leaves 1 HP. */
  damage?: number | { percent: number; type?: string; spares?: boolean };
  heal?: number;
  boosts?: Boosts;
  cure?: boolean;
  status?: AnyStatus;
  /** A condition, or a move that protects or binds. */
  volatile?: AnyVolatile;
  sideCondition?: IdOf<typeof SideCondition>;
  newTypes?: Some<string>;
  wish?: boolean;
}

/** Its own effect is on the Pokémon for which the field acts, or on the user of the move. */
export interface Trigger extends Conditional, PokemonEffect {
  count?: Record<string, number>;
  setCounters?: Record<string, number>;
  effects?: Some<Conditional & PokemonEffect & { on: 'self' | 'user' | 'target' | 'foes' | 'everyone' }>;
  weather?: Snapshot['weather'];
  /** The field that takes its place, or '' to end it. */
  become?: string;
  /** The field that is laid over it. */
  cover?: string;
  /** For that field, in place of its own. */
  turns?: number;
}
