// Knock Off, Corrosive Gas and Incinerate destroy the target's item.

import { byItem } from '../../causes';
import { Move } from '../../data/ids.generated';
import { itemData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { canTake, clings, removeItem } from '../../mechanics/items';
import { X1_5 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { ItemFlag } from '../../terms';
import { when } from '../idioms';

function destroyItem(target: Mon, hit: Hit): void {
  emit(EventKind.EndItem, target, byItem(removeItem(target)), 0, hit.cause, hit.user);
}

/** Nobody is to get the item, so it matters only whether it is bound to its holder. */
function hasLooseItem(mon: Mon): bool {
  return canTake(mon, mon);
}

move(Move.KnockOff)
  .onPower((user, target) => when(hasLooseItem(target), X1_5))
  .onAfterHit((user, target, hit) => {
    if (target.item && !clings(target, user) && hasLooseItem(target)) destroyItem(target, hit);
  });

move(Move.CorrosiveGas).onHit((user, target, hit) => {
  if (canTake(target, user)) destroyItem(target, hit);
});

move(Move.Incinerate).onHit((user, target, hit) => {
  const flammable = (itemData(target.item).flags & (ItemFlag.IsBerry | ItemFlag.IsGem)) != 0;
  if (flammable && canTake(target, user)) destroyItem(target, hit);
});
