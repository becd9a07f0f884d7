// What a step's events are, and how they are read from the core.
import { EventKind, Link, Purpose, Reason, Status, Volatile } from '../../assembly/gen1/constants.ts';
import { Battle, Cable, Event, Pokemon, Side } from '../../build/gen1.layout.ts';
import type { PokemonRef } from '../battle/shapes.ts';
import type { Player } from '../battle/types.ts';
import type { Gen1Battle, Teams } from './battle.ts';
import { CABLE_AT, currentAt, isReplacing, read16, read32, sideAt } from './layout.ts';
import { SELF_MOVE_NAMES } from './names.generated.ts';
import { MOVES, statusName, type Stages, type StatusName } from './names.ts';

/** What an event is about, or comes from. */
export type ReasonName = Uncapitalize<Exclude<keyof typeof Reason, 'None'>>;
export type DrawPurpose = Uncapitalize<keyof typeof Purpose>;

/** One call to the game's `BattleRandom`. */
export interface Draw {
  /** From 0 at the start of the battle, or at a position that gave no `rn`. */
  index: number;
  value: number;
  purpose: DrawPurpose;
  /** The number that the game makes of `value`, which it rotates for a critical hit and for a damage roll. */
  read: number;
  /** For a yes or no: it is yes if `read` is below this. */
  threshold?: number;
  /** 1 for yes and 0 for no, or the damage or number that was drawn; null if the game threw the value away. */
  outcome: number | null;
  /** How many of the step's events came before it. */
  eventsBefore: number;
}

/** The Pokémon that an event is about. */
export interface Subject extends PokemonRef {
  /** Its party slot, from 1. */
  slot: number;
}

export interface Health {
  hp: number;
  maxHp: number;
  status: StatusName | '';
  /** The poison is Toxic's. */
  toxic?: true;
}

export type PokemonEvent = { pokemon: PokemonRef } & Pick<Subject, 'player' | 'slot' | 'name'> &
  (
    | ({ type: 'switch'; species: string; level: number } & Health)
    | { type: 'move' | 'prepare'; move: string; target: Subject; from?: ReasonName }
    | { type: 'cant'; reason?: ReasonName; move?: string }
    | ({ type: 'damage' | 'heal'; amount: number; from?: ReasonName; other?: Subject } & Health)
    | { type: 'status' | 'cure'; status: StatusName; from?: ReasonName }
    | { type: 'boost'; stat: keyof Stages; stages: number; capped?: true; from?: ReasonName }
    | { type: 'start' | 'end' | 'activate'; effect: ReasonName; move?: string; types?: string[]; other?: Subject }
    | { type: 'effectiveness'; factor: number }
    | { type: 'hitCount'; hits: number }
    | { type: 'transform'; species: string; target: Subject }
    | { type: 'critical' | 'immune' | 'miss' | 'fail' | 'oneHitKo' | 'haze' | 'faint' }
  );

export type BattleEvent =
  /** The turn that is about to be chosen, from 1. `upkeep` says that the last one ran to its end, with no faint. */
  | { type: 'turn'; turn: number; upkeep?: true }
  | { type: 'win'; player: Player }
  | { type: 'tie' }
  | { type: 'desync' | 'freeze'; cause: string };

export type Gen1Event = PokemonEvent | BattleEvent;

/** One of the core's events, with its Pokémon as it then stood. `EventKind` says what `value` is. */
export interface Entry {
  kind: EventKind;
  reason: Reason;
  value: number;
  side: number;
  /** The party slots of the Pokémon and of its foe, from 0. */
  member: number;
  foe: number;
  hpBefore: number;
  hp: number;
  status: StatusName | '';
  isToxic: boolean;
  hasSubstitute: boolean;
}

/** All that typed events and protocol lines are made from, each only when it is read. */
export interface StepEvents {
  teams: Teams;
  entries: Entry[];
  closing: BattleEvent[];
}

/** The members of a numeric enum, by number, with a small first letter. */
export function namesOf<Name>(members: Record<number, string>): Name[] {
  const names: Name[] = [];
  for (let number = 0; number in members; number++) {
    names.push(members[number].replace(/^./, (initial) => initial.toLowerCase()) as Name);
  }
  return names;
}

const PURPOSES = namesOf<DrawPurpose>(Purpose);
const SELF_MOVES = new Set(SELF_MOVE_NAMES);

export const isAtSelf = (move: number): boolean => SELF_MOVES.has(MOVES.names[move]);
export const isFromFoe = (reason: Reason): boolean =>
  reason === Reason.Recoil || reason === Reason.Drain || reason === Reason.LeechSeed;

