// Minimize, Glaive Rush and Lock-On leave a Pokémon open to moves that then cannot miss, as Toxic from a Poison type cannot.

import { byVolatile } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside } from '../../events';
import { condition } from '../../hooks/condition';
import { UNERRING, move, worked } from '../../hooks/move';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { X2 } from '../../modifiers';
import { Flag, Volatile } from '../../terms';
import { when } from '../idioms';
import { showMove } from './phrases';

condition(Volatile.Minimize)
  .notPassed()
  .onExposes((mon, hit) => hit.has(Flag.Minimize))
  .onDamageTaken((mon, hit) => when(hit.has(Flag.Minimize), X2));

condition(Volatile.GlaiveRush)
  .notPassed()
  .onStart((mon) => {
    emitAside(EventKind.SingleMove, mon, byVolatile(Volatile.GlaiveRush));
    return true;
  })
  .onExposes(() => true)
  .onDamageTaken(() => X2)
  .onAttempt((mon) => dropVolatile(mon, Volatile.GlaiveRush));

condition(Volatile.LockOn)
  .notPassed()
  .lasts(2)
  .onSureToHit((mon, target) => mon.lockOnTarget == target.id);
move(Move.LockOn)
  .onCheck((user) => worked(!user.is(Volatile.LockOn)))
  .onHit((user, target, hit) => {
    addVolatile(user, Volatile.LockOn);
    user.lockOnTarget = target.id;
    showMove(user, hit, target);
  });
move(Move.MindReader).borrow(move(Move.LockOn));

move(Move.Toxic).onAccuracy((user, target, hit) => (user.hasType(Type.Poison) ? UNERRING : <i32>hit.accuracy));
