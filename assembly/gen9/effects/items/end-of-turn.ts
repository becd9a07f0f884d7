// Items that heal or harm the holder at the end of each turn.

import { Item, Type } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { heal, hurt } from '../../mechanics/health';
import { handOver } from '../../mechanics/items';
import { inflict } from '../../mechanics/status';
import { makesContact } from '../../phases/reactions';
import { Mon, NOBODY } from '../../state/mon';
import { Status } from '../../terms';
import { showRipen } from '../abilities/berry-lovers';
import { itemParameter } from '../idioms';

function nourish(self: Mon): void {
  heal(self, self.maxHp / 16, NOBODY, self.itemCause);
}
function sting(self: Mon): void {
  hurt(self, self.maxHp / 8, NOBODY, self.itemCause);
}

item(Item.Leftovers).onResidual(EndOfTurn.Recovery, (self) => {
  showRipen(self);
  nourish(self);
});
item(Item.BlackSludge).onResidual(EndOfTurn.Recovery, (self) =>
  self.hasType(Type.Poison) ? nourish(self) : sting(self),
);

function afflict(self: Mon): void {
  inflict(self, itemParameter(self), self, self.itemCause);
}

item(Item.FlameOrb).withData(Status.Brn).onResidual(EndOfTurn.AbilitiesAndOrbs, afflict);
item(Item.ToxicOrb).withData(Status.Tox).onResidual(EndOfTurn.AbilitiesAndOrbs, afflict);

item(Item.StickyBarb)
  .onResidual(EndOfTurn.AbilitiesAndOrbs, sting)
  .onStruck((self, hit) => {
    // It comes off on an attacker that touches the holder with empty hands.
    if (hit.user != self && !hit.user.item && makesContact(hit)) handOver(self, hit.user, self.itemCause);
  });
