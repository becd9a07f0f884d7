// The move takes its final form and finds its targets, and is announced.

import { Cause, byOther } from '../causes';
import { Type } from '../data/ids.generated';
import { itemData } from '../data/tables.generated';
import { idlePick } from '../draw';
import { CATEGORY_SHIFT, EventKind, MoveMark, TYPE_SHIFT } from '../event-kinds';
import { emit, recording } from '../events';
import { Hit } from '../hit';
import { ConditionHook } from '../hooks/condition';
import { tellConditions } from '../hooks/condition-dispatch';
import { askField } from '../hooks/custom-field';
import { tell, tellEach } from '../hooks/dispatch';
import { item } from '../hooks/effect';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { MoveHook, runMoveHook } from '../hooks/move';
import { cure } from '../mechanics/status';
import { battle } from '../state/battle';
import { foesOf, nth, sizeOf } from '../state/lineup';
import { Mon, bit } from '../state/mon';
import { Field, Flag, ItemFlag, Other, Reach, Status, Volatile } from '../terms';
import { forbidden } from './category0';
import { gatherTargets, noTargetFlag, randomTarget, retarget } from './targets';
import { applyZEffect } from './z-power';

function tellSuppressedItem(user: Mon): void {
  const handler = item(user.item).handler(Hook.MovesSuppressed);
  if (handler) call_indirect<void>(handler, user);
}

@inline function takeFinalForm(user: Mon, hit: Hit): void {
  const reach = hit.reach;
  if (hit.caller) hit.clear(Flag.IgnoreAbility);
  runMoveHook(hit, MoveHook.Modify);
  if (hit.reach != reach) hit.target = randomTarget(user, hit.reach);
  tell(user, Hook.ModifyMove, hit);
  tellConditions(user, ConditionHook.ModifyMove, hit);
  if (battle.has(Field.IonDeluge) && hit.type == Type.Normal) hit.type = <u8>Type.Electric;
  askField(hit, Moment.Form);
  user.lastMoveType = hit.type;
  if (user.differsFromLive && !user.liveItem) tellSuppressedItem(user);
  if (user.status == Status.Frz && hit.has(Flag.Defrost)) cure(user, hit.cause);
  if (itemData(user.liveItem).flags & ItemFlag.IsChoice && !user.is(Volatile.ChoiceLock) && !hit.bounced) {
    user.volatiles |= bit(Volatile.ChoiceLock);
    user.choiceMove = <u16>hit.id;
  }
}

function marksOf(hit: Hit): i32 {
  return (
    select(MoveMark.Spread, 0, hit.targetCount > 1 && !hit.has(Flag.SmartTarget)) |
    select(MoveMark.AtAlly, 0, hit.target.isAllyOf(hit.user)) |
    select(MoveMark.Terastallized, 0, hit.user.tera) |
    ((<i32>hit.category) << CATEGORY_SHIFT) |
    ((<i32>hit.type) << TYPE_SHIFT)
  );
}

/** A move for several foes, for their side or for one that has fallen names any of them. `drawnBy` is the ability that redirected it. */
function announce(hit: Hit, drawnBy: Cause): void {
  const marks = marksOf(hit),
    foes = foesOf(hit.user),
    isForAny =
      (hit.avenges && !hit.targetCount) ||
      (hit.reach == Reach.FoeSide && !hit.bounced) ||
      (marks & MoveMark.Spread && hit.reach != Reach.Allies),
    named =
      isForAny && foes
        ? nth(foes, idlePick(sizeOf(foes)))
        : hit.targetCount && !(marks & MoveMark.Spread) && hit.reach != Reach.FoeSide
          ? hit.strikeAt(0).target
          : hit.target;
  emit(EventKind.Move, hit.user, hit.cause, marks, hit.caller, named);
  if (drawnBy) emit(EventKind.Activate, hit.target, drawnBy);
}

/** Returns false if the move cannot even be tried. */
@hot export function declare(hit: Hit): bool {
  const user = hit.user;
  takeFinalForm(user, hit);
  if (hit.caller && (hit.stopped = <u8>forbidden(user, hit))) return false;
  if (!hit.target.exists) {
    emit(EventKind.Move, user, hit.cause, marksOf(hit), hit.caller);
    if (hit.zBase && hit.isStatus) applyZEffect(hit);
    emit(EventKind.Fail, user, byOther(Other.NoTarget));
    hit.stopped = <u8>noTargetFlag(hit);
    return false;
  }
  const drawnBy = battle.doubles ? retarget(user, hit) : 0;
  gatherTargets(user, hit);
  if (recording) announce(hit, drawnBy);
  if (hit.zBase && hit.isStatus) applyZEffect(hit);
  if (hit.targetCount) hit.focus(1 << (<i32>hit.targetCount - 1));
  tellEach(Hook.Declared, hit);
  return true;
}
