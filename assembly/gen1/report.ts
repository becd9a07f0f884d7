// Reads each step's events into the report on each Pokémon.
import { blame, count, countFaint, countResult, isLinedUp, lineUp } from '../battle/report';
import { Counted, SIDE_STRIDE } from '../battle/report-terms';
import { BuiltInPolicy } from '../battle/results';
import { EventKind, PARTY_SIZE, Reason } from './constants';
import { Event, eventCount, EVENTS, startTracingEvents, stopTracing } from './events';
import { step } from './link';
import { suggest } from './playout';
import { battle, P1, P2 } from './state';

/** The active Pokémon's numbers, a byte a side, followed through the step. */
const ACTIVE = memory.data(2);

function noteActives(): void {
  store<u8>(ACTIVE, P1.slot);
  store<u8>(ACTIVE, SIDE_STRIDE + P2.slot, 1);
  if (isLinedUp()) return;
  for (let slot = 0; slot < PARTY_SIZE; slot++) {
    lineUp(slot, slot == <i32>P1.slot);
    lineUp(SIDE_STRIDE + slot, slot == <i32>P2.slot);
  }
}

export function beforeReportedStep(): void {
  noteActives();
  startTracingEvents();
}

export function afterReportedStep(): void {
  stopTracing();
  for (let index: u32 = 0; index < eventCount; index++) read(changetype<Event>(EVENTS + index * offsetof<Event>()));
}

@inline
function read(event: Event): void {
  const player = <u32>event.player;
  const pokemon = <u32>load<u8>(ACTIVE + player);
  switch (<EventKind>event.kind) {
    case EventKind.Switch:
      store<u8>(ACTIVE + player, player * SIDE_STRIDE + event.value);
      break;
    case EventKind.Move:
    case EventKind.Prepare:
      if (event.reason == Reason.None) count(pokemon, Counted.Used, event.value);
      break;
    case EventKind.Damage:
      if (event.value) break;
      if (event.reason != Reason.None) blame(pokemon, Counted.FellToCause, event.reason);
      else blame(pokemon, Counted.FellToPokemon, load<u8>(ACTIVE + (player ^ 1)));
      break;
    case EventKind.Faint:
      countFaint(pokemon);
  }
}

/** The battle of `playOut`, which stays a loop of its own so that it pays nothing for reports. */
export function playOutReported(policy1: BuiltInPolicy, policy2: BuiltInPolicy, lastTurn: u32): void {
  while (battle.turn < lastTurn && !battle.result) {
    const choice1 = suggest(0, policy1);
    const choice2 = suggest(1, policy2);
    beforeReportedStep();
    step(choice1, choice2);
    afterReportedStep();
  }
}

export function closeReportedBattle(): void {
  noteActives();
  countResult(battle.result);
}
