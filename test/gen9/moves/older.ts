// The moves of the National Dex that have rules of their own.
import { at, LUCKY } from '../effects/stage.ts';
import type { Rule } from './rule.ts';

const FAILS = { flag: 'conditionNotMet' };
const NO_EFFECT = { flag: 'noEffect' };
const WORKS = { flag: 'success' };
const DOUBLES = { ally: '-' };
const UNLUCKY = { acc: at(99) };
const HIDDEN_TYPES =
  'Bug Dark Dragon Electric Fighting Fire Flying Ghost Grass Ground Ice Poison Psychic Rock Steel Water'.split(' ');
const UNHURT = { user: { lost: 0 } };

// prettier-ignore
export const OLDER_MOVE_RULES: Rule[] = [
  // Power and type.
  ['Hidden Power', 'is Dark with every IV at 31', ['$'], { strikes: '60 Dark' }],
  ['Dragon Ascent', 'does not let Rayquaza Mega Evolve unless the format does', ['Rayquaza: $ +mega'], { user: { species: 'rayquaza' } }],
  ...HIDDEN_TYPES.map((type): Rule => [`Hidden Power ${type}`, 'has the type that it names', ['$'], { strikes: `60 ${type}` }]),
  ['Return, Pika Papow, Veevee Volley', 'has 102 power at full happiness', ['$'], { strikes: '102' }],
  ['Frustration', 'has 1 power at full happiness', ['$'], { strikes: '1' }],
  ['Bolt Beak, Fishious Rend', 'doubles before the target has moved', ['$', 'Snorlax: -'], { strikes: '170' }],
  ['Bolt Beak, Fishious Rend', 'does not double afterwards', ['Slowbro: $', 'Snorlax: Quick Attack'], { strikes: '85' }],
  ['Revenge', 'doubles after the target’s hit', ['$', 'Tackle'], { strikes: '120' }],
  ['Punishment', 'gains 20 power for each raised stage of the target', ['-, $', 'Agility, -'], { strikes: '100' }],
  ['Wring Out', 'has 120 power against full HP', ['$'], { strikes: '120' }],
  ['Trump Card', 'has 50 power with 3 PP left', ['$ *2', 'Blissey: -'], { strikes: '50' }],
  ['Magnitude', 'can have 150 power', ['$', '-', { chance: at(97) }], { strikes: '150' }],
  ['Magnitude', 'reaches a Pokémon underground', ['-, $', 'Dig *2'], WORKS],
  ['Ice Ball', 'doubles with each hit', ['$ *3', 'Dondozo: -'], { strikes: '120' }],
  ['Smelling Salts', 'doubles on paralysis, and cures it', ['Glare, $'], { strikes: '140', foe: { status: '' } }],
  ['Wake-Up Slap', 'doubles on sleep, and ends it', ['Spore, $', '-', { pick: at(99) }], { strikes: '140', foe: { status: '' } }],
  ['Natural Gift', 'takes its power and type from a Berry, which is lost', ['@Liechi Berry: $'], { strikes: '100 Grass', user: { item: '' } }],
  ['Natural Gift', 'fails without a Berry', ['$'], FAILS],
  ['Multi-Attack', 'has the type of a Memory', ['@Fire Memory: $'], { strikes: '120 Fire' }],
  ['Techno Blast', 'has the type of a Drive', ['@Chill Drive: $'], { strikes: '120 Ice' }],
  ['Synchronoise', 'affects only a target that shares a type', ['$'], { flag: 'moveImmunity' }],
  ['Nihil Light', 'hits a Fairy type', ['$', 'Clefable: -'], WORKS],
  ['Sonic Boom', 'takes 20 HP', ['$'], { blows: [20] }],
  ['Dragon Rage', 'takes 40 HP', ['$'], { blows: [40] }],
  ['Psywave', 'takes from half to one and a half times its user’s level', ['$', '-', { pick: at(99.9) }], { blows: [150] }],
  ['Nature\'s Madness', 'takes half the HP left', ['$ *2'], { blows: [100] }],

  // Timing.
  ['Pursuit', 'strikes a foe as it switches, with twice the power', ['$', 'switch'], { foe: { lost: 103 } }],
  ['Pursuit', 'strikes a foe as it pivots out', ['Slowbro: $', 'U-turn'], { foe: { lost: 82 } }],
  ['Bide', 'returns twice the damage of two turns', ['$ *3', 'Seismic Toss, Dragon Rage, -'], { blows: [280] }],
  ['Bide', 'fails if its user was not hurt', ['$ *3'], FAILS],
  ['Rage', 'raises Attack with each hit taken', ['$', 'Double Hit'], { user: { boosts: { atk: 2 } } }],
  ['Shell Trap', 'goes off after a physical hit', ['$', 'Tackle'], WORKS],
  ['Shell Trap', 'fails after a special hit', ['$', 'Swift'], { flag: 'trapNotSprung' }],
  ['Razor Wind, Geomancy', 'charges first', ['$'], { flag: 'charging' }],
  ['Skull Bash', 'raises Defense as it charges', ['$'], { flag: 'charging', user: { boosts: { def: 1 } } }],
  ['Sky Drop', 'keeps its target from moving', ['$', 'Swords Dance'], { foe: { boosts: {}, canSwitch: false } }],
  ['Sky Drop', 'strikes on its second turn', ['$ *2'], { blows: { length: 1 } }],
  ['Sky Drop', 'cannot lift 200 kg', ['$', 'Snorlax: -'], { flag: 'tooHeavy' }],
  ['Sky Drop', 'does not hurt a Flying type', ['$ *2', 'Tropius: -'], { foe: { lost: 0 } }],
  ['Sky Drop', 'counts its first turn towards a Metronome', ['@Metronome: $ *2'], WORKS],
  ['Sky Uppercut', 'reaches a Pokémon in the sky', ['-, $', 'Fly *2'], WORKS],

  // Costs and after-effects.
  ['Mind Blown', 'costs half its user’s HP', ['$'], { user: { lost: 171 } }],
  ['Mind Blown', 'is stopped by Damp, at no cost', ['$', '[Damp]: -'], { flag: 'cancelledByAbility', ...UNHURT }],
  ['Jump Kick', 'costs half its user’s HP if it misses', ['$', '-', UNLUCKY], { user: { lost: 170 } }],
  ['Anchor Shot, Thousand Waves, Spider Web', 'keeps its target in', ['$'], { foe: { canSwitch: false } }],
  ['Thousand Arrows', 'hits a Flying type for neutral damage, and grounds it', ['$, Mud Shot', 'Tropius: -'], WORKS],
  ['Core Enforcer', 'suppresses the ability of a target that has moved', ['Slowbro: $, Mud Shot', '[Levitate]: -'], WORKS],
  ['Flame Burst', 'splashes the target’s ally', ['$', '-', DOUBLES], { foeAlly: { lost: 20 } }],
  ['Spectral Thief', 'steals raised stages', ['-, $', 'Swords Dance, -'], { user: { boosts: { atk: 2 } }, foe: { boosts: {} } }],
  ['Secret Power', 'may bring sleep on Grassy Terrain', ['Grassy Terrain, $', '-', { ...LUCKY, pick: at(99) }], { foe: { status: 'slp' } }],
  ['Plasma Fists, Ion Deluge', 'makes Normal moves Electric for the turn', ['Garchomp: $', 'Tackle'], UNHURT],
  ['Burn Up', 'costs its user the Fire type', ['Charizard: $'], { user: { types: ['???', 'Flying'] } }],
  ['Corrosive Gas', 'destroys its targets’ items', ['$', '@Leftovers: -'], { foe: { item: '' } }],
  ['Baddy Bad', 'sets Reflect', ['$'], { side: { reflect: 1 } }],
  ['Glitzy Glow', 'sets Light Screen', ['$'], { side: { lightscreen: 1 } }],
  ['Sappy Seed', 'seeds its target', ['-, $', 'Seismic Toss, -'], { user: { lost: 50 } }],
  ['Freezy Frost', 'resets every stat stage', ['Agility, $'], { user: { boosts: {} } }],

  // Moves that use other moves.
  ['Nature Power', 'is Tri Attack on bare ground', ['$'], { moves: ['Nature Power', 'Tri Attack', 'Splash'] }],
  ...Object.entries({ Electric: 'Thunderbolt', Grassy: 'Energy Ball', Misty: 'Moonblast', Psychic: 'Psychic' }).map(([terrain, move]): Rule =>
    [move, `is what Nature Power uses on ${terrain} Terrain`, [`${terrain} Terrain, Nature Power`], { moves: ['Nature Power', move, 'Splash'] }]),
  ['Assist', 'uses a move of the team’s', ['$', '-', { bench: 'Agility' }], { user: { boosts: { spe: 2 } } }],
  ['Mirror Move', 'uses the target’s last move on it', ['-, $', 'Seismic Toss, -'], { blows: [100] }],
  ['Me First', 'uses the attack that the target chose', ['$', 'Seismic Toss'], { blows: [100] }],
  ['Me First', 'fails against a status move', ['$'], NO_EFFECT],
  ['Snatch', 'steals a move that would help its user', ['$', 'Swords Dance'], { user: { boosts: { atk: 2 } }, foe: { boosts: {} } }],
  ['Magic Coat', 'sends a status move back', ['$', 'Growl'], { user: { boosts: {} }, foe: { boosts: { atk: -1 } } }],

  // Protection.
  ['King\'s Shield', 'lowers the Attack of whoever touches it', ['$', 'Tackle'], { ...UNHURT, foe: { boosts: { atk: -1 } } }],
  ['King\'s Shield', 'turns Aegislash back to its Shield Forme', ['Aegislash [Stance Change]: Tackle, $'], { user: { species: 'aegislash' } }],
  ['Obstruct', 'harshly lowers the Defense of whoever touches it', ['$', 'Tackle'], { ...UNHURT, foe: { boosts: { def: -2 } } }],
  ['King\'s Shield, Obstruct, Mat Block', 'lets status moves through', ['$', 'Growl'], { user: { boosts: { atk: -1 } } }],
  ['Mat Block', 'keeps attacks from its side', ['$', 'Swift', DOUBLES], { ...UNHURT, ally: { lost: 0 } }],
  ['Mat Block', 'works only on its user’s first turn', ['-, $'], FAILS],
  ['Crafty Shield', 'keeps status moves from its side', ['$', 'Growl'], { user: { boosts: {} } }],
  ['Lucky Chant', 'prevents critical hits', ['$', 'Frost Breath'], { user: { lost: 56 } }],
  ['Mud Sport', 'weakens Electric moves to a third', ['$, Thunderbolt'], { blows: [56] }],
  ['Water Sport', 'weakens Fire moves to a third', ['$, Flamethrower'], { blows: [14] }],
  ['Powder', 'blows up a Fire move in its user’s face', ['$', 'Ember'], { ...UNHURT, foe: { lost: 100 } }],
  ['Spotlight', 'draws moves to its target', ['$ >ally', 'Seismic Toss', DOUBLES], { ...UNHURT, ally: { lost: 100 } }],

  // Healing and cures.
  ['Aromatherapy, Sparkly Swirl, Refresh', 'cures its user', ['-, $', 'Glare, -'], { user: { status: '' } }],
  ['Purify', 'cures its target, and heals its user by half', ['Glare, -, $', 'Seismic Toss *2, -'], { user: { lost: 29 }, foe: { status: '' } }],
  ['Psycho Shift', 'hands over its user’s status', ['-, $', 'Glare, -'], { user: { status: '' }, foe: { status: 'par' } }],
  ['Heal Block', 'rules out healing for five turns', ['$, - *2', 'Recover'], { foe: { usable: ['splash'] } }],

  // Conditions.
  ['Hail', 'hurts all but Ice types', ['$', 'Lapras: -'], { user: { lost: 21 }, foe: { lost: 0 } }],
  ['Nightmare', 'takes a quarter of a sleeper’s HP each turn', ['Spore, $', '-', { pick: at(99) }], { foe: { lost: 100 } }],
  ['Nightmare', 'fails on a target that is awake', ['$'], NO_EFFECT],
  ['Octolock', 'traps its target and wears its defenses down', ['$'], { foe: { canSwitch: false, boosts: { def: -1, spd: -1 } } }],
  ['Embargo', 'stops its target’s item', ['Seismic Toss, $', '@Leftovers: -'], { foe: { lost: 75 } }],
  ['Electrify', 'makes the target’s move Electric', ['Garchomp: $', 'Surf'], UNHURT],
  ['Foresight, Odor Sleuth', 'lets Normal moves hit a Ghost', ['$, Tackle', 'Gengar: -'], WORKS],
  ['Miracle Eye', 'lets Psychic moves hit a Dark type', ['$, Confusion', 'Umbreon: -'], WORKS],
  ['Foresight, Miracle Eye', 'ignores raised evasion', ['$, Tackle', 'Minimize, -', UNLUCKY], WORKS],
  ['Mind Reader, Telekinesis', 'makes the next move sure to hit', ['$, Zap Cannon', '-', UNLUCKY], WORKS],
  ['Telekinesis', 'lifts its target out of the reach of Ground moves', ['$, Mud Shot'], { flag: 'airborne' }],
  ['Laser Focus', 'makes the next turn’s hit critical', ['$, Tackle'], { blows: [78] }],
  ['Grudge', 'takes all the PP of the move that knocks its user out', ['$', 'Sheer Cold'], { foe: { pp: [0, 64] } }],
  ['Bestow', 'hands over its user’s item', ['@Charcoal: $'], { user: { item: '' }, foe: { item: 'charcoal' } }],
  ['Camouflage', 'takes the type of the ground', ['Grassy Terrain, $'], { user: { types: ['Grass'] } }],
  ['Trick-or-Treat', 'adds the Ghost type', ['$'], { foe: { types: ['Water', 'Ghost'] } }],

  // Stats.
  ['Autotomize', 'sheds 100 kg', ['Metagross: $ *5', '- *4, Low Kick'], { user: { lost: 58 } }],
  ['Power Shift', 'swaps Attack and Defense', ['Shuckle: $, Tackle'], { blows: [108] }],
  ['Captivate', 'works only on the other gender', ['$'], { flag: 'moveImmunity' }],
  ['Venom Drench', 'lowers three stats of a poisoned target', ['Toxic, $'], { foe: { boosts: { atk: -1, spa: -1, spe: -1 } } }],
  ['Flower Shield', 'raises the Defense of every Grass type', ['$', 'Tropius: -'], { user: { boosts: {} }, foe: { boosts: { def: 1 } } }],
  ['Rototiller', 'raises the attacks of every grounded Grass type', ['Gogoat: $', 'Tropius: -'], { user: { boosts: { atk: 1, spa: 1 } }, foe: { boosts: {} } }],
  ['Gear Up', 'raises the attacks of allies with Plus or Minus', ['[Plus]: $'], { user: { boosts: { atk: 1, spa: 1 } } }],
];
