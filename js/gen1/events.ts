// The core's numeric events, as typed objects.
import { EventKind, Link, Purpose, Reason, Volatile } from '../../assembly/gen1/constants.ts';
import { Battle, Cable, Event, Pokemon, Side } from '../../build/gen1.layout.ts';
import type { PokemonRef } from '../battle/shapes.ts';
import { PLAYERS, type Player } from '../battle/types.ts';
import type { Gen1Battle } from './battle.ts';
import { CABLE_AT, currentAt, isReplacing, read16, read32, sideAt } from './layout.ts';
import { SELF_MOVE_NAMES } from './names.generated.ts';
import { MOVES, SPECIES, STAGES, statusName, typeNames, type Stages, type StatusName } from './names.ts';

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

export type Gen1Event =
  | PokemonEvent
  /** The turn that is about to be chosen, from 1. `upkeep` says that the last one ran to its end, with no faint. */
  | { type: 'turn'; turn: number; upkeep?: true }
  | { type: 'win'; player: Player }
  | { type: 'tie' }
  | { type: 'desync' | 'freeze'; cause: string };

/** The members of a numeric enum, by number, with a small first letter. */
function namesOf<Name>(members: Record<number, string>): Name[] {
  const names: Name[] = [];
  for (let number = 0; number in members; number++) {
    names.push(members[number].replace(/^./, (initial) => initial.toLowerCase()) as Name);
  }
  return names;
}

const SELF_MOVES = new Set(SELF_MOVE_NAMES);
const FROM_THE_FOE = new Set([Reason.Recoil, Reason.Drain, Reason.LeechSeed]);
const KINDS = namesOf<PokemonEvent['type']>(EventKind);
const REASONS = namesOf<ReasonName>(Reason);
const PURPOSES = namesOf<DrawPurpose>(Purpose);

/** An active Pokémon, followed through a step. */
interface Active extends Health {
  subject: Subject;
  hasToxicCounter: boolean;
}

function activeOf(battle: Gen1Battle, state: Uint8Array, player: number, slot: number): Active {
  const at = currentAt(state, player, slot);
  const set = battle.details[player][slot];
  return {
    subject: { player: PLAYERS[player], member: slot, position: 0, slot: slot + 1, name: set.name ?? set.species },
    hp: read16(state, at + Pokemon.hp),
    maxHp: set.stats.hp,
    status: statusName(state[at + Pokemon.status]),
    hasToxicCounter: at === sideAt(player) && (read32(state, at + Side.volatiles) & Volatile.Toxic) !== 0,
  };
}

function activesOf(battle: Gen1Battle, state: Uint8Array): Active[] {
  return [0, 1].map((player) => activeOf(battle, state, player, state[sideAt(player) + Side.slot]));
}

function switchEvent(battle: Gen1Battle, player: number, active: Active): PokemonEvent {
  const { species, level } = battle.details[player][active.subject.member];
  return withHealth({ ...eventAbout(EventKind.Switch, active.subject), species, level }, active) as never;
}

type Fields = Record<string, unknown>;

function eventAbout(kind: EventKind, { player, member, position, slot, name }: Subject): Fields {
  return { type: KINDS[kind], pokemon: { player, member, position, name }, player, slot, name };
}

function withHealth(event: Fields, { hp, maxHp, status, hasToxicCounter }: Active): Fields {
  event.hp = hp;
  event.maxHp = maxHp;
  event.status = status;
  if (hasToxicCounter && status === 'psn') event.toxic = true;
  return event;
}

export function openingEvents(battle: Gen1Battle): Gen1Event[] {
  const switches = activesOf(battle, battle.state).map((active, player) => switchEvent(battle, player, active));
  return [...switches, ...closingEvents(battle, false, false)];
}

