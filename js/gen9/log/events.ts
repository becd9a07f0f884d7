import { EventKind, EventPhase, Purpose } from '../../../assembly/gen9/event-kinds.ts';
import { EndOfTurn } from '../../../assembly/gen9/hooks/end-of-turn.ts';
import { CauseKind, Volatile } from '../../../assembly/gen9/terms.ts';
import { PLAYERS, RESULTS } from '../../battle/types.ts';
import { causeOf, idOf, kindOf } from '../causes.ts';
import { memberOf, playerOf, sideOf, type Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import { categoryOf } from '../hit-flags.ts';
import { NO_SLOT } from '../places.ts';
import { itemNames } from '../story/bag.ts';
import { BOOSTS, keysOf } from '../vocabulary.ts';
import type { Blow, Draw, Effect, Gen9Event, PokemonRef } from './event-types.ts';
import { messageOf } from './messages.ts';
import { EventReader } from './reader.ts';

const TYPES = keysOf(EventKind);
const CAUSE_KINDS = keysOf(CauseKind);
const SUBSTITUTE = causeOf(CauseKind.Volatile, Volatile.Substitute);

export function pokemonRef({ names }: Details, id: number, slot: number): PokemonRef {
  return { player: playerOf(id), member: memberOf(id), position: slot < NO_SLOT ? slot & 1 : null, name: names[id] };
}

export function effectOf(dex: Dex, cause: number): Effect {
  return { kind: CAUSE_KINDS[kindOf(cause)], name: dex.causeName(cause) };
}

const PHASES = keysOf(EventPhase);
const STEPS = keysOf(EndOfTurn);
const PURPOSES = keysOf(Purpose).map(
  (key) => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`) as Draw['purpose'],
);

function typedDraw(raw: EventReader, dex: Dex, details: Details, eventsBefore: number): Draw {
  const threshold = raw.value >> 16;
  return {
    purpose: PURPOSES[raw.subject >> 24],
    ...(raw.mon && { pokemon: pokemonRef(details, raw.mon, raw.monSlot) }),
    ...(raw.from && { effect: effectOf(dex, raw.from) }),
    value: raw.value & 0xffff,
    range: raw.subject & 0xffffff,
    ...(threshold && { threshold }),
    eventsBefore,
  };
}

export function typedEvents(bytes: Uint8Array, dex: Dex, details: Details): { events: Gen9Event[]; draws: Draw[] } {
  const events: Gen9Event[] = [];
  const draws: Draw[] = [];
  let blows: Blow[] | undefined;
  for (const raw = new EventReader(bytes); raw.next();) {
    if (raw.aside) continue;
    if (raw.kind === EventKind.Draw) {
      draws.push(typedDraw(raw, dex, details, events.length));
      continue;
    }
    if (raw.kind === EventKind.ImpactEnd) {
      blows = undefined;
      continue;
    }
    const event = typedEvent(raw, dex, details);
    const substitute = raw.subject === SUBSTITUTE && (event.type === 'activate' || event.type === 'end');
    if (event.type === 'impact') ({ blows } = event);
    if (blows && (substitute || (event.type === 'damage' && !raw.from))) {
      const { hp, maxHp } = raw;
      blows.push({ target: event.pokemon, substitute, damage: substitute ? 0 : raw.value, hp, maxHp });
      if (event.type !== 'end') continue;
    }
    events.push(event);
  }
  return { events, draws };
}

export function typedEvent(raw: EventReader, dex: Dex, details: Details): Gen9Event {
  const event: Record<string, unknown> = {
    type: TYPES[raw.kind],
    phase: PHASES[Math.min(raw.phase, EventPhase.EndOfTurn)],
  };
  if (raw.phase >= EventPhase.EndOfTurn) event.step = STEPS[raw.phase - EventPhase.EndOfTurn];
  if (raw.silent) event.silent = true;
  if (raw.mon) event.pokemon = pokemonRef(details, raw.mon, raw.monSlot);
  addParticulars(event, raw, dex);
  if (raw.kind === EventKind.BagItem || raw.kind === EventKind.BagItemKept)
    Object.assign(event, {
      player: playerOf(raw.mon),
      item: itemNames(details.settings.bag, sideOf(raw.mon))[raw.value],
    });
  const other = raw.other ? pokemonRef(details, raw.other, raw.otherSlot) : null;
  if (raw.kind === EventKind.Move || raw.kind === EventKind.Flag) event.target = other;
  else if (other) event.other = other;
  if (raw.from) event.from = effectOf(dex, raw.from);
  event.message = messageOf(event as unknown as Gen9Event, raw, dex, details);
  return event as unknown as Gen9Event;
}

function addParticulars(event: Record<string, unknown>, raw: EventReader, dex: Dex): void {
  const { subject, value } = raw;
  switch (raw.kind) {
    case EventKind.Message:
      event.text = dex.texts[value];
      return;
    case EventKind.Turn:
      event.turn = value;
      return;
    case EventKind.Result:
      event.result = RESULTS[value];
      return;
    case EventKind.Switch:
    case EventKind.Drag:
    case EventKind.Replace:
    case EventKind.DetailsChange:
    case EventKind.FormeChange:
    case EventKind.Mega:
    case EventKind.Primal:
    case EventKind.Burst:
      event.species = dex.causeName(subject);
      return addHealth(event, raw);
    case EventKind.Swap:
      event.position = value;
      return;
    case EventKind.Move:
      event.move = dex.causeName(subject);
      return;
    case EventKind.Flag:
      event.move = dex.causeName(subject);
      event.flag = dex.flagName(value);
      event.category = categoryOf(value);
      return;
    case EventKind.Impact:
      event.hit = value;
      event.blows = [];
      return;
    case EventKind.Damage:
    case EventKind.Heal:
    case EventKind.SetHp:
      event.amount = value;
      return addHealth(event, raw);
    case EventKind.Status:
    case EventKind.CureStatus:
      event.status = dex.statuses[idOf(subject)];
      return;
    case EventKind.Boost:
    case EventKind.Unboost:
    case EventKind.SetBoost:
      event.stat = BOOSTS[idOf(subject)];
      event.stages = value;
      return;
    case EventKind.HitCount:
      event.hits = value;
      return;
    case EventKind.Terastallize:
    case EventKind.TypeAdd:
      event.types = [dex.causeName(subject)];
      return;
    case EventKind.TypeChange:
      event.types = dex.typeNames(value & 255, value >> 8);
      return;
    case EventKind.SideStart:
    case EventKind.SideEnd:
      event.player = PLAYERS[value];
  }
  if (subject) event.effect = effectOf(dex, subject);
}

function addHealth(event: Record<string, unknown>, { hp, maxHp }: EventReader): void {
  event.hp = hp;
  event.maxHp = maxHp;
}
