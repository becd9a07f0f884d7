// Pursuit catches a foe that is switching out: it strikes first, cannot miss, and has twice the power.

import { byMove } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside } from '../../events';
import { closeHit, openHit } from '../../hit';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { act } from '../../phases/resolve';
import { ActionKind } from '../../state/action-kinds';
import { cancelAction } from '../../state/actions';
import { Mon } from '../../state/mon';
import { Exit, Flag, Volatile } from '../../terms';
import { hastenGimmick } from '../../turn/actions';
import { pendingMove } from '../../turn/queue';
import { doubledIf } from './phrases';

@inline function isFleeing(mon: Mon): bool {
  return mon.leaving || mon.exit != Exit.None;
}

function giveChase(user: Mon, quarry: Mon): void {
  const id = <i32>pendingMove(user).move,
    diverted = user.is(Volatile.Encore) && <i32>user.encoreMove != id;
  if (!id || !user.hp || !quarry.active || diverted) return;
  emitAside(EventKind.Activate, quarry, byMove(Move.Pursuit));
  cancelAction(user, ActionKind.Move);
  hastenGimmick(user);
  // One that runs has given up its Destiny Bond.
  dropVolatile(quarry, Volatile.DestinyBond);
  const hit = openHit(id, user);
  hit.target = quarry;
  act(hit, quarry.slot);
  closeHit();
}

condition(Volatile.Pursuit).endsWithTurn().notPassed().onFoeWithdraws(giveChase);

move(Move.Pursuit)
  .onChosen((user) => {
    addVolatile(user, Volatile.Pursuit);
  })
  .onModify((user, target, hit) => {
    if (!isFleeing(target)) return;
    hit.accuracy = 0;
    hit.set(Flag.TracksTarget);
  })
  .onBasePower((user, target, hit) => doubledIf(isFleeing(target), hit));
