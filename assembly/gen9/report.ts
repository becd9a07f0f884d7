// Reads each step's events into the report on each Pokémon.

import { blame, count, countFaint, countResult, isLinedUp, lineUp } from '../battle/report';
import { Counted, SIDE_STRIDE } from '../battle/report-terms';
import { BuiltInPolicy } from '../battle/results';
import { idOf } from './causes';
import { EventKind } from './event-kinds';
import { BattleEvent, EVENTS, eventCount, recordEvents } from './events';
import { goesOn, play, suggest } from './playout';
import { battle, sideAt } from './state/battle';
import { FIRST_EXTRA_ID, TEAM_SIZE } from './state/layout';
import { Request } from './terms';

/** A Pokémon's number in the report. The engine's ids put those past a side's sixth after all the others. */
function numberOf(id: i32): i32 {
  const isExtra = id >= FIRST_EXTRA_ID;
  const index = id - (isExtra ? FIRST_EXTRA_ID : 1);
  return (index / TEAM_SIZE) * SIDE_STRIDE + (index % TEAM_SIZE) + (isExtra ? TEAM_SIZE : 0);
}

function noteLineUp(): void {
  if (isLinedUp() || battle.request == Request.TeamPreview) return;
  for (let index = 0; index < 2; index++) {
    const side = sideAt(index);
    for (let position = 0; position < <i32>side.size; position++) {
      const mon = side.member(position);
      if (mon.setSpecies) lineUp(numberOf(mon.id), position < battle.width);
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
  switch (<EventKind>event.kind) {
    case EventKind.Move:
      if (!event.from) count(numberOf(event.mon), Counted.Used, idOf(event.subject));
      break;
    case EventKind.Damage:
      if (event.hp) break;
      if (event.from) blame(numberOf(event.mon), Counted.FellToCause, event.from);
      else if (event.other && event.other != event.mon)
        blame(numberOf(event.mon), Counted.FellToPokemon, numberOf(event.other));
      break;
    case EventKind.Faint:
      countFaint(numberOf(event.mon));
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
