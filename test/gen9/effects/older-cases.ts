// The items of the National Dex, and the abilities that came with Pokémon Champions.
import { ITEM_NAMES } from '../../../js/gen9/data/names.generated.ts';
import { dex } from '../showdown/teams.ts';
import { at, LUCKY, type Case } from './stage.ts';

/** Every item that the engine has and Scarlet and Violet do not, whichever game it is from. */
export const OLDER_ITEMS = ITEM_NAMES.slice(1)
  .map((name) => dex.items.get(name))
  .filter(({ isNonstandard }) => isNonstandard);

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
  gen,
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
  // Gold and Silver's Berries are shown at their own work.
  return naturalGift && gen > 2 ? [[name, 'Natural Gift']] : [];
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
  ['Mail', '-', '@Leftovers: Trick'],
  ['Stick', 'Farfetch’d: Slash', '-', { crit: at(90) }],
  ['Berry, Gold Berry', '- *2', 'Seismic Toss *2'],
  ['Berserk Gene', '-'],
  ['Bitter Berry', '- *2', 'Confuse Ray, -', { chance: 0 }],
  ['Burnt Berry', '-', 'Ice Beam', LUCKY],
  ['Ice Berry', '-', 'Will-O-Wisp'],
  ['Mint Berry', '-', 'Spore'],
  ['PRZ Cure Berry, Miracle Berry', '-', 'Glare'],
  ['PSN Cure Berry', '-', 'Toxic'],
  ['Mystery Berry', 'Hydro Pump *2', 'Spite *2'],
  ['Pink Bow, Polkadot Bow', 'Tackle'],
];

const namesLike = (pattern: RegExp): string =>
  OLDER_ITEMS.flatMap(({ name }) => (pattern.test(name) ? name : [])).join(', ');

export const INERT_OLDER_ITEMS = {
  'is revived as a Pokémon': namesLike(/Fossil|Amber/),
  'catches a Pokémon': namesLike(/ Ball$/),
  'teaches a move': namesLike(/^TR\d/),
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
