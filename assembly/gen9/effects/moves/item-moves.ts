// Moves that depend on a held item, or bring one back.

import { Item, Move } from '../../data/ids.generated';
import { itemData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { move, requires } from '../../hooks/move';
import { recoverItem, stealItem } from '../../mechanics/items';

move(Move.Acrobatics).onBasePower((user, target, hit) => (<i32>hit.power) << (<i32>!user.item));

move(Move.Judgment).onModify((user, target, hit) => {
  const held = itemData(user.liveItem);
  if (held.plateType && !held.zMove) hit.type = held.plateType;
});

move(Move.Poltergeist)
  .onTry((user, target) => requires(target.item != Item.None))
  .onBeforeHit((user, target, hit) => emit(EventKind.Activate, target, hit.cause, target.itemCause));

move(Move.Thief).onAfterHit((user, target, hit) => {
  if (!user.item && !hit.gem) stealItem(target, user, hit.cause);
});
move(Move.Covet).borrow(move(Move.Thief));

move(Move.Recycle).onAttempt((user, target, hit) => {
  if (user.item || !user.lastItem) return HitFlag.NoEffect;
  recoverItem(user, user, hit.cause);
  return HitFlag.Success;
});
