import { createHash } from 'node:crypto';
import { badInput } from '../core/errors.ts';
import { Symbols, type BankedAddress } from '../cpu/index.ts';
import { ADDRESSES } from './addresses.ts';

export type Label = keyof typeof ADDRESSES;

export interface SymbolFile {
  text: string;
  /** Its name in messages. */
  file: string;
}

export interface Game {
  name: string;
  sha1: string;
  places: Record<Label, BankedAddress>;
  /** The same, without their banks. */
  at: Record<Label, number>;
}

const KNOWN_ROMS: Record<string, string> = {
  ea9bcae617fdf159b045185467ae58b2e4a48b9a: 'Pokémon Red',
  d7037c83e1ae5b39bde3c30787637ba1d4c48ce2: 'Pokémon Blue',
};

const LABELS = Object.keys(ADDRESSES) as Label[];
const MOST_NAMED = 5;

function mapLabels<T>(value: (label: Label) => T): Record<Label, T> {
  return Object.fromEntries(LABELS.map((label) => [label, value(label)])) as Record<Label, T>;
}

function readPlaces({ text, file }: SymbolFile): Game['places'] {
  const symbols = new Symbols().load(text, { file });
  const missing = LABELS.filter((label) => !symbols.has(label));
  if (missing.length) {
    const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
    badInput(`${file} lacks ${missing.slice(0, MOST_NAMED).join(', ')}${more}; it must have pret/pokered's names`);
  }
  return mapLabels((label) => symbols.resolve(label));
}

/** Finds the routines and variables that a check needs, from a symbol file or else by the ROM's SHA-1. */
export function identifyGame(rom: Uint8Array, symbols?: SymbolFile): Game {
  const sha1 = createHash('sha1').update(rom).digest('hex');
  const name = KNOWN_ROMS[sha1];
  if (!name && !symbols)
    badInput(`the ROM's SHA-1, ${sha1}, is not that of the English Red or Blue; give its symbol file with --symbols`);
  const places = symbols ? readPlaces(symbols) : mapLabels((label) => new Symbols().resolve(ADDRESSES[label]));
  return { name: name ?? 'An unknown ROM', sha1, places, at: mapLabels((label) => places[label].address) };
}
