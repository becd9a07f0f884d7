// Encore. A move chosen before it took hold is replaced as its turn comes, in turn/actions.ts.

import { Item, Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { GameRule } from '../../game-rules';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { slotsWithPp } from '../../mechanics/move-slots';
import { removeVolatile } from '../../mechanics/volatiles';
import { randomTarget } from '../../phases/targets';
import { NO_AIM, cancelActions } from '../../state/actions';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Flag, Reach, Volatile } from '../../terms';
import { queueChosenMove } from '../../turn/actions';
import { moveToBand, pendingMove, willMove } from '../../turn/queue';
import { ALL_SLOTS, startCounting } from './restrictions';

function hasPpFor(mon: Mon, id: Move): bool {
  return (mon.slotsOf(id) & slotsWithPp(mon)) != 0;
}

/** A move that has to be aimed is aimed now, so that Fly or Instruct returns to the same Pokémon. */
function drawAim(mon: Mon, reach: Reach): i32 {
  const isAimed = reach == Reach.Normal || reach == Reach.Any || reach == Reach.AdjacentFoe;
  return isAimed && battle.doubles ? <i32>randomTarget(mon, reach).slot : NO_AIM;
}

/** The move takes the place of the one chosen at once, and so goes by its own priority. */
function requeue(mon: Mon, id: Move): void {
  const chosen = pendingMove(mon),
    band = <i32>chosen.band;
  if (!chosen.exists || <i32>chosen.move == id) return;
  cancelActions(mon);
  moveToBand(queueChosenMove(mon, id, drawAim(mon, moveData(id).reach)), band);
}

// Encore holds its target to its last move for three turns, or until that has no PP.
condition(Volatile.Encore)
  .announced()
  .notPassed()
  .lasts(3)
  .onStart((mon) => {
    const id = mon.lastPlainMove;
    if (!hasPpFor(mon, id) || moveData(id).has(Flag.FailEncore)) return false;
    mon.encoreMove = <u16>id;
    startCounting(mon, Volatile.Encore, 3, willMove(mon));
    if (battle.plays(GameRule.EncoreRequeuesMove) && !mon.holds(Item.MentalHerb)) requeue(mon, id);
    return true;
  })
  .onResidual(EndOfTurn.Encore, (mon) => {
    if (!hasPpFor(mon, mon.encoreMove)) removeVolatile(mon, Volatile.Encore);
  })
  .onDisableMoves((mon) => (mon.slotsOf(mon.encoreMove) ? ALL_SLOTS & ~mon.slotsOf(mon.encoreMove) : 0));