/** Reads the `count` events of the step that took `battle` on from the state `before`. */
export function readTrace(
  battle: Gen1Battle,
  before: Uint8Array,
  count: number,
): { events: Gen1Event[]; draws: Draw[] } {
  const buffer = battle.core.events;
  const actives = activesOf(battle, before);
  const firstDraw = read32(before, Battle.draws);
  const events: Gen1Event[] = [];
  const draws: Draw[] = [];
  for (let at = 0; at < count * Event.SIZE; at += Event.SIZE) {
    const kind: EventKind = buffer[at + Event.kind];
    const player = buffer[at + Event.player];
    const reason = read16(buffer, at + Event.reason);
    const value = read16(buffer, at + Event.value);
    if (kind === EventKind.Draw) {
      const { memory } = battle.core;
      const threshold = memory.getInt16(buffer.byteOffset + at + Event.threshold, true);
      const outcome = memory.getInt32(buffer.byteOffset + at + Event.outcome, true);
      draws.push({
        index: firstDraw + draws.length,
        value,
        purpose: PURPOSES[reason],
        read: buffer[at + Event.read],
        threshold: threshold < 0 ? undefined : threshold,
        outcome: outcome < 0 ? null : outcome,
        eventsBefore: events.length,
      });
    } else if (kind === EventKind.Switch) {
      actives[player] = activeOf(battle, before, player, value);
      events.push(switchEvent(battle, player, actives[player]));
    } else {
      events.push(pokemonEvent(kind, actives[player], actives[1 - player].subject, reason, value));
    }
  }
  const wasBroken = before[CABLE_AT + Cable.link] === Link.Broken;
  events.push(...closingEvents(battle, wasBroken, battle.turn > read32(before, Battle.turn)));
  return { events, draws };
}

function pokemonEvent(kind: EventKind, active: Active, foe: Subject, reason: Reason, value: number): PokemonEvent {
  const event = eventAbout(kind, active.subject);
  switch (kind) {
    case EventKind.Move:
    case EventKind.Prepare:
      event.move = MOVES.names[value];
      event.target = SELF_MOVES.has(MOVES.names[value]) ? active.subject : foe;
      break;
    case EventKind.Cant:
      if (reason) event.reason = REASONS[reason];
      if (value) event.move = MOVES.names[value];
      return event as never;
    case EventKind.Damage:
    case EventKind.Heal:
      event.amount = Math.abs(active.hp - value);
      active.hp = value;
      withHealth(event, active);
      if (FROM_THE_FOE.has(reason)) event.other = foe;
      break;
    case EventKind.Status:
    case EventKind.Cure:
      event.status = statusName(value);
      if (reason === Reason.Toxic) active.hasToxicCounter = true;
      active.status = kind === EventKind.Status ? statusName(value) : '';
      break;
    case EventKind.Boost:
      event.stat = STAGES[(value >> 4) & 15];
      event.stages = (value & 15) - 8;
      if (value >> 8 > Math.abs((value & 15) - 8)) event.capped = true;
      break;
    case EventKind.Start:
    case EventKind.End:
    case EventKind.Activate:
      event.effect = REASONS[reason];
      if (reason === Reason.Toxic) active.hasToxicCounter = false;
      if (reason === Reason.Conversion) Object.assign(event, { types: typeNames(value), other: foe });
      else if (value) event.move = MOVES.names[value];
      return event as never;
    case EventKind.Effectiveness:
      event.factor = value / 4;
      break;
    case EventKind.HitCount:
      event.hits = value;
      break;
    case EventKind.Transform:
      event.species = SPECIES.names[value];
      event.target = foe;
      break;
    default:
      return event as never;
  }
  if (reason) event.from = REASONS[reason];
  return event as never;
}

function closingEvents(battle: Gen1Battle, wasBroken: boolean, wasTurn: boolean): Gen1Event[] {
  const { result, cause, state } = battle;
  if (result === 'desync' || result === 'freeze') return [{ type: result, cause: cause! }];
  const events: Gen1Event[] = cause && !wasBroken ? [{ type: 'desync', cause }] : [];
  if (result) events.push(result === 'tie' ? { type: result } : { type: 'win', player: result });
  else if (!isReplacing(state)) events.push({ type: 'turn', turn: battle.turn + 1, ...(wasTurn && { upkeep: true }) });
  return events;
}
