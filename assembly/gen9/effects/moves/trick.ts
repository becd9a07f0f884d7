// Trick and Switcheroo swap two Pokémon's items, unless both have none or either item is bound to either Pokémon.

import { byItem, byMove } from '../../causes';
import { Ability, Item, Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { isLocked, removeItem, setItem } from '../../mechanics/items';
import { Mon } from '../../state/mon';

function isBoundToEither(id: Item, one: Mon, other: Mon): bool {
  return isLocked(id, one, other) || isLocked(id, other, one);
}

function canTrade(user: Mon, target: Mon): bool {
  const somethingToTrade = (user.item | target.item) != 0;
  return somethingToTrade && !isBoundToEither(user.item, user, target) && !isBoundToEither(target.item, user, target);
}

/** One side of the trade: a Pokémon that gets nothing is shown to have lost what it gave. */
function completeTrade(mon: Mon, given: Item, gained: Item, hit: Hit): void {
  emit(gained ? EventKind.Item : EventKind.EndItem, mon, byItem(gained || given), 0, hit.cause);
  if (gained) setItem(mon, gained);
}

move(Move.Trick)
  .onImmune((user, target) => target.has(Ability.StickyHold))
  .onAttempt((user, target, hit) => {
    if (!canTrade(user, target)) return HitFlag.NoEffect;
    emit(EventKind.Activate, user, byMove(Move.Trick), 0, 0, target);
    const targets = removeItem(target),
      users = removeItem(user);
    completeTrade(target, targets, users, hit);
    completeTrade(user, users, targets, hit);
    return HitFlag.Success;
  });
move(Move.Switcheroo).borrow(move(Move.Trick));
