// Moves that leave something on a side or on the field.
import type { Rule } from './rule.ts';

/** The foe's Chansey, with 641 HP, comes in on the turn after the last of `uses`. */
const entryAfter = (uses: number): Rule[2] => [`$ *${uses}, -`, `- *${uses}, switch`];

// prettier-ignore
export const FIELD_RULES: Rule[] = [
  // Screens.
  ['Reflect', 'halves a physical hit', ['$', 'Body Slam'], { user: { lost: 26 } }],
  ['Light Screen', 'halves a special hit', ['$', 'Hyper Voice'], { user: { lost: 42 } }],
  ['Mist', 'keeps stats from being lowered', ['$', 'Growl'], { user: { boosts: {} } }],
  ['Safeguard', 'keeps a status away', ['$', 'Glare'], { user: { status: '' } }],
  ['Reflect, Light Screen, Mist, Safeguard', 'lasts five turns', ['$, - *4'], { side: {} }],
  ['Tailwind', 'doubles Speed', ['Slowbro: $, Tackle', '-, Swift'], { moves: ['Tackle', 'Swift'] }],
  ['Tailwind', 'lasts four turns', ['$, - *3'], { side: {} }],

  // Hazards.
  ['Spikes', 'takes an eighth from whoever enters', entryAfter(1), { foeBench: { lost: 80 } }],
  ['Spikes', 'takes a quarter with three layers', entryAfter(3), { foeBench: { lost: 160 } }],
  ['Toxic Spikes', 'poisons whoever enters', entryAfter(1), { foeBench: { status: 'psn' } }],
  ['Toxic Spikes', 'poisons badly with two layers', entryAfter(2), { foeBench: { status: 'tox' } }],
  ['Stealth Rock', 'takes a quarter from one that is weak to Rock', ['-, switch', '$, -'], { bench: { lost: 100 } }],
  ['Sticky Web', 'slows whoever enters', entryAfter(1), { foeBench: { boosts: { spe: -1 } } }],

  // Weather.
  ['Sandstorm', 'takes a sixteenth each turn, but not from a Rock type', ['Onix: $'], { user: { lost: 0 }, foe: { lost: 25 } }],
  ['Rain Dance', 'makes Water half as strong again', ['$, Water Gun', 'Snorlax: -'], { blows: [48] }],
  ['Sunny Day', 'makes Fire half as strong again', ['$, Ember', 'Snorlax: -'], { blows: [48] }],
  ['Snowscape', 'raises the Defense of an Ice type by half', ['$, Body Slam', 'Glalie: -'], { blows: [59] }],
  ['Sandstorm, Rain Dance, Sunny Day, Snowscape', 'lasts five turns', ['$, - *4'], { weather: '' }],

  // Terrain.
  ['Electric Terrain', 'keeps those on it awake', ['$', 'Spore'], { user: { status: '' } }],
  ['Grassy Terrain', 'heals those on it by a sixteenth', ['$', 'Seismic Toss'], { user: { lost: 79 } }],
  ['Misty Terrain', 'keeps statuses from those on it', ['$', 'Glare'], { user: { status: '' } }],
  ['Psychic Terrain', 'keeps moves with priority from those on it', ['$, -', '-, Quick Attack'], { user: { lost: 0 } }],

  // Rooms.
  ['Trick Room', 'lets the slower move first', ['$, Tackle', '-, Swift'], { moves: ['Swift', 'Tackle'] }],
  ['Wonder Room', 'swaps Defense and Sp. Def', ['$, Tackle', 'Blissey: -'], { blows: [27] }],
  ['Magic Room', 'stops held items', ['@Leftovers: $', 'Seismic Toss'], { user: { lost: 100 } }],
  ['Trick Room, Wonder Room, Magic Room', 'is ended by a second use', ['$ *2'], { field: [] }],
  ['Fairy Lock', 'keeps everyone in for the next turn', ['$'], { user: { canSwitch: false }, foe: { canSwitch: false } }],
];
