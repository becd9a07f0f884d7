// Moves that take, swap, destroy, eat or depend on held items.

import { Cause, byItem, byMove, byOther } from '../../causes';
import { Ability, Item, Move } from '../../data/ids.generated';
import { itemData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move, requires } from '../../hooks/move';
import { boostSelf } from '../../mechanics/boosts';
import {
  REFUSED,
  eatBerry,
  eatItem,
  isBerry,
  isLocked,
  putItem,
  recoverItem,
  setItem,
  stealItem,
  takeItem,
} from '../../mechanics/items';
import { X1_5 } from '../../modifiers';
import { reachesBystander } from '../../phases/category2';
import { Lineup, actives, append, first } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { ItemFlag, Other, Stat } from '../../terms';
import { when } from '../idioms';

move(Move.Acrobatics).onBasePower((user, target, hit) => (<i32>hit.power) << (<i32>!user.item));

move(Move.Judgment).onModify((user, target, hit) => {
  const type = itemData(user.liveItem).plateType;
  if (type) hit.type = type;
});

move(Move.Poltergeist)
  .onTry((user, target) => requires(target.item != Item.None))
  .onBeforeHit((user, target, hit) => emit(EventKind.Activate, target, hit.cause, target.itemCause));

function destroy(target: Mon, taker: Mon, hit: Hit): void {
  const lost = takeItem(target, taker);
  if (lost > 0) emit(EventKind.EndItem, target, byItem(lost), 0, hit.cause, hit.user);
}

move(Move.KnockOff)
  .onPower((user, target) => when(target.item != Item.None && !isLocked(target.item, target, target), X1_5))
  .onAfterHit((user, target, hit) => destroy(target, target, hit));

move(Move.CorrosiveGas).onHit((user, target, hit) => destroy(target, user, hit));

move(Move.Thief).onAfterHit((user, target, hit) => {
  if (!user.item && !hit.gem) stealItem(target, user, hit.cause);
});
move(Move.Covet).borrow(move(Move.Thief));

function receive(mon: Mon, gained: Item, lost: Item, cause: Cause): void {
  if (!gained) emit(EventKind.EndItem, mon, byItem(lost), 0, cause);
  else {
    emit(EventKind.Item, mon, byItem(gained), 0, cause);
    setItem(mon, gained);
  }
}

move(Move.Trick)
  .onImmune((user, target) => target.has(Ability.StickyHold))
  .onAttempt((user, target, hit) => {
    const theirs = takeItem(target, user),
      ours = takeItem(user, user);
    if (
      theirs == REFUSED ||
      ours == REFUSED ||
      !(theirs | ours) ||
      isLocked(ours, target, user) ||
      isLocked(theirs, user, target)
    ) {
      if (theirs > 0) putItem(target, theirs);
      if (ours > 0) putItem(user, ours);
      return HitFlag.NoEffect;
    }
    emit(EventKind.Activate, user, byMove(Move.Trick), 0, 0, target);
    receive(target, ours, theirs, hit.cause);
    receive(user, theirs, ours, hit.cause);
    return HitFlag.Success;
  });
move(Move.Switcheroo).borrow(move(Move.Trick));

move(Move.Recycle).onAttempt((user, target, hit) => {
  if (user.item || !user.lastItem) return HitFlag.NoEffect;
  recoverItem(user, user, hit.cause);
  return HitFlag.Success;
});

move(Move.BugBite).onHit((user, target, hit) => {
  const berry = <i32>target.item;
  if (!user.hp || !isBerry(berry) || takeItem(target, user) != berry) return;
  emit(EventKind.EndItem, target, byItem(berry), hit.cause, byOther(Other.StealEat), user);
  eatBerry(user, berry, hit.cause);
});
move(Move.Pluck).borrow(move(Move.BugBite));

move(Move.Incinerate).onHit((user, target, hit) => {
  if (itemData(target.item).flags & (ItemFlag.IsBerry | ItemFlag.IsGem)) destroy(target, user, hit);
});

move(Move.Belch)
  .onUnusable((user) => !user.ateBerry)
  .onTry((user) => requires(user.ateBerry));

move(Move.StuffCheeks)
  .onUnusable((user) => !isBerry(user.item))
  .onTry((user) => requires(isBerry(user.item)))
  .onAttempt((user, target, hit) => {
    if (!boostSelf(user, Stat.Def, 2, hit.cause)) return HitFlag.NoEffect;
    eatItem(user, true);
    return HitFlag.Success;
  });

move(Move.Teatime).onAttempt((user, target, hit) => {
  let guests: Lineup = 0;
  for (let rest = actives(); rest; rest >>= 8) {
    if (reachesBystander(hit, first(rest)) && isBerry(first(rest).item)) guests = append(guests, first(rest));
  }
  emit(EventKind.FieldActivate, NOBODY, hit.cause);
  for (let rest = guests; rest; rest >>= 8) eatItem(first(rest), true);
  return guests ? HitFlag.Success : HitFlag.Idle;
});
