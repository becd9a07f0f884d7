// Moves that change who acts next.

import { asMove } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Flag, Volatile } from '../../terms';
import { Band } from '../../turn/action-kinds';
import { actionAt, enqueueMove, moveToBand, pendingMove } from '../../turn/queue';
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

function canRepeat(mon: Mon, id: Move): bool {
  const data = moveData(id),
    slot = mon.slotOf(id);
  if (!id || data.has(Flag.FailInstruct) || data.has(Flag.Charge) || data.has(Flag.Recharge)) return false;
  return !mon.is(Volatile.BeakBlast) && !mon.is(Volatile.FocusPunch) && (slot < 0 || mon.pp(slot) > 0);
}

/** As in Showdown, Instruct only readies these moves again. */
function isReadiedFirst(id: Move): bool {
  return asMove(id) == Move.Counter || asMove(id) == Move.MirrorCoat || asMove(id) == Move.ChillyReception;
}

move(Move.Instruct).onAttempt((user, target, hit) => {
  if (!canRepeat(target, target.lastMove)) return HitFlag.NoEffect;
  emit(EventKind.SingleTurn, target, hit.cause, 0, 0, user);
  if (!isReadiedFirst(target.lastMove)) moveToBand(enqueueMove(target, target.lastMove, target.lastAim), Band.Hurried);
  return HitFlag.Success;
});

move(Move.Round)
  .onPrepare((user, target, hit) => {
    let next = 0;
    while (next < <i32>battle.queueLength && asMove(actionAt(next).move) != Move.Round) next++;
    if (next < <i32>battle.queueLength) moveToBand(actionAt(next), Band.Hurried, hit.cause);
    return HitFlag.Success;
  })
  .onBasePower((user, target, hit) => doubledIf(hit.caller == hit.cause, hit));
