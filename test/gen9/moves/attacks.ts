// Attacks with a condition, a cost or an effect of their own.
import { at, LUCKY } from '../effects/stage.ts';
import type { Rule } from './rule.ts';

const FAILS = { flag: 'conditionNotMet' };
const WORKS = { flag: 'success' };
const DOUBLES = { ally: '-' };
const UNLUCKY = { acc: at(99) };

// prettier-ignore
export const ATTACK_RULES: Rule[] = [
  // Damage that follows no formula.
  ['Seismic Toss, Night Shade', 'takes as much HP as its user’s level', ['$'], { blows: [100] }],
  ['Super Fang, Ruination', 'takes half the HP left', ['$ *2'], { blows: [100] }],
  ['Endeavor', 'brings the target down to its user’s HP', ['$'], { foe: { hp: 341 } }],
  ['Final Gambit', 'spends all its user’s HP on the target', ['$'], { user: { hp: 0 }, foe: { lost: 341 } }],
  ['Sheer Cold', 'knocks out at once', ['$'], { foe: { hp: 0 } }],
  ['Sheer Cold', 'does not affect an Ice type', ['$', 'Lapras: -'], { flag: 'moveImmunity' }],
  ['Sheer Cold', 'hits only a fifth of the time from a user of another type', ['$', '-', { acc: at(25) }], { flag: 'missed' }],
  ['Counter', 'returns twice a physical hit', ['$', 'Seismic Toss'], { blows: [200] }],
  ['Counter', 'fails against a special hit', ['$', 'Night Shade'], FAILS],
  ['Mirror Coat', 'returns twice a special hit', ['$', 'Night Shade'], { blows: [200] }],
  ['Metal Burst, Comeuppance', 'returns any hit and half again', ['Slowbro: $', 'Night Shade'], { blows: [150] }],
  ['False Swipe, Hold Back', 'never knocks out', ['Seismic Toss *4, $'], { foe: { hp: 1 } }],

  // Conditions.
  ['Fake Out, First Impression', 'works only on its user’s first turn', ['-, $'], FAILS],
  ['Sucker Punch, Thunderclap', 'works against an attack to come', ['$', 'Pound'], WORKS],
  ['Sucker Punch, Thunderclap', 'fails against a status move', ['$'], FAILS],
  ['Upper Hand', 'makes an attack with priority flinch', ['$', 'Quick Attack'], { moves: ['Upper Hand'] }],
  ['Upper Hand', 'fails against an attack without priority', ['$', 'Pound'], FAILS],
  ['Last Resort', 'fails until every other move has been used', ['$'], FAILS],
  ['Last Resort', 'works once every other move has been used', ['-, $'], WORKS],
  ['Focus Punch', 'fails if its user is hit first', ['$', 'Tackle'], { flag: 'lostFocus' }],
  ['Snore', 'works only in sleep', ['-, $', 'Spore, -', { pick: at(99) }], WORKS],
  ['Dream Eater', 'does not affect a target that is awake', ['$'], { flag: 'moveImmunity' }],
  ['Poltergeist', 'fails against empty hands', ['$'], FAILS],
  ['Belch', 'cannot be chosen until a Berry has been eaten', ['$'], { user: { usable: ['splash'] } }],
  ['Hyperspace Fury', 'fails for anyone but Hoopa Unbound', ['$'], FAILS],
  ['Steel Roller', 'fails with no terrain', ['$'], FAILS],
  ['Double Shock', 'uses up its user’s Electric type', ['Pawmot: $', 'Dondozo: -'], { user: { types: ['???', 'Fighting'] } }],
  ['Double Shock, Burn Up', 'fails for a user without the type', ['$'], { flag: 'missingType' }],
  ['Grassy Glide', 'has priority on Grassy Terrain', ['Snorlax: Grassy Terrain, $'], { moves: ['Grassy Glide', 'Splash'] }],
  ['Thunder, Hurricane, Bleakwind Storm, Sandsear Storm, Wildbolt Storm', 'cannot miss in rain', ['Rain Dance, $', '-', UNLUCKY], WORKS],
  ['Thunder, Hurricane', 'hits half the time in the sun', ['Sunny Day, $', '-', { acc: at(55) }], { flag: 'missed' }],
  ['Blizzard', 'cannot miss in snow', ['Snowscape, $', '-', UNLUCKY], WORKS],

  // Costs.
  ['Struggle', 'costs a quarter of its user’s HP', ['- *2', 'Taunt, -'], { user: { lost: 85 }, moves: ['Struggle', 'Splash'] }],
  ['Chloroblast', 'costs half its user’s HP', ['$'], { user: { lost: 171 } }],
  ['Steel Beam', 'costs half its user’s HP even if it is blocked', ['$', 'Protect'], { user: { lost: 171 } }],
  ['High Jump Kick', 'costs half its user’s HP if it misses', ['$', '-', UNLUCKY], { user: { lost: 170 } }],
  ['Hyper Beam', 'costs the next turn', ['$, -'], { flag: 'recharging' }],
  ['Glaive Rush', 'doubles the damage that its user takes until it next moves', ['$', 'Water Gun'], { user: { lost: 114 } }],
  ['Outrage', 'goes on for two or three turns, and then confuses', ['$, -, -', 'Dondozo: -', LUCKY], { flag: 'confused' }],
  ['Uproar', 'wakes everyone', ['Spore, $', '-', { pick: at(99) }], { foe: { status: '' } }],

  // Two turns.
  ['Fly, Bounce, Dig, Dive, Phantom Force, Shadow Force', 'hides its user for a turn', ['$', 'Swift'], { flag: 'charging', user: { lost: 0 } }],
  ['Solar Beam, Solar Blade', 'strikes at once in the sun', ['Sunny Day, $'], WORKS],
  ['Meteor Beam', 'raises Sp. Atk as it charges', ['$'], { flag: 'charging', user: { boosts: { spa: 1 } } }],
  ['Electro Shot', 'raises Sp. Atk, and strikes at once in rain', ['Rain Dance, $', 'Blissey: -'], { ...WORKS, user: { boosts: { spa: 1 } } }],
  ['Gust, Twister, Thunder, Hurricane, Smack Down', 'reaches a target in the sky', ['Snorlax: $', 'Fly'], WORKS],
  ['Gust, Twister', 'does double damage to a target in the sky', ['Slowbro: $', 'Fly'], { blows: [74] }],
  ['Earthquake', 'does double damage to a target underground', ['Slowbro: $', 'Dig'], { blows: [204] }],
  ['Surf, Whirlpool', 'reaches a target underwater', ['Snorlax: $', 'Dive'], WORKS],
  ['Future Sight, Doom Desire', 'does nothing for two turns', ['$, -'], { foe: { lost: 0 } }],
  ['Future Sight, Doom Desire', 'strikes at the end of the third turn', ['$, -, -'], { blows: { length: 1 } }],

  // Items.
  ['Thief, Covet', 'takes the target’s item into empty hands', ['$', '@Charcoal: -'], { user: { item: 'charcoal' }, foe: { item: '' } }],
  ['Bug Bite, Pluck', 'eats the target’s Berry', ['$', '@Salac Berry: -'], { user: { boosts: { spe: 1 } }, foe: { item: '' } }],
  ['Bug Bite, Knock Off, Thief', 'cannot get past Sticky Hold', ['$', '[Sticky Hold] @Salac Berry: -'], { foe: { item: 'salacberry' } }],
  ['Incinerate', 'burns up a Berry', ['$', '@Salac Berry: -'], { foe: { item: '' } }],
  ['Fling', 'throws its user’s item, with that item’s effect', ['@Flame Orb: $'], { user: { item: '' }, foe: { status: 'brn' } }],

  // The field.
  ['Ceaseless Edge', 'lays Spikes', ['$'], { foeSide: { spikes: 1 } }],
  ['Stone Axe', 'lays Stealth Rock', ['$'], { foeSide: { stealthrock: 1 } }],
  ['Rapid Spin, Mortal Spin', 'clears its side’s hazards', ['-, $', 'Spikes, -'], { side: {} }],
  ['Brick Break, Psychic Fangs, Raging Bull', 'breaks screens', ['-, $', 'Reflect, -'], { foeSide: {} }],
  ['Ice Spinner, Steel Roller', 'ends the terrain', ['Misty Terrain, $'], { terrain: '' }],
  ['Fire Pledge', 'joins Grass Pledge in a sea of fire', ['$', '-', { ally: 'Grass Pledge' }], { foeSide: { firepledge: 1 } }],
  ['Grass Pledge', 'joins Water Pledge in a swamp', ['$', '-', { ally: 'Water Pledge' }], { foeSide: { grasspledge: 1 } }],
  ['Water Pledge', 'joins Fire Pledge in a rainbow', ['$', '-', { ally: 'Fire Pledge' }], { side: { waterpledge: 1 } }],

  // Other effects.
  ['Dragon Darts', 'sends one dart to each foe', ['$', '-', DOUBLES], { foe: { lost: 65 }, foeAlly: { lost: 40 } }],
  ['Dragon Darts', 'sends both darts past a foe that is protected', ['$', 'Protect', DOUBLES], { blows: [40, 40] }],
  ['Beak Blast', 'burns whoever touches its user first', ['$', 'Tackle'], { foe: { status: 'brn' } }],
  ['Feint', 'lifts a protection', ['$', 'Protect', { ally: 'Seismic Toss' }], { foe: { lost: 140 } }],
  ['Tri Attack', 'may burn, paralyse or freeze', ['$', '-', { ...LUCKY, pick: at(50) }], { foe: { status: 'par' } }],
  ['Dire Claw', 'may poison, paralyse or put to sleep', ['$', '-', LUCKY], { foe: { status: 'psn' } }],
  ['Burning Jealousy', 'burns a target whose stats rose this turn', ['Snorlax: $', 'Agility'], { foe: { status: 'brn' } }],
  ['Alluring Voice', 'confuses a target whose stats rose this turn', ['Snorlax: $, -', 'Agility, -', LUCKY], { moves: ['Splash'] }],
  ['Axe Kick', 'confuses for at least two turns', ['$, -', '-', LUCKY], { moves: ['Splash'] }],
  ['Sparkling Aria', 'cures a burn', ['Will-O-Wisp, $'], { foe: { status: '' } }],
  ['Fell Stinger', 'raises Attack by three on a knockout', ['Seismic Toss *4, $'], { user: { boosts: { atk: 3 } } }],
  ['Clear Smog', 'clears the target’s stages', ['-, $', 'Agility, -'], { foe: { boosts: {} } }],
  ['Eerie Spell', 'takes 3 PP from the target’s last move', ['Snorlax: $'], { foe: { pp: [60] } }],
  ['Throat Chop', 'rules out sound moves', ['$', 'Growl'], { foe: { usable: ['splash'] } }],
  ['Psychic Noise', 'rules out healing moves', ['$', 'Recover'], { foe: { usable: ['splash'] } }],
  ['Spirit Shackle, Fire Spin', 'keeps the target from switching', ['$'], { foe: { canSwitch: false } }],
  ['Jaw Lock', 'keeps both from switching', ['$'], { user: { canSwitch: false }, foe: { canSwitch: false } }],
  ['Smack Down', 'brings a Flying type down to the ground', ['$, Mud-Slap', 'Corviknight: -'], WORKS],
  ['Salt Cure', 'takes a quarter of a Water type’s HP each turn', ['$'], { foe: { lost: 152 } }],
  ['Syrup Bomb', 'lowers Speed for three turns', ['$, - *4'], { foe: { boosts: { spe: -3 } } }],
  ['Relic Song', 'changes Meloetta’s forme', ['Meloetta: $'], { user: { species: 'meloettapirouette' } }],
  ['Order Up', 'raises the stat of the Tatsugiri inside', ['Dondozo: $', '-', { ally: 'Tatsugiri [Commander]: -' }], { user: { boosts: { atk: 3 } } }],
  ['Present', 'can heal a quarter of the target’s HP', ['Seismic Toss *2, $'], { foe: { lost: 100 } }],
  ['Pollen Puff', 'heals an ally by half', ['Seismic Toss >ally, $ >ally', '-', DOUBLES], { ally: { lost: 0 } }],
  ['Iron Head', 'becomes Behemoth Blade for a crowned Zacian', ['Zacian @Rusted Sword: -, $', '-'], { user: { usable: ['behemothblade', 'splash'] } }],
  ['Iron Head', 'becomes Behemoth Bash for a crowned Zamazenta', ['Zamazenta @Rusted Shield: -, $', '-'], { user: { usable: ['behemothbash', 'splash'] } }],
  ['Pound, Quick Attack, Behemoth Blade, Behemoth Bash', 'hits once, and does no more', ['$'], { blows: { length: 1 }, user: { lost: 0 } }],
];
