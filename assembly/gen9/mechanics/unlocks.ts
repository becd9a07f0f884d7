// What a Mega Stone, a Primal orb or a Z-Crystal gives its holder. Klutz and Magic Room do not stop any of them.

import { Item, Move, Species } from '../data/ids.generated';
import { itemData, moveData, speciesData, UnlockData, unlockData } from '../data/tables.generated';
import { Mon } from '../state/mon';
import { Category, ItemFlag, SpeciesFlag } from '../terms';

/** True only of a Pokémon that may Mega Evolve or use a Z-move, or that is in such a forme, which is rare. */
@inline export function mayBeEmpowered(mon: Mon): bool {
  const held = (<i32>itemData(mon.item).flags) & (ItemFlag.MegaStone | ItemFlag.IsZCrystal);
  return (held | ((<i32>mon.baseData.flags) & (SpeciesFlag.Empowered | SpeciesFlag.MegaEvolvesByMove))) != 0;
}

/** Row 0, which is empty, if the item is not for this species. */
export function unlockOf(held: Item, holder: Species): UnlockData {
  const first = <i32>itemData(held).firstUnlock;
  for (let row = first; row && unlockData(row).item == unlockData(first).item; row++) {
    if (<i32>unlockData(row).holder == holder) return unlockData(row);
  }
  return unlockData(0);
}

/** The species that an item Mega Evolves into this forme, or 0. */
export function megaEvolvesFrom(forme: Species, held: Item): Species {
  const first = itemData(held).flags & ItemFlag.MegaStone ? <i32>itemData(held).firstUnlock : 0;
  for (let row = first; row && unlockData(row).item == unlockData(first).item; row++) {
    if (<i32>unlockData(row).forme == forme) return unlockData(row).holder;
  }
  return Species.None;
}

/** Whether some forme of a family has a use for the item. */
export function isMeantFor(held: Item, family: Species): bool {
  return <i32>speciesData(unlockData(itemData(held).firstUnlock).holder).family == family;
}

/** The Z-move that a Pokémon's crystal makes of a move, or 0. A status move stays itself. */
export function zMoveOf(mon: Mon, id: Move): Move {
  const crystal = itemData(mon.item),
    data = moveData(id);
  if (crystal.firstUnlock) return data.actsAs == crystal.zMove ? unlockOf(mon.item, mon.species).zMove : Move.None;
  if (!crystal.zMove || data.type != moveData(crystal.zMove).type) return Move.None;
  return data.category == Category.Status ? id : data.zPower ? crystal.zMove : Move.None;
}
