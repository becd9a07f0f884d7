// Grudge: until its user next tries to move, the move that knocks it out loses all its PP.

import { byMove, byVolatile } from '../../causes';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { dropVolatile } from '../../mechanics/volatiles';
import { scratch } from '../../scratch';
import { Flag, Volatile } from '../../terms';

condition(Volatile.Grudge)
  .announced(EventKind.SingleMove)
  .onAttempt((mon) => dropVolatile(mon, Volatile.Grudge))
  .onFaint((mon, attacker) => {
    const slot = attacker.lastMove ? attacker.slotOf(attacker.lastMove) : -1;
    if (slot < 0 || attacker.fainted || scratch.hit.has(Flag.FutureMove)) return;
    attacker.setPp(slot, 0);
    emit(EventKind.Activate, attacker, byVolatile(Volatile.Grudge), byMove(attacker.lastMove));
  });
