import { UNLOCK_CAPACITY } from '../../../assembly/gen9/state/layout.ts';
import type { Item } from '@pkmn/dex';
import { ItemFlag, Status } from '../../../assembly/gen9/terms.ts';
import { items, moveId, moves, speciesId, typeId } from './dex.ts';
import { actsAs, memberOf, membersSet, sum, type Table } from './table.ts';

interface Unlock {
  name: string;
  item: Item;
  holder: string;
  forme?: string;
  move?: string;
}

const ULTRA_BURSTERS = ['Necrozma-Dusk-Mane', 'Necrozma-Dawn-Wings'];

function unlocksOf(item: Item): Omit<Unlock, 'name' | 'item'>[] {
  if (item.megaStone) return Object.entries(item.megaStone).map(([holder, forme]) => ({ holder, forme }));
  if (item.isPrimalOrb) return item.itemUser!.map((holder) => ({ holder, forme: `${holder}-Primal` }));
  if (typeof item.zMove !== 'string') return [];
  const bursters = item.name === 'Ultranecrozium Z' ? ULTRA_BURSTERS : [];
  return [
    ...item.itemUser!.map((holder) => ({ holder, move: item.zMove as string })),
    ...bursters.map((holder) => ({ holder, forme: 'Necrozma-Ultra' })),
  ];
}

const unlocks = items.flatMap((item) =>
  unlocksOf(item).map((unlock): Unlock => ({ ...unlock, item, name: `${unlock.holder} @ ${item.name}` })),
);

/** What a Mega Stone, a Primal orb or a species' own Z-Crystal gives each of its holders. One item's rows lie together. */
export const unlockTable: Table<Unlock> = {
  name: 'Unlock',
  rows: UNLOCK_CAPACITY,
  entries: unlocks,
  columns: [
    { name: 'item', type: 'u16', value: ({ item }) => items.indexOf(item) + 1 },
    { name: 'holder', type: 'u16', value: ({ holder }) => speciesId(holder) },
    { name: 'forme', type: 'u16', value: ({ forme }) => speciesId(forme) },
    { name: 'zMove', type: 'u16', value: ({ move }) => moveId(move) },
  ],
};

const gemType = ({ isGem, name }: Item): string | undefined => (isGem ? name.split(' ')[0] : undefined);

export const itemTable: Table<Item> = {
  name: 'Item',
  entries: items,
  columns: [
    actsAs(items),
    {
      name: 'flags',
      type: 'u16',
      value: (one) =>
        sum(membersSet(ItemFlag, { ...one, isZCrystal: one.zMove, isMemory: one.onMemory, isDrive: one.onDrive })),
      about: '`ItemFlag` bits.',
    },
    {
      name: 'zMove',
      type: 'u16',
      value: (one) => moveId(one.zMoveFrom ?? moves.find(({ isZ }) => isZ === one.id)?.name),
      about: "The Z-move of a type's crystal, or the move that a species' own crystal turns into one.",
    },
    { name: 'flingPower', type: 'u8', value: (one) => one.fling?.basePower, about: '0 if it cannot be flung.' },
    { name: 'flingStatus', type: 'u8', value: (one) => memberOf(Status, one.fling?.status) },
    { name: 'plateType', type: 'u8', value: (one) => typeId(one.onPlate), about: 'The type that it gives Arceus.' },
    {
      name: 'type',
      type: 'u8',
      value: (one) => typeId(one.onMemory ?? one.onDrive ?? one.naturalGift?.type ?? gemType(one)),
      about: 'Of a Memory, a Drive, a Gem, or the Natural Gift of a Berry.',
    },
    { name: 'giftPower', type: 'u8', value: (one) => one.naturalGift?.basePower },
    {
      name: 'firstUnlock',
      type: 'u8',
      value: (one) => unlocks.findIndex(({ item }) => item === one) + 1,
      about: 'Its first row of `UnlockData`, or 0.',
    },
  ],
};
