// For each item, a battle whose outcome it changes. See stage.ts for the notation.
import { at, LUCKY, type Case } from './stage.ts';

/** A move of each type, a Pokémon weak to it, the items that boost it and the berry that weakens it. */
const BY_TYPE = [
  ['Swift', 'Mew', 'Silk Scarf, Normal Gem', 'Chilan Berry'],
  ['Ember', 'Tropius', 'Charcoal, Flame Plate', 'Occa Berry'],
  ['Water Gun', 'Arcanine', 'Mystic Water, Splash Plate', 'Passho Berry'],
  ['Thunder Shock', 'Milotic', 'Magnet, Zap Plate', 'Wacan Berry'],
  ['Magical Leaf', 'Milotic', 'Miracle Seed, Meadow Plate', 'Rindo Berry'],
  ['Powder Snow', 'Gogoat', 'Never-Melt Ice, Icicle Plate', 'Yache Berry'],
  ['Aura Sphere', 'Snorlax', 'Black Belt, Fist Plate', 'Chople Berry'],
  ['Sludge', 'Tropius', 'Poison Barb, Toxic Plate', 'Kebia Berry'],
  ['Mud Shot', 'Arcanine', 'Soft Sand, Earth Plate', 'Shuca Berry'],
  ['Gust', 'Tropius', 'Sharp Beak, Sky Plate', 'Coba Berry'],
  ['Confusion', 'Weezing', 'Twisted Spoon, Mind Plate', 'Payapa Berry'],
  ['Bug Buzz', 'Mew', 'Silver Powder, Insect Plate', 'Tanga Berry'],
  ['Power Gem', 'Arcanine', 'Hard Stone, Stone Plate', 'Charti Berry'],
  ['Hex', 'Mew', 'Spell Tag, Spooky Plate', 'Kasib Berry'],
  ['Dragon Breath', 'Goodra', 'Dragon Fang, Draco Plate', 'Haban Berry'],
  ['Snarl', 'Mew', 'Black Glasses, Dread Plate', 'Colbur Berry'],
  ['Flash Cannon', 'Clefable', 'Metal Coat, Iron Plate', 'Babiri Berry'],
  ['Fairy Wind', 'Goodra', 'Fairy Feather, Pixie Plate', 'Roseli Berry'],
].flatMap(([move, weak, boosters, berry]): Case[] => [
  [boosters, move],
  [berry, `${weak}: -`, move],
]);

const DAMAGE: Case[] = [
  ['Choice Band, Muscle Band, Life Orb, Punching Glove, Expert Belt, Metronome', 'Thunder Punch *2'],
  ['Choice Specs, Wise Glasses, Throat Spray', 'Hyper Voice'],
  ['Scope Lens, Razor Claw', 'Tackle', '-', { crit: at(10) }],
  ['Loaded Dice', 'Bullet Seed'],
  ["King's Rock, Razor Fang", 'Tackle', 'Tackle', LUCKY],
  ['Assault Vest, Eviolite', 'Chansey: Tackle', 'Surf'],
  ['Focus Sash, Focus Band', 'Pichu: -', 'Hydro Pump', LUCKY],
  ['Float Stone', 'Arcanine: -', 'Low Kick'],
  ['Air Balloon', '-', 'Earth Power, Tackle, Earth Power'],
  ['Iron Ball, Ring Target', 'Tropius: -', 'Earth Power'],
  ['Utility Umbrella', 'Rain Dance', 'Surf'],
];

const SIGNATURE: Case[] = [
  ['Adamant Orb, Adamant Crystal', 'Dialga: Dragon Pulse'],
  ['Lustrous Orb, Lustrous Globe', 'Palkia: Dragon Pulse'],
  ['Griseous Orb, Griseous Core', 'Giratina: Dragon Pulse'],
  ['Soul Dew', 'Latias: Dragon Pulse'],
  ['Light Ball', 'Pikachu: Tackle'],
  ['Wellspring Mask', 'Ogerpon-Wellspring: Tackle'],
  ['Hearthflame Mask', 'Ogerpon-Hearthflame: Tackle'],
  ['Cornerstone Mask', 'Ogerpon-Cornerstone: Tackle'],
  ['Rusted Sword', 'Zacian: Iron Head'],
  ['Rusted Shield', 'Zamazenta: Iron Head'],
  ['Booster Energy', '[Quark Drive]: Tackle'],
];

const ORDER_AND_ACCURACY: Case[] = [
  ['Choice Scarf, Quick Claw', 'Tackle', 'Jolteon: Final Gambit', LUCKY],
  ['Lagging Tail, Power Anklet, Power Band, Power Belt', 'Pain Split', 'Tackle'],
  ['Power Bracer, Power Lens, Power Weight', 'Pain Split', 'Tackle'],
  ['Custap Berry', '- *3, Tackle', 'Jolteon: Super Fang *3, Pain Split'],
  ['Wide Lens, Zoom Lens, Blunder Policy', 'Thunder', 'Jolteon: -', { acc: at(72) }],
  ['Bright Powder', '-', 'Tackle', { acc: at(95) }],
  ['Micle Berry', '- *3, Thunder', 'Super Fang *3', { acc: at(72) }],
  ['Power Herb', 'Solar Beam'],
];

