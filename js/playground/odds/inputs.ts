import type { Values } from '../shell/form.ts';

export const GAMES = { gen1: 'Red/Blue link battle', gen9: 'Gen 9', champions: 'Pokémon Champions' };
export const ROLES = ['attacker', 'defender'] as const;
export type Role = (typeof ROLES)[number];

export const STAGE_LABELS = {
  atk: 'Attack',
  def: 'Defense',
  spc: 'Special',
  spa: 'Sp. Atk',
  spd: 'Sp. Def',
  spe: 'Speed',
  accuracy: 'Accuracy',
  evasion: 'Evasion',
};
export type Stage = keyof typeof STAGE_LABELS;
export const STAGES: Record<1 | 9, readonly Stage[]> = {
  1: ['atk', 'def', 'spc', 'spe', 'accuracy', 'evasion'],
  9: ['atk', 'def', 'spa', 'spd', 'spe', 'accuracy', 'evasion'],
};

const DETAILS = ['level', 'hp', 'status', 'item', 'ability', 'nature', 'evs', 'tera'] as const;
export type Detail = (typeof DETAILS)[number] | Stage;

/** These keys are in links that people have kept. */
const SHORT_KEYS: Partial<Record<string, string>> = {
  attackerAtk: 'attack',
  attackerSpc: 'attackerSpecial',
  attackerStatus: 'status',
  defenderDef: 'defense',
  defenderSpc: 'defenderSpecial',
  defenderHp: 'hp',
};

export function keyOf(role: Role, detail: Detail): string {
  const key = `${role}${detail[0].toUpperCase()}${detail.slice(1)}`;
  return SHORT_KEYS[key] ?? key;
}

export type Attack = Values<string>;

const BLANKS = ['example', 'move', 'focusEnergy', 'reflect', 'lightScreen', 'weather', 'terrain', 'doubles', ...ROLES];
const PLAIN: Attack = Object.fromEntries([
  ['game', 'gen1'],
  ['place', '0'],
  ...BLANKS.map((key) => [key, '']),
  ...ROLES.flatMap((role) => [
    ...DETAILS.map((detail) => [keyOf(role, detail), '']),
    ...Object.keys(STAGE_LABELS).map((stage) => [keyOf(role, stage as Stage), '0']),
  ]),
]);

export const ODDS_KEYS = Object.keys(PLAIN);

const BODY_SLAM = { attacker: 'Tauros', move: 'Body Slam', defender: 'Snorlax' };

const LIST: Record<string, Attack> = {
  'body-slam': { title: 'Red/Blue: the first Body Slam of a battle', ...BODY_SLAM },
  recovery: {
    title: 'Red/Blue: a hit that makes Recover fail',
    attacker: 'Jolteon',
    move: 'Thunderbolt',
    defender: 'Starmie',
  },
  later: { title: 'Red/Blue: the same Body Slam, later on', ...BODY_SLAM, place: '40' },
  finish: {
    title: 'Red/Blue: a Hyper Beam to finish',
    attacker: 'Tauros',
    move: 'Hyper Beam',
    defender: 'Starmie',
    hp: '195',
  },
  screen: {
    title: 'Red/Blue: a critical hit through Reflect',
    attacker: 'Rhydon',
    move: 'Earthquake',
    defender: 'Chansey',
    reflect: 'on',
  },
  hits: { title: 'Red/Blue: two to five hits', attacker: 'Jolteon', move: 'Pin Missile', defender: 'Exeggutor' },
  survive: {
    title: 'Gen 9: how much bulk survives?',
    game: 'gen9',
    attacker: 'Kingambit',
    move: 'Sucker Punch',
    attackerNature: 'Adamant',
    attackerEvs: '252 Atk',
    defender: 'Gholdengo',
  },
  champions: {
    title: 'Champions: a spread move in doubles',
    game: 'champions',
    attacker: 'Garchomp',
    move: 'Earthquake',
    attackerNature: 'Adamant',
    attackerEvs: '32 Atk',
    defender: 'Incineroar',
    doubles: 'on',
  },
};

export const TITLES = Object.entries(LIST).map(([id, { title }]) => [id, title] as const);

export const EXAMPLES: Record<string, Attack> = Object.fromEntries(
  Object.entries(LIST).map(([example, { title: _title, ...values }]) => [example, { ...PLAIN, ...values, example }]),
);

const CLIMATES = { '': 'From abilities', none: 'None' };
export const WEATHERS: Record<string, string> = {
  ...CLIMATES,
  sunnyday: 'Sun',
  raindance: 'Rain',
  sandstorm: 'Sandstorm',
  snowscape: 'Snow',
  desolateland: 'Harsh sun',
  primordialsea: 'Heavy rain',
  deltastream: 'Strong winds',
};
export const TERRAINS: Record<string, string> = {
  ...CLIMATES,
  electricterrain: 'Electric Terrain',
  grassyterrain: 'Grassy Terrain',
  mistyterrain: 'Misty Terrain',
  psychicterrain: 'Psychic Terrain',
};
