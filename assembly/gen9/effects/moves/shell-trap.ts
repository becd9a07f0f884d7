// Shell Trap is set before the turn's moves. It goes off as soon as a foe's physical move hits its user, and not otherwise.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { addVolatile } from '../../mechanics/volatiles';
import { Band } from '../../state/action-kinds';
import { Volatile } from '../../terms';
import { moveToBand, pendingMove, willMove } from '../../turn/queue';

condition(Volatile.ShellTrap)
  .endsWithTurn()
  .announced(EventKind.SingleTurn)
  .onStruck((mon, hit) => {
    if (!hit.isPhysical || hit.user.isAllyOf(mon)) return;
    mon.trapSprung = true;
    if (willMove(mon)) moveToBand(pendingMove(mon), Band.Hurried);
  });

move(Move.ShellTrap)
  .onReady((user) => {
    addVolatile(user, Volatile.ShellTrap);
    user.trapSprung = false;
  })
  .onEarlyTry((user) => (user.is(Volatile.ShellTrap) && user.trapSprung ? HitFlag.Success : HitFlag.TrapNotSprung));