const BERRIES: Case[] = [
  ['Oran Berry, Sitrus Berry, Figy Berry, Wiki Berry, Mago Berry, Aguav Berry, Iapapa Berry', '-', 'Super Fang *3'],
  ['Figy Berry', '(Modest): - *3, Tackle', 'Super Fang *3', { ...LUCKY, pick: at(99) }],
  ['Liechi Berry, Ganlon Berry, Petaya Berry, Apicot Berry, Salac Berry, Starf Berry', '-', 'Super Fang *3'],
  ['Lansat Berry', '- *3, Tackle', 'Super Fang *3', { crit: at(40) }],
  ['Cheri Berry, Lum Berry', '-', 'Glare'],
  ['Chesto Berry', '-', 'Spore'],
  ['Pecha Berry', '-', 'Toxic'],
  ['Rawst Berry', '-', 'Will-O-Wisp'],
  ['Aspear Berry', '-', 'Ice Beam', { sec: 0 }],
  ['Persim Berry, Lum Berry', '-, Tackle', 'Confuse Ray', { ...LUCKY, pick: at(99) }],
  ['Leppa Berry', 'Revival Blessing'],
  ['Enigma Berry, Kee Berry, Jaboca Berry', '-', 'Bite'],
  ['Maranga Berry, Rowap Berry', '-', 'Swift'],
];

const REACTION: Case[] = [
  ['Absorb Bulb, Luminous Moss', '-', 'Water Gun'],
  ['Cell Battery', '-', 'Spark'],
  ['Snowball', '-', 'Ice Shard'],
  ['Weakness Policy, Rocky Helmet, Eject Button, Red Card, Sticky Barb', '-', 'Bite'],
  ['White Herb, Eject Pack, Clear Amulet', '-', 'Growl'],
  ['Mirror Herb', '-', 'Swords Dance'],
  ['Mental Herb', '-', 'Taunt'],
  ['Adrenaline Orb', '-', '[Intimidate]: -'],
  ['Destiny Knot', 'Blissey: -', 'Attract, Tackle', LUCKY],
  ['Electric Seed', 'Electric Terrain'],
  ['Grassy Seed', 'Grassy Terrain'],
  ['Misty Seed', 'Misty Terrain'],
  ['Psychic Seed', 'Psychic Terrain'],
  ['Room Service', 'Trick Room'],
];

const LASTING: Case[] = [
  ['Leftovers, Black Sludge, Shell Bell, Big Root', '-, Giga Drain', 'Super Fang'],
  ['Flame Orb, Toxic Orb', '-'],
  ['Damp Rock', 'Rain Dance, - *5'],
  ['Heat Rock', 'Sunny Day, - *5'],
  ['Smooth Rock', 'Sandstorm, - *5'],
  ['Icy Rock', 'Snowscape, - *5'],
  ['Terrain Extender', 'Misty Terrain, - *5'],
  ['Light Clay', 'Reflect, - *5'],
  ['Binding Band, Grip Claw', 'Wrap, - *5'],
];

const PROTECTION: Case[] = [
  ['Ability Shield', '-', 'Worry Seed'],
  ['Covert Cloak', '-', 'Nuzzle'],
  ['Safety Goggles', '-', 'Spore'],
  ['Protective Pads', 'Tackle', '[Rough Skin]: -'],
  ['Shed Shell', '-', 'Mean Look'],
  ['Heavy-Duty Boots', 'switch', 'Spikes', { bench: '-, return' }],
];

export const ITEM_CASES = [
  BY_TYPE,
  DAMAGE,
  SIGNATURE,
  ORDER_AND_ACCURACY,
  BERRIES,
  REACTION,
  LASTING,
  PROTECTION,
].flat();

/** In battle these are only something to throw or to lose. */
export const INERT_ITEMS = {
  'catches Pokémon':
    'Beast Ball, Dive Ball, Dream Ball, Dusk Ball, Fast Ball, Friend Ball, Great Ball, Heal Ball, Heavy Ball, ' +
    'Level Ball, Love Ball, Lure Ball, Luxury Ball, Master Ball, Moon Ball, Nest Ball, Net Ball, Poke Ball, ' +
    'Premier Ball, Quick Ball, Repeat Ball, Safari Ball, Sport Ball, Timer Ball, Ultra Ball',
  'evolves a Pokémon':
    'Auspicious Armor, Berry Sweet, Chipped Pot, Clover Sweet, Cracked Pot, Dawn Stone, Dragon Scale, Dubious Disc, ' +
    'Dusk Stone, Electirizer, Fire Stone, Flower Sweet, Galarica Cuff, Galarica Wreath, Ice Stone, Leaf Stone, ' +
    'Love Sweet, Magmarizer, Malicious Armor, Masterpiece Teacup, Metal Alloy, Moon Stone, Oval Stone, Prism Scale, ' +
    'Protector, Reaper Cloth, Ribbon Sweet, Shiny Stone, Star Sweet, Strawberry Sweet, Sun Stone, Sweet Apple, ' +
    'Syrupy Apple, Tart Apple, Thunder Stone, Unremarkable Teacup, Up-Grade, Water Stone',
  'trains a Pokémon between battles':
    'Bottle Cap, Gold Bottle Cap, Grepa Berry, Hondew Berry, Kelpsy Berry, Pomeg Berry, Qualot Berry, Tamato Berry',
  'is only for selling': 'Big Nugget, Pretty Feather, Rare Bone',
};
