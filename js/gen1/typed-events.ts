// A step's events as typed objects.
import { EventKind, Reason } from '../../assembly/gen1/constants.ts';
import { PLAYERS } from '../battle/types.ts';
import type { Teams } from './battle.ts';
import { boostOf, isAtSelf, isFromFoe, namesOf } from './events.ts';
import type { Entry, Gen1Event, PokemonEvent, ReasonName, StepEvents, Subject } from './events.ts';
import { MOVES, SPECIES, STAGES, statusName, typeNames } from './names.ts';

type Fields = Record<string, unknown>;

const KINDS = namesOf<PokemonEvent['type']>(EventKind);
const REASONS = namesOf<ReasonName>(Reason);

export function typedEvents({ teams, entries, closing }: StepEvents): Gen1Event[] {
  return [...entries.map((entry) => typedEvent(teams, entry) as unknown as PokemonEvent), ...closing];
}

function subjectOf(teams: Teams, side: number, member: number): Subject {
  const { name, species } = teams[side][member];
  return { player: PLAYERS[side], member, position: 0, slot: member + 1, name: name ?? species };
}

function addHealth(event: Fields, teams: Teams, { side, member, hp, status, isToxic }: Entry): void {
  event.hp = hp;
  event.maxHp = teams[side][member].stats.hp;
  event.status = status;
  if (isToxic) event.toxic = true;
}

function typedEvent(teams: Teams, entry: Entry): Fields {
  const { kind, side, reason, value } = entry;
  const subject = subjectOf(teams, side, entry.member);
  const foe = subjectOf(teams, 1 - side, entry.foe);
  const { player, member, position, slot, name } = subject;
  const event: Fields = { type: KINDS[kind], pokemon: { player, member, position, name }, player, slot, name };
  switch (kind) {
    case EventKind.Switch:
      event.species = teams[side][member].species;
      event.level = teams[side][member].level;
      addHealth(event, teams, entry);
      return event;
    case EventKind.Move:
    case EventKind.Prepare:
      event.move = MOVES.names[value];
      event.target = isAtSelf(value) ? subject : foe;
      break;
    case EventKind.Cant:
      if (reason) event.reason = REASONS[reason];
      if (value) event.move = MOVES.names[value];
      return event;
    case EventKind.Damage:
    case EventKind.Heal:
      event.amount = Math.abs(entry.hp - entry.hpBefore);
      addHealth(event, teams, entry);
      if (isFromFoe(reason)) event.other = foe;
      break;
    case EventKind.Status:
    case EventKind.Cure:
      event.status = statusName(value);
      break;
    case EventKind.Boost: {
      const { stat, stages, isCapped } = boostOf(value);
      event.stat = STAGES[stat];
      event.stages = stages;
      if (isCapped) event.capped = true;
      break;
    }
    case EventKind.Start:
    case EventKind.End:
    case EventKind.Activate:
      event.effect = REASONS[reason];
      if (reason === Reason.Conversion) Object.assign(event, { types: typeNames(value), other: foe });
      else if (value) event.move = MOVES.names[value];
      return event;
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
      return event;
  }
  if (reason) event.from = REASONS[reason];
  return event;
}
