// Status moves with rules of their own.
import { at, LUCKY } from '../effects/stage.ts';
import type { Rule } from './rule.ts';

const FAILS = { flag: 'conditionNotMet' };
const NO_EFFECT = { flag: 'noEffect' };
const WORKS = { flag: 'success' };
const DOUBLES = { ally: '-' };
/** Leaves the user 41 HP by its fourth turn. */
const BEATING = 'Seismic Toss *3, -';

// prettier-ignore
export const STATUS_MOVE_RULES: Rule[] = [
  // Protection.
  ['Protect, Detect', 'blocks a move', ['$', 'Seismic Toss'], { user: { lost: 0 } }],
  ['Protect, Detect, Endure', 'seldom works twice in a row', ['$ *2'], FAILS],
  ['Endure', 'leaves its user 1 HP', ['$', 'Sheer Cold'], { user: { hp: 1 } }],
  ['Spiky Shield', 'takes an eighth of the HP of whoever touches it', ['$', 'Tackle'], { foe: { lost: 50 } }],
  ['Baneful Bunker', 'poisons whoever touches it', ['$', 'Tackle'], { foe: { status: 'psn' } }],
  ['Burning Bulwark', 'burns whoever touches it', ['$', 'Tackle'], { foe: { status: 'brn' } }],
  ['Silk Trap', 'slows whoever touches it', ['$', 'Tackle'], { foe: { boosts: { spe: -1 } } }],
  ['Burning Bulwark, Silk Trap', 'lets status moves through', ['$', 'Growl'], { user: { boosts: { atk: -1 } } }],
  ['Wide Guard', 'keeps spread moves from its side', ['$', 'Swift', DOUBLES], { user: { lost: 0 }, ally: { lost: 0 } }],
  ['Quick Guard', 'keeps moves with priority from its side', ['$', 'Quick Attack'], { user: { lost: 0 } }],
  ['Substitute', 'costs a quarter of the HP, and takes the hit', ['$', 'Seismic Toss'], { user: { lost: 85 } }],
  ['Aurora Veil', 'fails without snow', ['$'], FAILS],

  // Healing.
  ['Moonlight, Morning Sun, Synthesis', 'heals two thirds in the sun', ['- *2, Sunny Day, $', BEATING], { user: { hp: 41 + 227 } }],
  ['Moonlight, Morning Sun, Synthesis', 'heals a quarter in rain', ['- *2, Rain Dance, $', BEATING], { user: { hp: 41 + 85 } }],
  ['Shore Up', 'heals two thirds in sand', ['[Overcoat]: - *2, Sandstorm, $', BEATING], { user: { hp: 41 + 227 } }],
  ['Heal Pulse', 'heals the target by half', ['Seismic Toss *3, $'], { foe: { hp: 101 + 201 } }],
  ['Floral Healing', 'heals two thirds on Grassy Terrain', ['Seismic Toss *3, Grassy Terrain, $', '[Levitate]: -'], { foe: { hp: 101 + 267 } }],
  ['Jungle Healing, Lunar Blessing', 'heals a quarter, and cures', ['- *2, $', 'Seismic Toss, Thunder Wave, -'], { user: { lost: 15, status: '' } }],
  ['Take Heart', 'cures, and raises both special stats', ['-, $', 'Toxic, -'], { user: { status: '', boosts: { spa: 1, spd: 1 } } }],
  ['Heal Bell', 'cures the whole team', ['switch, -, $', 'Thunder Wave, -', { bench: '-, return' }], { bench: { status: '' } }],
  ['Strength Sap', 'heals by the target’s Attack, and lowers it', ['- *3, $', BEATING], { user: { hp: 41 + 166 }, foe: { boosts: { atk: -1 } } }],
  ['Pain Split', 'shares the HP evenly', ['- *3, $', BEATING], { user: { hp: 221 }, foe: { hp: 221 } }],
  ['Rest', 'heals in full, and sleeps', ['- *3, $', BEATING], { user: { lost: 0, status: 'slp' } }],
  ['Rest', 'fails at full HP', ['$'], { flag: 'cannotRest' }],
  ['Wish', 'heals half at the end of the next turn', ['- *2, $, -', BEATING], { user: { hp: 41 + 170 } }],
  ['Swallow', 'heals half for two Stockpiles', ['-, Stockpile *2, $', BEATING], { user: { hp: 41 + 170, boosts: {} } }],
  ['Roost', 'grounds its user for the turn', ['Corviknight: -, $', 'Slowbro: Seismic Toss, Sand Tomb'], { user: { canSwitch: false } }],
  ['Aqua Ring, Ingrain', 'heals a sixteenth each turn', ['$', 'Seismic Toss'], { user: { lost: 79 } }],
  ['Healing Wish, Lunar Dance', 'faints to heal the one who follows', ['switch, -, $', 'Seismic Toss, -', { bench: '-, return' }], { user: { hp: 0 }, bench: { lost: 0 } }],
  ['Revival Blessing', 'brings a fainted member back with half its HP', ['-, $', '-', { ally: 'Memento, -' }], { ally: { hp: 325 } }],

  // Stats.
  ['Belly Drum', 'trades half the HP for the most Attack', ['$'], { user: { lost: 170, boosts: { atk: 6 } } }],
  ['Fillet Away', 'trades half the HP for three stats', ['$'], { user: { lost: 170, boosts: { atk: 2, spa: 2, spe: 2 } } }],
  ['Clangorous Soul', 'trades a third of the HP for every stat', ['$'], { user: { lost: 112, boosts: { atk: 1, spe: 1 } } }],
  ['No Retreat', 'works once, and traps its user', ['$ *2'], { ...FAILS, user: { canSwitch: false, boosts: { atk: 1 } } }],
  ['Growth', 'does twice as much in the sun', ['Sunny Day, $'], { user: { boosts: { atk: 2, spa: 2 } } }],
  ['Acupressure', 'raises one stat by two', ['$', '-', { pick: at(99) }], { user: { boosts: { evasion: 2 } } }],
  ['Stockpile', 'works three times', ['$ *4'], { ...FAILS, user: { boosts: { def: 3, spd: 3 } } }],
  ['Stuff Cheeks', 'raises Defense by two, and eats the Berry', ['@Salac Berry: $'], { user: { item: '', boosts: { def: 2, spe: 1 } } }],
  ['Stuff Cheeks', 'keeps the Berry if Defense cannot rise', ['@Salac Berry: Cotton Guard *2, $'], { ...NO_EFFECT, user: { item: 'salacberry' } }],
  ['Curse', 'trades Speed for Attack and Defense', ['$'], { user: { lost: 0, boosts: { atk: 1, def: 1, spe: -1 } } }],
  ['Curse', 'costs a Ghost half its HP, and the target a quarter each turn', ['Gengar: $'], { user: { lost: 130 }, foe: { lost: 100 } }],
  ['Haze', 'clears everyone’s stages', ['Agility, $', 'Amnesia, -'], { user: { boosts: {} }, foe: { boosts: {} } }],
  ['Topsy-Turvy', 'inverts the target’s stages', ['-, $', 'Amnesia, -'], { foe: { boosts: { spd: -2 } } }],
  ['Psych Up', 'copies the target’s stages', ['-, $', 'Amnesia, -'], { user: { boosts: { spd: 2 } } }],
  ['Power Swap', 'swaps the attacking stages', ['-, $', 'Calm Mind, -'], { user: { boosts: { spa: 1 } }, foe: { boosts: { spd: 1 } } }],
  ['Guard Swap', 'swaps the defending stages', ['-, $', 'Calm Mind, -'], { user: { boosts: { spd: 1 } }, foe: { boosts: { spa: 1 } } }],
  ['Heart Swap', 'swaps every stage', ['-, $', 'Calm Mind, -'], { user: { boosts: { spa: 1, spd: 1 } }, foe: { boosts: {} } }],
  ['Power Split', 'averages the attacking stats', ['$, Pound'], { blows: [45] }],
  ['Guard Split', 'averages the defending stats', ['$, Pound'], { blows: [42] }],
  ['Power Trick', 'swaps Attack and Defense', ['Chesnaught: $, Pound'], { blows: [62] }],
  ['Speed Swap', 'swaps the Speeds', ['$, Growl'], { moves: ['Splash', 'Growl'] }],
  ['Focus Energy', 'makes critical hits likelier', ['$, Pound', '-', { crit: at(40) }], { blows: [78] }],
  ['Charge', 'doubles the next Electric move', ['$, Thunder Shock', 'Mew: -'], { blows: [69] }],
  ['Lock-On', 'makes the next move sure to hit', ['$, Zap Cannon', '-', { acc: at(99) }], WORKS],
  ['Minimize', 'lays its user open to Body Slam', ['$', 'Body Slam', { acc: at(99) }], { user: { lost: 104 } }],

  // Abilities and types.
  ['Skill Swap', 'swaps the abilities', ['$', '[Guts]: -'], { user: { ability: 'guts' }, foe: { ability: 'runaway' } }],
  ['Role Play', 'copies the target’s ability', ['$', '[Guts]: -'], { user: { ability: 'guts' } }],
  ['Doodle', 'copies the target’s ability to both allies', ['$', '[Guts]: -', DOUBLES], { user: { ability: 'guts' }, ally: { ability: 'guts' } }],
  ['Entrainment', 'gives the target its user’s ability', ['[Guts]: $'], { foe: { ability: 'guts' } }],
  ['Simple Beam', 'gives the target Simple', ['$'], { foe: { ability: 'simple' } }],
  ['Worry Seed', 'gives the target Insomnia, which wakes it', ['Spore, $', '-', { pick: at(99) }], { foe: { ability: 'insomnia', status: '' } }],
  ['Gastro Acid', 'suppresses the target’s ability', ['$, Mud-Slap', '[Levitate]: -'], WORKS],
  ['Transform', 'copies the target, with 5 PP a move', ['$'], { user: { species: 'vaporeon', pp: [5] } }],
  ['Soak', 'makes the target Water', ['$', 'Gengar: -'], { foe: { types: ['Water'] } }],
  ['Magic Powder', 'makes the target Psychic', ['$'], { foe: { types: ['Psychic'] } }],
  ["Forest's Curse", 'adds Grass to the target’s types', ['$'], { foe: { types: ['Water', 'Grass'] } }],
  ['Conversion', 'takes the type of its user’s first move', ['Ember, $'], { user: { types: ['Fire'] } }],
  ['Conversion 2', 'takes a type that resists the target’s last move', ['-, $', 'Twister, -', { pick: at(99) }], { user: { types: ['Steel'] } }],
  ['Reflect Type', 'copies the target’s types', ['$', 'Gengar: -'], { user: { types: ['Ghost', 'Poison'] } }],
  ['Tar Shot', 'doubles Fire’s effectiveness', ['$, Ember', 'Mew: -'], { blows: [70] }],

  // Items.
  ['Trick, Switcheroo', 'swaps the items', ['@Magnet: $', '@Charcoal: -'], { user: { item: 'charcoal' }, foe: { item: 'magnet' } }],
  ['Trick, Switcheroo', 'fails if an item is bound to either', ['@Zap Plate: $', 'Arceus @Charcoal: -'], { ...NO_EFFECT, user: { item: 'zapplate' } }],
  ['Corrosive Gas', 'destroys the target’s item', ['$', '@Charcoal: -'], { foe: { item: '' } }],
  ['Recycle', 'brings back the item last used up', ['@Charcoal: Fling, $'], { user: { item: 'charcoal' } }],
  ['Teatime', 'makes everyone eat their Berries', ['@Salac Berry: $', '@Ganlon Berry: -'], { user: { boosts: { spe: 1 } }, foe: { boosts: { def: 1 } } }],

  // Other moves.
  ['Metronome', 'uses some other move', ['$'], { moves: ['Metronome', 'Pound', 'Splash'] }],
  ['Copycat', 'uses the last move that anyone used', ['Snorlax: $', 'Seismic Toss'], { blows: [100] }],
  ['Sleep Talk', 'uses another of its user’s moves in sleep', ['Seismic Toss, $', 'Spore, -'], { blows: [100] }],
  ['Mimic, Sketch', 'learns the target’s last move in its own place', ['Snorlax: $', 'Growl'], { user: { usable: ['growl', 'splash'] } }],
  ['Instruct', 'makes the target repeat its last move', ['Snorlax: $', 'Seismic Toss'], { user: { lost: 200 } }],
  ['Taunt', 'rules out status moves', ['$'], { foe: { usable: ['struggle'] } }],
  ['Encore', 'rules out all but the last move', ['-, $', 'Growl, -'], { foe: { usable: ['growl'] } }],
  ['Disable, Torment', 'rules out the last move', ['Snorlax: $', 'Growl'], { foe: { usable: ['splash'] } }],
  ['Imprison', 'rules out the moves that its user knows', ['$', 'Growl'], { foe: { usable: ['growl'] } }],
  ['Spite', 'takes 4 PP from the target’s last move', ['Snorlax: $'], { foe: { pp: [59] } }],
  ['Splash, Celebrate', 'does nothing', ['$'], { ...WORKS, foe: { lost: 0 } }],

  // Afflictions.
  ['Toxic', 'cannot miss from a Poison type', ['Gengar: $', '-', { acc: at(99) }], WORKS],
  ['Attract', 'does not affect a target of no gender', ['$', 'Mew: -'], { flag: 'moveImmunity' }],
  ['Leech Seed', 'drains an eighth each turn', ['$', 'Seismic Toss'], { user: { lost: 50 }, foe: { lost: 50 } }],
  ['Leech Seed', 'does not affect a Grass type', ['$', 'Gogoat: -'], { flag: 'moveImmunity' }],
  ['Confuse Ray', 'may make the target hit itself', ['$', '-', LUCKY], { moves: ['Confuse Ray'] }],
  ['Yawn', 'brings sleep at the end of the next turn', ['$, -'], { foe: { status: 'slp' } }],
  ['Dark Void', 'fails for anyone but Darkrai', ['$'], FAILS],
  ['Perish Song', 'knocks out all who hear it after three more turns', ['$, - *3'], { user: { hp: 0 }, foe: { hp: 0 } }],
  ['Destiny Bond', 'takes down whoever knocks its user out', ['$', 'Sheer Cold'], { user: { hp: 0 }, foe: { hp: 0 } }],
  ['Destiny Bond', 'fails twice in a row', ['$ *2'], FAILS],
  ['Mean Look, Block', 'keeps the target from switching', ['$'], { foe: { canSwitch: false } }],

  // The field.
  ['Defog', 'clears hazards from both sides, and the target’s screens', ['Spikes, -, $', 'Spikes, Reflect, -'], { side: {}, foeSide: {} }],
  ['Tidy Up', 'clears hazards, and raises Attack and Speed', ['-, $', 'Spikes, -'], { side: {}, user: { boosts: { atk: 1, spe: 1 } } }],
  ['Court Change', 'swaps the sides’ conditions', ['-, $', 'Spikes, -'], { side: {}, foeSide: { spikes: 1 } }],
  ['Gravity', 'brings a flying target down', ['Snorlax: $', 'Fly'], { foe: { canSwitch: true } }],
  ['Magnet Rise', 'lifts its user above Ground moves', ['$', 'Earthquake'], { user: { lost: 0 } }],

  // Leaving.
  ['Teleport', 'switches its user out', ['$'], { bench: { pos: 0 } }],
  ['Chilly Reception', 'brings snow, and switches its user out', ['$'], { weather: 'snowscape', bench: { pos: 0 } }],
  ['Baton Pass', 'hands over the stages', ['Agility, $'], { bench: { boosts: { spe: 2 } } }],
  ['Shed Tail', 'costs half the HP, and hands over a substitute', ['$', 'Seismic Toss'], { user: { lost: 171 }, bench: { pos: 0, lost: 0 } }],
  ['Parting Shot', 'leaves only if it lowers a stat', ['$', '[Clear Body]: -'], { user: { pos: 0 } }],

  // Doubles.
  ['Follow Me, Rage Powder', 'draws the foes’ moves', ['-', 'Seismic Toss', { ally: '$' }], { user: { lost: 0 }, ally: { lost: 100 } }],
  ['Helping Hand', 'makes the ally’s move half as strong again', ['Pound', '-', { ally: '$ >ally' }], { blows: [78] }],
  ['Helping Hand, Aromatic Mist', 'has nothing to do in singles', ['$'], NO_EFFECT],
  ['Dragon Cheer', 'makes a Dragon’s critical hits likelier', ['Goodra: -, Pound', '-', { ally: '$ >ally, -', crit: at(40) }], { blows: [78] }],
  ['Ally Switch', 'changes places with the ally', ['$', '-', DOUBLES], { user: { pos: 1 }, ally: { pos: 0 } }],
  ['Magnetic Flux', 'raises the defences of allies with Plus or Minus', ['$', '-', { ally: '[Plus]: -' }], { user: { boosts: {} }, ally: { boosts: { def: 1, spd: 1 } } }],
  ['After You', 'makes the target go next', ['$ >ally', '-', { ally: 'Growl' }], { moves: ['After You', 'Growl', 'Splash', 'Splash'] }],
  ['Quash', 'makes the target go last', ['$', 'Growl', DOUBLES], { moves: ['Quash', 'Splash', 'Splash', 'Growl'] }],
];
