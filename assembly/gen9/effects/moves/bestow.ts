import { byItem } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { canTake, isLocked, removeItem, setItem } from '../../mechanics/items';

/** The user hands its item to a target with empty hands. */
move(Move.Bestow).onAttempt((user, target, hit) => {
  const gift = <i32>user.item;
  if (!gift || target.item || isLocked(gift, target, user) || !canTake(user, user)) return HitFlag.NoEffect;
  emit(EventKind.Item, target, byItem(gift), 0, hit.cause, user);
  setItem(target, removeItem(user));
  return HitFlag.Success;
});
