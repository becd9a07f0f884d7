import { NameTable } from '../teams/names.ts';
import { MOVE_NAMES, SPECIES_NAMES } from './data/names.generated.ts';

const OLD_MOVE_NAMES = { 'Hi Jump Kick': 'High Jump Kick', 'Vice Grip': 'Vise Grip' };
const OTHER_SPECIES_NAMES = {
  'Meowstic-M': 'Meowstic',
  'Indeedee-M': 'Indeedee',
  'Basculegion-M': 'Basculegion',
  'Oinkologne-M': 'Oinkologne',
  'Urshifu-Single-Strike': 'Urshifu',
};

const KINDS = {
  species: ['a Gen 9 species', OTHER_SPECIES_NAMES],
  moves: ['a Gen 9 move', OLD_MOVE_NAMES],
  abilities: ['a Gen 9 ability', { 'No Ability': '', None: '' }],
  items: ['a Gen 9 item', { 'No Item': '', None: '' }],
} as const;

export function nameTable(kind: keyof typeof KINDS, names: readonly string[]): NameTable {
  return new NameTable(KINDS[kind][0], names, KINDS[kind][1]);
}

/** For looking a name up with no engine loaded. */
export const BUILT_IN = { species: nameTable('species', SPECIES_NAMES), moves: nameTable('moves', MOVE_NAMES) };