/** The change that a `Boost` event's value holds, and whether the limit cut it short. */
export function boostOf(value: number): { stat: number; stages: number; isCapped: boolean } {
  const stages = (value & 15) - 8;
  return { stat: (value >> 4) & 15, stages, isCapped: value >> 8 > Math.abs(stages) };
}

/** An active Pokémon, followed through a step. */
interface Active {
  member: number;
  hp: number;
  status: number;
  hasToxicCounter: boolean;
  hasSubstitute: boolean;
}

function activeOf(state: Uint8Array, side: number, member = state[sideAt(side) + Side.slot]): Active {
  const at = currentAt(state, side, member);
  const volatiles = at === sideAt(side) ? read32(state, at + Side.volatiles) : 0;
  return {
    member,
    hp: read16(state, at + Pokemon.hp),
    status: state[at + Pokemon.status],
    hasToxicCounter: (volatiles & Volatile.Toxic) !== 0,
    hasSubstitute: (volatiles & Volatile.Substitute) !== 0,
  };
}

/** Brings the event's Pokémon up to date. */
function follow(actives: Active[], side: number, kind: EventKind, reason: Reason, value: number): Entry {
  const active = actives[side];
  const hpBefore = active.hp;
  if (kind === EventKind.Damage || kind === EventKind.Heal) active.hp = value;
  if (kind === EventKind.Status || kind === EventKind.Cure) active.status = kind === EventKind.Status ? value : 0;
  if (reason === Reason.Toxic && kind >= EventKind.Status) active.hasToxicCounter = kind <= EventKind.Cure;
  if (reason === Reason.Substitute && kind === EventKind.End) active.hasSubstitute = false;
  const { member, hp, status, hasSubstitute } = active;
  const isToxic = active.hasToxicCounter && (status & Status.Poison) !== 0;
  const foe = actives[1 - side].member;
  return {
    kind,
    reason,
    value,
    side,
    member,
    foe,
    hpBefore,
    hp,
    status: status ? statusName(status) : '',
    isToxic,
    hasSubstitute,
  };
}

export function openingEvents(battle: Gen1Battle): StepEvents {
  const actives = [activeOf(battle.state, 0), activeOf(battle.state, 1)];
  const entries = actives.map(({ member }, side) => follow(actives, side, EventKind.Switch, Reason.None, member));
  return { teams: battle.details, entries, closing: closingEvents(battle, false, false) };
}

/** Reads the `count` events of the step that took `battle` on from the state `before`. */
export function readTrace(
  battle: Gen1Battle,
  before: Uint8Array,
  count: number,
): { events: StepEvents; draws: Draw[] } {
  const { events: buffer, memory } = battle.core;
  const start = buffer.byteOffset;
  const actives = [activeOf(before, 0), activeOf(before, 1)];
  const firstDraw = read32(before, Battle.draws);
  const entries: Entry[] = [];
  const draws: Draw[] = [];
  for (let at = 0; at < count * Event.SIZE; at += Event.SIZE) {
    const kind: EventKind = buffer[at + Event.kind];
    const side = buffer[at + Event.player];
    const reason = read16(buffer, at + Event.reason);
    const value = read16(buffer, at + Event.value);
    if (kind === EventKind.Draw) {
      const threshold = memory.getInt16(start + at + Event.threshold, true);
      const outcome = memory.getInt32(start + at + Event.outcome, true);
      draws.push({
        index: firstDraw + draws.length,
        value,
        purpose: PURPOSES[reason],
        read: buffer[at + Event.read],
        threshold: threshold < 0 ? undefined : threshold,
        outcome: outcome < 0 ? null : outcome,
        eventsBefore: entries.length,
      });
    } else {
      if (kind === EventKind.Switch) actives[side] = activeOf(before, side, value);
      entries.push(follow(actives, side, kind, reason, value));
    }
  }
  const wasBroken = before[CABLE_AT + Cable.link] === Link.Broken;
  const closing = closingEvents(battle, wasBroken, battle.turn > read32(before, Battle.turn));
  return { events: { teams: battle.details, entries, closing }, draws };
}

function closingEvents(battle: Gen1Battle, wasBroken: boolean, wasTurn: boolean): BattleEvent[] {
  const { result, cause, state } = battle;
  if (result === 'desync' || result === 'freeze') return [{ type: result, cause: cause! }];
  const desync: BattleEvent[] = cause && !wasBroken ? [{ type: 'desync', cause }] : [];
  if (!result && isReplacing(state)) return desync;
  const turn = battle.turn + 1;
  const next: BattleEvent = wasTurn ? { type: 'turn', turn, upkeep: true } : { type: 'turn', turn };
  const last: BattleEvent = !result ? next : result === 'tie' ? { type: result } : { type: 'win', player: result };
  return desync.length ? [...desync, last] : [last];
}
