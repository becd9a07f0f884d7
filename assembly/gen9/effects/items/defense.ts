// Items that protect the holder.

import { Item } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { item } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';
import { hurt } from '../../mechanics/health';
import { afterItemUsed, putItem, useItem } from '../../mechanics/items';
import { statusSlots } from '../../mechanics/move-slots';
import { X1_5 } from '../../modifiers';
import { makesContact } from '../../phases/reactions';
import { EVERY_STAT } from '../../stages';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Field, SpeciesFlag, Stat } from '../../terms';
import { activate, isDefending, isPowderOn, isUnhurt, itemActs, when } from '../idioms';

const X0_9 = 3686;

item(Item.AssaultVest)
  .onDefense((self, hit) => when(isDefending(hit, Stat.Spd), X1_5))
  .onDisableMoves(statusSlots);
item(Item.Eviolite).onDefense((self) => when((self.baseData.flags & SpeciesFlag.NotFullyEvolved) != 0, X1_5));
item(Item.BrightPowder).onEvasion(() => X0_9);
item(Item.LaxIncense).borrow(item(Item.BrightPowder));
item(Item.ClearAmulet).onGuardsStats((self, target) => (target == self ? EVERY_STAT : 0));
item(Item.SafetyGoggles)
  .grants(Trait.IgnoresPowder)
  .grants(Trait.IgnoresSand)
  .grants(Trait.IgnoresHail)
  .onImmune((self, hit) => (isPowderOn(self, hit) ? HitFlag.ItemImmunity : HitFlag.Success));
item(Item.FloatStone).onWeight((self, weight) => weight / 2);

item(Item.FocusSash).onEndure((self, hit) => {
  const damage = hit.strike.damage;
  return damage >= self.hp && isUnhurt(self) && useItem(self) ? self.hp - 1 : damage;
});

item(Item.FocusBand).onEndure((self, hit) => {
  if (hit.strike.damage < self.hp || !itemActs(self, 1, 10)) return hit.strike.damage;
  activate(self, self.itemCause);
  return self.hp - 1;
});

/** A popped balloon cannot be recycled. */
function pop(self: Mon, _hit: Hit): void {
  emit(EventKind.EndItem, self, self.itemCause);
  putItem(self, Item.None);
  afterItemUsed(self);
}

item(Item.AirBalloon)
  .grants(Trait.Floats)
  .onArrival((self) => {
    if (self.liveItem && !battle.has(Field.Gravity)) emit(EventKind.Item, self, self.itemCause);
  })
  .onHitTaken(pop)
  .onSubstituteHit(pop);

item(Item.RockyHelmet).onHitTaken((self, hit) => {
  if (makesContact(hit)) hurt(hit.user, hit.user.maxHp / 6, self, self.itemCause);
}, 2);
