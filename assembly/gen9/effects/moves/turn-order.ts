// After You, Quash and Round, which change who acts next.

import { asMove } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { Band } from '../../state/action-kinds';
import { Action, actionAt } from '../../state/actions';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { moveToBand, pendingMove } from '../../turn/queue';
import { doubledIf, showMove } from './phrases';

function reorder(target: Mon, hit: Hit, band: Band): HitFlag {
  const action = pendingMove(target);
  if (!battle.doubles || !action.exists) return HitFlag.NoEffect;
  moveToBand(action, band);
  showMove(target, hit);
  return HitFlag.Success;
}

move(Move.AfterYou).onAttempt((user, target, hit) => reorder(target, hit, Band.Hurried));
move(Move.Quash).onAttempt((user, target, hit) => reorder(target, hit, Band.Quashed));

@inline function joinsRound(action: Action): bool {
  return asMove(action.move) == Move.Round && !action.zPowered;
}

move(Move.Round)
  .onPrepare((user, target, hit) => {
    let next = 0;
    while (next < <i32>battle.queueLength && !joinsRound(actionAt(next))) next++;
    if (next < <i32>battle.queueLength) moveToBand(actionAt(next), Band.Hurried, hit.cause);
    return HitFlag.Success;
  })
  .onBasePower((user, target, hit) => doubledIf(hit.caller == hit.cause, hit));
