// Reads a step's events into what the players know. It takes from an event only what its protocol line tells.

import { UNKNOWN, barOf } from '../../battle/sight';
import { Cause, byMove, idOf, kindOf } from '../causes';
import { Move, Species } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { BattleEvent, EVENTS, eventCount, recordEvents } from '../events';
import { play } from '../playout';
import { battle, sideAt } from '../state/battle';
import { monById } from '../state/mon';
import { CauseKind } from '../terms';
import { Known, copyKnown, knowledge, knownBefore, knownOf, meet, showAt, shownAt } from './knowledge';

/** Two formes differ only in their ability, and look like the usual one. */
export function looksOf(species: Species): Species {
  return species == Species.GreninjaBond
    ? Species.Greninja
    : species == Species.RockruffDusk
      ? Species.Rockruff
      : species;
}

/** Reads the events that were last recorded. */
export function learn(): void {
  knowledge.foundOut = 0;
  for (let index = 0; index < eventCount(); index++) {
    const event = changetype<BattleEvent>(EVENTS + index * offsetof<BattleEvent>());
    if (event.silent || event.aside || event.kind == EventKind.Flag || event.kind == EventKind.Draw) continue;
    read(event);
    readCause(event, event.subject);
    readCause(event, event.from);
    if (event.kind == EventKind.Activate || event.kind == EventKind.Ability) readCause(event, event.value);
  }
}

/** The same for a battle's opening. In one that is under way, whoever shows marks of battle has been out. */
export function learnOpening(): void {
  learn();
  for (let index = 0; index < 2 && battle.underWay; index++) {
    for (let position = battle.width; position < <i32>sideAt(index).size; position++) {
      const mon = sideAt(index).member(position),
        known = knownOf(mon.id);
      if (mon.hp == mon.maxHp && !mon.status && !mon.tera) continue;
      meet(mon.id, looksOf(mon.baseSpecies));
      known.hp = <u8>barOf(mon.hp, mon.maxHp);
      known.status = mon.hp ? mon.status : 0;
      known.tera = mon.tera;
    }
  }
}

export function playWatched(p1: i32, p2: i32): void {
  recordEvents(true);
  play(p1, p2);
  recordEvents(false);
  learn();
}

function readHealth(event: BattleEvent, known: Known): void {
  known.hp = <u8>barOf(event.hp, event.maxHp);
  known.status = event.hp ? event.status : 0;
}

function enter(event: BattleEvent, known: Known): void {
  meet(event.monShown, looksOf(idOf(event.subject)));
  copyKnown(knownBefore(event.monSlot), known);
  showAt(event.monSlot, event.monShown);
  readHealth(event, known);
  known.tera = <u8>event.value;
  known.copiesFoe = false;
}

/** All that was seen of the Pokémon imitated since it seemed to come in was really of this one. */
function unmask(event: BattleEvent, real: Known): void {
  const imitated = knownOf(shownAt(event.monSlot)),
    before = knownBefore(event.monSlot);
  meet(event.mon, looksOf(idOf(event.subject)));
  for (let index = 0; index < 4; index++) {
    const uses = imitated.moves.usesOf(index) - before.moves.usesOf(index);
    if (uses > 0) real.moves.note(imitated.moves.id(index), uses);
  }
  if (imitated.item != before.item) real.item = imitated.item;
  copyKnown(imitated, before);
  enter(event, real);
}

function readMove(event: BattleEvent, known: Known): void {
  const mon = monById(event.mon),
    id = idOf(event.subject),
    ownSlots = mon.slotsOf(id) & ~(<i32>mon.borrowedSlots);
  if (ownSlots && (!event.from || event.from == byMove(Move.SleepTalk))) known.moves.note(id, i32(!event.from));
}

function read(event: BattleEvent): void {
  const known = knownOf(event.monShown),
    other = knownOf(event.otherShown);
  switch (<EventKind>event.kind) {
    case EventKind.Switch:
    case EventKind.Drag:
      // What the one that leaves had for an ability stays behind.
      knownOf(shownAt(event.monSlot)).ability = knownOf(shownAt(event.monSlot)).baseAbility;
      return enter(event, known);
    case EventKind.Replace:
      return unmask(event, known);
    case EventKind.DetailsChange:
      known.species = <i16>looksOf(idOf(event.subject));
      known.ability = known.baseAbility = <i16>UNKNOWN;
      break;
    case EventKind.Swap: {
      const left = 2 * <i32>monById(event.mon).sideIndex,
        id = shownAt(left);
      showAt(left, shownAt(left + 1));
      showAt(left + 1, id);
      break;
    }
    case EventKind.Move:
      return readMove(event, known);
    case EventKind.Damage:
    case EventKind.Heal:
    case EventKind.SetHp:
      return readHealth(event, known);
    case EventKind.Faint:
      known.hp = known.status = known.tera = 0;
      known.ability = known.baseAbility;
      break;
    case EventKind.Status:
      known.status = <u8>idOf(event.subject);
      break;
    case EventKind.CureStatus:
      known.status = 0;
      break;
    case EventKind.Terastallize:
      known.tera = <u8>idOf(event.subject);
      break;
    case EventKind.Transform:
      known.ability = other.ability;
      known.copiesFoe = !monById(event.mon).isAllyOf(monById(event.other));
      break;
    case EventKind.Item:
      known.item = <i16>idOf(event.subject);
      if (event.other && !monById(event.other).item && other.item == known.item) other.item = 0;
      break;
    case EventKind.EndItem:
      if (known.item == UNKNOWN || <i32>known.item == idOf(event.subject) || event.from) known.item = 0;
      break;
    case EventKind.Activate:
      // Between allies, Skill Swap names neither ability.
      if (event.subject == byMove(Move.SkillSwap)) known.ability = other.ability = <i16>UNKNOWN;
      break;
    case EventKind.Weather:
      knowledge.weatherAge = 0;
      break;
    case EventKind.FieldStart:
      if (kindOf(event.subject) == CauseKind.Terrain) knowledge.terrainAge = 0;
      break;
    case EventKind.Upkeep:
      if (knowledge.weatherAge < 255) knowledge.weatherAge++;
      if (knowledge.terrainAge < 255) knowledge.terrainAge++;
  }
}

/** Returns whether the ability or item is that Pokémon's. If so, it is now known of the one that it looks like. */
function credit(id: i32, shown: i32, cause: Cause): bool {
  const mon = monById(id),
    known = knownOf(shown),
    which = idOf(cause);
  if (kindOf(cause) == CauseKind.Item) {
    if (<i32>mon.item == which) known.item = <i16>which;
    return <i32>mon.item == which || <i32>mon.lastItem == which;
  }
  if (<i32>mon.ability == which) known.ability = <i16>which;
  if (<i32>mon.baseAbility == which) known.baseAbility = <i16>which;
  return <i32>mon.ability == which || <i32>mon.baseAbility == which;
}

/** An ability or an item that an event names belongs to one of its two Pokémon, or to both if it has been copied. */
function readCause(event: BattleEvent, cause: Cause): void {
  if (kindOf(cause) != CauseKind.Ability && kindOf(cause) != CauseKind.Item) return;
  const kind = <EventKind>event.kind,
    isOwnFirst =
      cause == event.subject
        ? kind != EventKind.Block
        : kind == EventKind.Heal || kind == EventKind.Item || kind == EventKind.Cant;
  if (isOwnFirst && credit(event.mon, event.monShown, cause) && kind != EventKind.Ability) return;
  if (!credit(event.other, event.otherShown, cause) || kind == EventKind.Ability)
    credit(event.mon, event.monShown, cause);
}
