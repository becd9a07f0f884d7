import type { Values } from '../shell/form.ts';

const PLAIN = {
  example: '',
  attacker: '',
  attackerLevel: '100',
  attack: '0',
  attackerSpecial: '0',
  status: '',
  focusEnergy: '',
  move: '',
  defender: '',
  defenderLevel: '100',
  defense: '0',
  defenderSpecial: '0',
  hp: '',
  reflect: '',
  lightScreen: '',
  place: '0',
};

export type OddsKey = keyof typeof PLAIN;
export const ODDS_KEYS = Object.keys(PLAIN) as OddsKey[];

interface Example extends Partial<Values<OddsKey>> {
  title: string;
}

const LIST: Record<string, Example> = {
  'body-slam': { title: 'The first Body Slam of a battle', attacker: 'Tauros', move: 'Body Slam', defender: 'Snorlax' },
  recovery: { title: 'A hit that makes Recover fail', attacker: 'Jolteon', move: 'Thunderbolt', defender: 'Starmie' },
  later: {
    title: 'The same Body Slam, later on',
    attacker: 'Tauros',
    move: 'Body Slam',
    defender: 'Snorlax',
    place: '40',
  },
  finish: { title: 'A Hyper Beam to finish', attacker: 'Tauros', move: 'Hyper Beam', defender: 'Starmie', hp: '195' },
  screen: {
    title: 'A critical hit through Reflect',
    attacker: 'Rhydon',
    move: 'Earthquake',
    defender: 'Chansey',
    reflect: 'on',
  },
  hits: { title: 'Two to five hits', attacker: 'Jolteon', move: 'Pin Missile', defender: 'Exeggutor' },
};

export const TITLES = Object.entries(LIST).map(([id, { title }]) => [id, title] as const);

export const EXAMPLES: Record<string, Values<OddsKey>> = Object.fromEntries(
  Object.entries(LIST).map(([example, { title: _title, ...values }]) => [example, { ...PLAIN, ...values, example }]),
);
