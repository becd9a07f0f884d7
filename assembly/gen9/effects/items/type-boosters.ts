// Items that strengthen moves of one type.

import { Item, Species, Type } from '../../data/ids.generated';
import { ITEM_COUNT } from '../../data/sizes.generated';
import { itemData } from '../../data/tables.generated';
import { Hit } from '../../hit';
import { Effect, item } from '../../hooks/effect';
import { useItem } from '../../mechanics/items';
import { X1, X1_2 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { Flag, ItemFlag } from '../../terms';
import { itemParameter, when } from '../idioms';
import { eitherIs } from './signature';

function boosts(id: Item, type: Type): Effect {
  return item(id)
    .withData(type)
    .onPower((self, hit) => when(<i32>hit.type == itemParameter(self), X1_2));
}

boosts(Item.BlackBelt, Type.Fighting);
boosts(Item.BlackGlasses, Type.Dark);
boosts(Item.Charcoal, Type.Fire);
boosts(Item.DragonFang, Type.Dragon);
boosts(Item.FairyFeather, Type.Fairy);
boosts(Item.HardStone, Type.Rock);
boosts(Item.Magnet, Type.Electric);
boosts(Item.MetalCoat, Type.Steel);
boosts(Item.MiracleSeed, Type.Grass);
boosts(Item.MysticWater, Type.Water);
boosts(Item.NeverMeltIce, Type.Ice);
boosts(Item.PoisonBarb, Type.Poison);
boosts(Item.SharpBeak, Type.Flying);
boosts(Item.SilkScarf, Type.Normal);
boosts(Item.SilverPowder, Type.Bug);
boosts(Item.SoftSand, Type.Ground);
boosts(Item.SpellTag, Type.Ghost);
boosts(Item.TwistedSpoon, Type.Psychic);
boosts(Item.OddIncense, Type.Psychic);
boosts(Item.RockIncense, Type.Rock);
boosts(Item.RoseIncense, Type.Grass);
boosts(Item.SeaIncense, Type.Water);
boosts(Item.WaveIncense, Type.Water);

// A bow adds its tenth ahead of every modifier, and rounds down.
item(Item.PinkBow).onPower((self, hit) => {
  if (hit.type == Type.Normal) hit.basePower = (hit.basePower * 11) / 10;
  return X1;
});
item(Item.PolkadotBow).borrow(item(Item.PinkBow));

for (let id = 1; id < ITEM_COUNT; id++) {
  const type = itemData(id).plateType;
  if (type && !itemData(id).zMove) boosts(id, type).onKeepsItem((self, other) => eitherIs(self, other, Species.Arceus));
  if (itemData(id).flags & ItemFlag.IsGem) item(id).onBeforeHit(spendGem);
}

/** A Pledge spends no Gem. */
function spendGem(self: Mon, hit: Hit): void {
  const fits = hit.type == itemData(self.liveItem).type && !hit.has(Flag.PledgeCombo);
  if (fits && !hit.isStatus && hit.target != self && useItem(self)) hit.gem = true;
}
