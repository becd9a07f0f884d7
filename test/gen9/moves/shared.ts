// Rules that a move has by its data, most of which it shares with a few others.
import { at } from '../effects/stage.ts';
import type { Rule } from './rule.ts';

const WALL = 'Dondozo: -';

// prettier-ignore
export const SHARED_RULES: Rule[] = [
  // What the damage goes by.
  ['Body Press', 'attacks with its user’s Defense', ['Iron Defense, $'], { blows: [205] }],
  ['Foul Play', 'attacks with its target’s Attack', ['-, $', 'Swords Dance, -'], { blows: [171] }],
  ['Psyshock', 'meets Defense, though it is special', ['$', WALL], { strikes: '80 Psychic physical' }],
  ['Psystrike', 'meets Defense, though it is special', ['$', WALL], { strikes: '100 Psychic physical' }],
  ['Secret Sword', 'meets Defense, though it is special', ['$', WALL], { strikes: '85 Fighting physical' }],
  ['Sacred Sword, Darkest Lariat, Chip Away', 'ignores the target’s raised evasion', ['-, $', 'Minimize, -', { acc: at(99) }], { flag: 'success' }],
  ['Sunsteel Strike, Moongeist Beam', 'ignores the target’s ability', ['$', 'Dondozo [Wonder Guard]: -'], { flag: 'success' }],
  ['Frost Breath, Wicked Blow, Surging Strikes, Flower Trick, Storm Throw', 'is always a critical hit', ['$', 'Dondozo [Anger Point]: -'], { foe: { boosts: { atk: 6 } } }],
  ['Guillotine, Horn Drill, Fissure', 'knocks out in one hit', ['$'], { foe: { hp: 0 } }],
  ['Water Shuriken', 'hits two to five times', ['$', 'Snorlax: -', { pick: at(99) }], { blows: { length: 5 } }],
  ['Population Bomb', 'hits up to ten times', ['$', WALL], { blows: { length: 10 } }],
  ['Population Bomb', 'stops at its first miss', ['$', WALL, { acc: [0, 0, 0, at(99)] }], { blows: { length: 1 } }],

  // Whom it reaches.
  ['Hyperspace Hole', 'gets past Protect', ['$', 'Protect'], { flag: 'success' }],
  ['Snipe Shot', 'is not drawn by Follow Me', ['$', 'Snorlax: -', { foeAlly: 'Follow Me' }], { foeAlly: { lost: 0 } }],

  // What it leaves on the target.
  ['Bind, Wrap, Sand Tomb, Magma Storm, Infestation, Thunder Cage, Clamp, Snap Trap', 'keeps its target in', ['$', WALL], { foe: { canSwitch: false } }],
  ['Supersonic, Sweet Kiss, Teeter Dance, Swagger, Flatter', 'confuses its target', ['$', 'Seismic Toss', { chance: 0 }], { user: { lost: 0 } }],
  ['Whirlwind, Roar, Circle Throw, Dragon Tail', 'drags in another foe', ['$'], { foeBench: { pos: 0 } }],
  ['Scald, Steam Eruption, Scorching Sands, Matcha Gotcha', 'thaws its target', ['Ice Beam, $', WALL, { sec: at(5), chance: at(99) }], { foe: { status: '' } }],

  // What it does to its user.
  ['Self-Destruct, Explosion, Memento', 'makes its user faint', ['$', WALL], { user: { hp: 0 } }],
  ['U-turn, Volt Switch, Flip Turn', 'takes its user off the field', ['$'], { bench: { pos: 0 } }],
  ['Supercell Slam', 'costs half the HP if it misses', ['$', '-', { acc: at(99) }], { user: { lost: 170 } }],
  ['Clanging Scales, Scale Shot', 'lowers its user’s Defense once', ['$', WALL, { pick: at(99) }], { user: { boosts: { def: -1 } } }],
  ['Defense Curl', 'doubles a later Rollout', ['$, Rollout', WALL], { blows: [46] }],
  ['Flame Wheel, Sacred Fire, Flare Blitz, Pyro Ball, Sizzly Slide', 'thaws its user', ['-, $', 'Ice Beam, -', { sec: 0, chance: at(99) }], { user: { status: '' } }],
  ['Thrash, Petal Dance, Raging Fury', 'goes on by itself', ['$', WALL], { user: { usable: { length: 1 }, canSwitch: false } }],
  ['Sky Attack, Freeze Shock, Ice Burn', 'charges for a turn', ['$'], { flag: 'charging', foe: { lost: 0 } }],
  ['Blast Burn, Hydro Cannon, Frenzy Plant, Giga Impact, Rock Wrecker, Roar of Time, Prismatic Laser, Meteor Assault, Eternabeam', 'costs the next turn', ['$', WALL], { user: { usable: ['recharge'] } }],
  ['Gigaton Hammer, Blood Moon', 'cannot be chosen twice in a row', ['$', WALL], { user: { usable: ['splash'] } }],
  ['Happy Hour', 'does nothing in battle, and does not fail', ['$'], { flag: 'success' }],

  // Z-moves.
  ['Breakneck Blitz', 'takes its power from the move that it is made of', ['@Normalium Z: Tackle +zmove'], { blows: [129] }],
  ['Guardian of Alola', 'takes three quarters of the HP', ['Tapu Koko @Tapunium Z: Nature’s Madness +zmove'], { foe: { lost: 300 } }],
  ['Genesis Supernova', 'lays Psychic Terrain', ['@Mewnium Z: Psychic +zmove', 'Blissey: -'], { terrain: 'psychicterrain' }],
  ['Splintered Stormshards', 'ends the terrain', ['Lycanroc @Lycanium Z: Grassy Terrain, Stone Edge +zmove', WALL], { terrain: '' }],
  ['Clangorous Soulblaze', 'raises every stat of its user', ['Kommo-o @Kommonium Z: Clanging Scales +zmove', WALL], { user: { boosts: { atk: 1, def: 1, spa: 1, spd: 1, spe: 1 } } }],
  ['Light That Burns the Sky', 'ignores the target’s ability', ['Necrozma-Dusk-Mane @Ultranecrozium Z: Splash +ultra, Photon Geyser +zmove', '[Wonder Guard]: -'], { flag: 'success' }],
  ['Searing Sunraze Smash', 'ignores the target’s ability', ['Solgaleo @Solganium Z: Sunsteel Strike +zmove', '[Wonder Guard]: -'], { flag: 'success' }],
  ['Menacing Moonraze Maelstrom', 'ignores the target’s ability', ['Lunala @Lunalium Z: Moongeist Beam +zmove', '[Wonder Guard]: -'], { flag: 'success' }],
];
