// Items that heal or harm the holder at the end of each turn.

import { Item, Type } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { heal, hurt } from '../../mechanics/health';
import { setItem, takeItem } from '../../mechanics/items';
import { inflict } from '../../mechanics/status';
import { makesContact } from '../../phases/reactions';
import { Mon, NOBODY } from '../../state/mon';
import { Status } from '../../terms';
import { itemParameter } from '../idioms';

function nourish(self: Mon): void {
  heal(self, self.maxHp / 16, NOBODY, self.itemCause);
}
function sting(self: Mon): void {
  hurt(self, self.maxHp / 8, NOBODY, self.itemCause);
}

item(Item.Leftovers).onResidual(nourish, 5, 4);
item(Item.BlackSludge).onResidual((self) => (self.hasType(Type.Poison) ? nourish(self) : sting(self)), 5, 4);

function afflict(self: Mon): void {
  inflict(self, itemParameter(self), self, self.itemCause);
}

item(Item.FlameOrb).withData(Status.Brn).onResidual(afflict, 28, 3);
item(Item.ToxicOrb).withData(Status.Tox).onResidual(afflict, 28, 3);

item(Item.StickyBarb)
  .onResidual(sting, 28, 3)
  .onStruck((self, hit) => {
    if (hit.user != self && !hit.user.item && makesContact(hit) && takeItem(self, self) > 0)
      setItem(hit.user, Item.StickyBarb);
  });
