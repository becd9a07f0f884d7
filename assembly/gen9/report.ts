// Reads each step's events into the report on each Pokémon.

import { blame, count, countFaint, countResult, isLinedUp, lineUp } from '../battle/report';
import { Counted } from '../battle/report-terms';
import { BuiltInPolicy } from '../battle/results';
import { idOf } from './causes';
import { EventKind } from './event-kinds';
import { BattleEvent, EVENTS, eventCount, recordEvents } from './events';
import { goesOn, play, suggest } from './playout';
import { battle, sideAt } from './state/battle';
import { Request } from './terms';

function noteLineUp(): void {
  if (isLinedUp() || battle.request == Request.TeamPreview) return;
  for (let index = 0; index < 2; index++) {
    const side = sideAt(index);
    for (let position = 0; position < <i32>side.size; position++) {
      const mon = side.member(position);
      if (mon.setSpecies) lineUp(<i32>mon.id - 1, position < battle.width);
    }
  }
}

export function beforeReportedStep(): void {
  noteLineUp();
  recordEvents(true);
}

export function afterReportedStep(): void {
  for (let index = 0; index < eventCount(); index++) {
    read(changetype<BattleEvent>(EVENTS + index * offsetof<BattleEvent>()));
  }
  recordEvents(false);
}

@inline function read(event: BattleEvent): void {
  const pokemon = <u32>event.mon - 1;
  switch (<EventKind>event.kind) {
    case EventKind.Move:
      if (!event.from) count(pokemon, Counted.Used, idOf(event.subject));
      break;
    case EventKind.Damage:
      if (event.hp) break;
      if (event.from) blame(pokemon, Counted.FellToCause, event.from);
      else if (event.other && event.other != event.mon) blame(pokemon, Counted.FellToPokemon, <u32>event.other - 1);
      break;
    case EventKind.Faint:
      countFaint(pokemon);
  }
}

/** The battle of `playOut`, which stays a loop of its own so that it pays nothing for reports. */
export function playOutReported(p1Policy: BuiltInPolicy, p2Policy: BuiltInPolicy, lastTurn: i32): void {
  while (goesOn(lastTurn)) {
    const p1 = suggest(0, p1Policy);
    const p2 = suggest(1, p2Policy);
    beforeReportedStep();
    play(p1, p2);
    afterReportedStep();
  }
}

export function closeReportedBattle(): void {
  noteLineUp();
  countResult(battle.result);
}
