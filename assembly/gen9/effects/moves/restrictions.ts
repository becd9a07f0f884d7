// Moves that limit which moves their target can use. Category 0 stops a move that was chosen before the limit.

import { byMove, byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { itemData, moveData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit, currentHit } from '../../hit';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, worked } from '../../hooks/move';
import { slotsWithFlag, slotsWithPp, spendPp, statusSlots } from '../../mechanics/move-slots';
import { addVolatile, dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Flag, ItemFlag, Volatile } from '../../terms';
import { willMove } from '../../turn/queue';

const ALL_SLOTS = 15;

function hasPpFor(mon: Mon, id: Move): bool {
  return (mon.slotsOf(id) & slotsWithPp(mon)) != 0;
}

function addTurn(mon: Mon, volatile: Volatile, turns: i32): void {
  mon.setTimer(volatile, mon.timer(volatile) + turns);
}

condition(Volatile.Taunt)
  .announced()
  .lasts(3, EndOfTurn.Taunt)
  .onStart((mon) => {
    if (mon.activeTurns && !willMove(mon)) addTurn(mon, Volatile.Taunt, 1);
    return true;
  })
  .onDisableMoves(statusSlots);

condition(Volatile.Encore)
  .announced()
  .notPassed()
  .lasts(3)
  .onStart((mon) => {
    mon.encoreMove = mon.lastMove;
    if (!willMove(mon)) addTurn(mon, Volatile.Encore, 1);
    return hasPpFor(mon, mon.lastMove) && !moveData(mon.lastMove).has(Flag.FailEncore);
  })
  .onResidual(EndOfTurn.Encore, (mon) => {
    if (!hasPpFor(mon, mon.encoreMove)) removeVolatile(mon, Volatile.Encore);
  })
  .onDisableMoves((mon) => (mon.slotsOf(mon.encoreMove) ? ALL_SLOTS & ~mon.slotsOf(mon.encoreMove) : 0));

move(Move.Disable).onCheck((user, target) => worked(target.lastMove != Move.None && target.lastMove != Move.Struggle));

condition(Volatile.Disable)
  .notPassed()
  .lasts(5, EndOfTurn.Disable)
  .onStart((mon, source, cause) => {
    const id = <i32>mon.lastMove;
    if (!id || mon.slotsOf(id) & ~slotsWithPp(mon)) return false;
    if (willMove(mon) || (currentHit.user == mon && !currentHit.external)) addTurn(mon, Volatile.Disable, -1);
    mon.disabledMove = <u16>id;
    emit(EventKind.Start, mon, byVolatile(Volatile.Disable), id, cause, source);
    return true;
  })
  .onEnd((mon) => emit(EventKind.End, mon, byVolatile(Volatile.Disable)))
  .onDisableMoves((mon) => mon.slotsOf(mon.disabledMove));

condition(Volatile.Torment)
  .announced()
  .notPassed()
  .onDisableMoves((mon) => mon.slotsOf(mon.lastMove));
condition(Volatile.Imprison).announced().notPassed();
condition(Volatile.HealBlock)
  .announced()
  .lasts(2, EndOfTurn.HealBlock)
  .onDisableMoves((mon) => slotsWithFlag(mon, Flag.Heal));
condition(Volatile.ThroatChop)
  .announced()
  .lasts(2, EndOfTurn.ThroatChop)
  .onDisableMoves((mon) => slotsWithFlag(mon, Flag.Sound));

move(Move.ThroatChop).onSecondary((user, target, hit) => {
  addVolatile(target, Volatile.ThroatChop, user, hit.cause);
});

condition(Volatile.ChoiceLock)
  .notPassed()
  .onDisableMoves((mon) => {
    const chosen = mon.slotsOf(mon.choiceMove);
    if (!chosen || !(itemData(mon.item).flags & ItemFlag.IsChoice)) dropVolatile(mon, Volatile.ChoiceLock);
    return mon.is(Volatile.ChoiceLock) && mon.liveItem ? ALL_SLOTS & ~chosen : 0;
  });

function drainPp(target: Mon, hit: Hit, amount: i32): bool {
  if (!target.lastMove || !spendPp(target, target.lastMove, amount)) return false;
  emit(EventKind.Activate, target, hit.cause, byMove(target.lastMove));
  return true;
}

move(Move.Spite).onAttempt((user, target, hit) => worked(drainPp(target, hit, 4)));
move(Move.EerieSpell).onSecondary((user, target, hit) => {
  drainPp(target, hit, 3);
});
