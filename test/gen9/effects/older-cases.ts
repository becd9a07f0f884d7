// The items of the National Dex, and the abilities that came with Pokémon Champions.
import { dex, OLDER } from '../showdown/teams.ts';
import { at, type Case } from './stage.ts';

/** Every Mega Stone and Z-Crystal counts, whichever game it is from. */
export const OLDER_ITEMS = dex.items
  .all()
  .filter((item) => OLDER.items.includes(item) || (item.megaStone && item.isNonstandard !== 'CAP'));

const PLAIN_MOVES = dex.moves
  .all()
  .filter(
    (move) =>
      !move.isNonstandard &&
      move.basePower &&
      move.accuracy === 100 &&
      move.target === 'normal' &&
      !move.onTry &&
      !move.onTryMove &&
      !move.onModifyType,
  );
export const attackOf = (type: string): string => PLAIN_MOVES.find((move) => move.type === type)!.name;

function caseFromData({
  name,
  megaStone,
  itemUser,
  zMove,
  zMoveFrom,
  zMoveType,
  isGem,
  onMemory,
  onDrive,
  naturalGift,
}: (typeof OLDER_ITEMS)[number]): Case[] {
  if (megaStone) return [[name, `${Object.keys(megaStone)[0]}: Splash +mega, Tackle`]];
  if (name === 'Ultranecrozium Z')
    return [[name, 'Necrozma-Dusk-Mane: Splash +ultra, Photon Geyser +zmove', 'Blissey: -']];
  if (zMoveFrom) return [[name, `${itemUser![0]}: ${zMoveFrom} +zmove`, 'Dondozo: -']];
  if (zMove) return [[name, `${attackOf(zMoveType!)} +zmove`, 'Dondozo: -']];
  if (isGem) return [[name, attackOf(name.split(' ')[0])]];
  if (onMemory) return [[name, 'Multi-Attack', onMemory === 'Fighting' ? 'Snorlax: -' : 'Dusclops: -']];
  if (onDrive) return [[name, 'Techno Blast', 'Gengar: -']];
  return naturalGift ? [[name, 'Natural Gift']] : [];
}

export const OLDER_ITEM_CASES: Case[] = [
  ...OLDER_ITEMS.flatMap(caseFromData),
  ['Blue Orb', 'Kyogre: -'],
  ['Red Orb', 'Groudon: -'],
  ['Berry Juice', '- *2', 'Seismic Toss *2'],
  ['Deep Sea Scale', 'Clamperl: -', 'Swift'],
  ['Deep Sea Tooth', 'Clamperl: Swift'],
  ['Thick Club', 'Marowak: Tackle'],
  ['Metal Powder', 'Ditto: -', 'Tackle'],
  ['Quick Powder', 'Ditto: Pain Split', 'Tackle'],
  ['Leek', 'Farfetch’d: Slash', '-', { crit: at(90) }],
  ['Lucky Punch', 'Chansey: Slash', '-', { crit: at(90) }],
  ['Full Incense, Macho Brace', 'Pain Split', 'Tackle'],
  ['Lax Incense', '-', 'Tackle', { acc: at(95) }],
  ['Odd Incense', 'Confusion'],
  ['Rock Incense', 'Power Gem'],
  ['Rose Incense', 'Magical Leaf'],
  ['Sea Incense, Wave Incense', 'Surf'],
];

export const INERT_OLDER_ITEMS = {
  'is revived as a Pokémon': OLDER_ITEMS.flatMap(({ name }) => (/Fossil|Amber/.test(name) ? name : [])).join(', '),
  'evolves a Pokémon': 'Sachet, Whipped Dream',
};

export const CHAMPIONS_ABILITY_CASES: Case[] = [
  ['Dragonize', 'Tackle'],
  ['Eelevate', '-', 'Mud Shot'],
  ['Eelevate', 'Sheer Cold'],
  ['Fire Mane', 'Ember'],
  ['Mega Sol', 'Solar Beam'],
  ['Mega Sol', 'Weather Ball'],
  ['Piercing Drill', 'Tackle', 'Protect'],
  ['Spicy Spray', '-', 'Swift'],
];
