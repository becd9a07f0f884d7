// The move takes its final form and finds its targets, and is announced.

import { byOther, idOf, isMove } from '../causes';
import { asItem } from '../custom/borrowed';
import { Ability, Item } from '../data/ids.generated';
import { itemData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit, recording } from '../events';
import { Hit } from '../hit';
import { tell } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, runMoveHook } from '../hooks/move';
import { spendPp } from '../mechanics/move-slots';
import { cure } from '../mechanics/status';
import { battle, monAt } from '../state/battle';
import { Mon, bit } from '../state/mon';
import { Flag, ItemFlag, Other, Reach, Status, Volatile } from '../terms';
import { forbidden } from './category0';
import { gatherTargets, isForField, noTargetFlag, randomTarget, retarget } from './targets';

@inline function takeFinalForm(user: Mon, hit: Hit): void {
  const reach = hit.reach;
  if (hit.caller) hit.clear(Flag.IgnoreAbility);
  runMoveHook(hit, MoveHook.Modify);
  if (hit.reach != reach) hit.target = randomTarget(user, hit.reach);
  tell(user, Hook.ModifyMove, hit);
  user.lastMoveType = hit.type;
  // A Metronome stops for good if its holder moves while it is suppressed.
  if (!user.liveItem && asItem(user.item) == Item.Metronome) user.itemState = 0;
  if (user.status == Status.Frz && hit.has(Flag.Defrost)) cure(user, hit.cause);
  if (itemData(user.liveItem).flags & ItemFlag.IsChoice && !user.is(Volatile.ChoiceLock) && !hit.bounced) {
    user.volatiles |= bit(Volatile.ChoiceLock);
    user.choiceMove = <u16>hit.id;
  }
}

function presses(foe: Mon, hit: Hit): bool {
  if (!foe.has(Ability.Pressure) || !foe.hp) return false;
  if (hit.has(Flag.MustPressure) || hit.reach == Reach.All) return true;
  for (let i = 0; i < <i32>hit.targetCount && !isForField(hit.reach); i++)
    if (hit.strikeAt(i).target == foe) return true;
  return false;
}

/** A calling move pays for the one that it calls. */
@inline function payPressure(user: Mon, hit: Hit): void {
  const foe = monAt(((<i32>user.sideIndex) ^ 1) * 2);
  if ((!foe.has(Ability.Pressure) && !foe.ally.has(Ability.Pressure)) || (hit.caller && !isMove(hit.caller))) return;
  const extra = <i32>presses(foe, hit) + <i32>presses(foe.ally, hit);
  if (extra) spendPp(user, hit.caller ? idOf(hit.caller) : hit.id, extra);
}

/** Returns false if the move cannot even be tried. */
export function declare(hit: Hit): bool {
  const user = hit.user;
  takeFinalForm(user, hit);
  if (hit.caller && (hit.stopped = <u8>forbidden(user, hit))) return false;
  if (!hit.target.exists) {
    emit(EventKind.Move, user, hit.cause, 0, hit.caller);
    emit(EventKind.Fail, user, byOther(Other.NoTarget));
    hit.stopped = <u8>noTargetFlag(hit);
    return false;
  }
  if (battle.doubles) retarget(user, hit);
  gatherTargets(user, hit);
  if (recording) {
    const spread = hit.targetCount > 1 && !hit.has(Flag.SmartTarget);
    emit(
      EventKind.Move,
      user,
      hit.cause,
      <i32>spread,
      hit.caller,
      hit.targetCount && !spread ? hit.strikeAt(0).target : hit.target,
    );
  }
  if (hit.targetCount) hit.focus(1 << (<i32>hit.targetCount - 1));
  payPressure(user, hit);
  return true;
}
