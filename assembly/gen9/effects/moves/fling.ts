// Fling. The hit's memo is the item, from when it is picked up until it has left the user's hands.

import { asItem } from '../../custom/borrowed';
import { Ability, Item, Move } from '../../data/ids.generated';
import { itemData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { eatBerry, isBerry, isLocked, spendItem } from '../../mechanics/items';
import { Mon } from '../../state/mon';
import { startChewing } from '../abilities/cud-chew';
import { clearDrops, clearMind } from '../items/herbs';

function pickUp(user: Mon, target: Mon, hit: Hit): HitFlag {
  const id = <i32>user.liveItem,
    data = itemData(id);
  // As in Showdown, a Flower Sweet can be thrown but has no power.
  if ((!data.flingPower && asItem(id) != Item.FlowerSweet) || user.has(Ability.Klutz) || isLocked(id, user, user))
    return HitFlag.ConditionNotMet;
  hit.memo = id;
  hit.power = data.flingPower;
  if (data.flingStatus) {
    hit.secondaryChance = 100;
    hit.secondaryStatus = data.flingStatus;
  }
  if (asItem(id) == Item.KingsRock || asItem(id) == Item.RazorFang) hit.flinchChance = 100;
  if (isBerry(id) && user.has(Ability.CudChew)) startChewing(user, id);
  return HitFlag.Success;
}

function land(user: Mon, target: Mon, hit: Hit): void {
  if (isBerry(hit.memo)) eatBerry(target, hit.memo, hit.cause);
  else if (hit.memo == Item.WhiteHerb) clearDrops(target);
  else if (hit.memo == Item.MentalHerb) clearMind(target);
}

/** The item is lost whether or not it hits. */
function letGo(user: Mon, target: Mon, hit: Hit): void {
  if (!hit.memo || !user.hp) return;
  hit.memo = Item.None;
  emit(EventKind.EndItem, user, user.itemCause, 0, hit.cause);
  spendItem(user);
}

move(Move.Fling).onPrepare(pickUp).onHit(land).onAfterHit(letGo).onAfterSubstituteHit(letGo).onAfterMove(letGo);
