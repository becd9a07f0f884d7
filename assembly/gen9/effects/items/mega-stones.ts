// Mega Stones, the Primal orbs and Z-Crystals. What they unlock is in mechanics/unlocks.ts.

import { Item, Species } from '../../data/ids.generated';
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

export function isAboutToRevert(mon: Mon): bool {
  const holdsOrb = (itemData(mon.item).flags & ItemFlag.IsPrimalOrb) != 0;
  return holdsOrb && !mon.transformed && unlockOf(mon.item, mon.baseSpecies).forme != Species.None;
}

function revert(self: Mon): void {
  if (isAboutToRevert(self)) empower(self, unlockOf(self.item, self.baseSpecies).forme, EventKind.Primal);
}

for (let id = 1; id < ITEM_COUNT; id++) {
  const flags = <i32>itemData(id).flags;
  if (flags & ItemFlag.IsZCrystal) item(id).onKeepsItem(() => true);
  if (flags & (ItemFlag.MegaStone | ItemFlag.IsPrimalOrb)) bindToItsHolders(id);
  if (flags & ItemFlag.IsPrimalOrb) item(id).onSwitchIn(revert, -1);
}
