// Mega Stones, the Primal orbs and Z-Crystals. What they unlock is in mechanics/unlocks.ts.

import { Item } from '../../data/ids.generated';
import { ITEM_COUNT } from '../../data/sizes.generated';
import { itemData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { item } from '../../hooks/effect';
import { empower } from '../../mechanics/mega-evolution';
import { isMeantFor, unlockOf } from '../../mechanics/unlocks';
import { Mon } from '../../state/mon';
import { ItemFlag } from '../../terms';

export function bindToItsHolders(id: Item): void {
  item(id).onKeepsItem((self, other, held) => isMeantFor(held, self.baseData.family));
}

function revert(self: Mon): void {
  const forme = <i32>unlockOf(self.item, self.baseSpecies).forme;
  if (forme && !self.transformed) empower(self, forme, EventKind.Primal);
}

for (let id = 1; id < ITEM_COUNT; id++) {
  const flags = <i32>itemData(id).flags;
  if (flags & ItemFlag.IsZCrystal) item(id).onKeepsItem(() => true);
  if (flags & (ItemFlag.MegaStone | ItemFlag.IsPrimalOrb)) bindToItsHolders(id);
  if (flags & ItemFlag.IsPrimalOrb) item(id).onSwitchIn(revert, -1);
}
