import { checkString, refuse } from '../core/check.ts';
import { CartwrightError, quote } from '../core/errors.ts';
import { hex } from '../core/format.ts';
import { suggest } from '../core/nearest.ts';
import { readSymbolFile } from './symbol-files.ts';

export interface BankedAddress {
  readonly address: number;
  /** Absent where any bank will do. */
  readonly bank?: number;
}

/** A number, a symbol, or text such as `$C000`, `0x80`, `03:4A2F` or `wTable+2`. */
export type Address = number | string | BankedAddress;

const LOCAL = /[.@]/;
const MOST_LISTED = 6;
const NUMBER = /^(?:\$|0x)([\da-f]+)$|^%([01]+)$|^\d+$/i;
const BANKED = /^\$?([\da-f]{1,3}):\$?([\da-f]{4})$/i;
const OFFSET = /^(.*?\S)\s*([+-])\s*([$%\w]+)$/;

/** A number as an assembler takes it: 128, $80, 0x80 or %10000000. */
export function parseNumber(text: string): number | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  return match[1] ? parseInt(match[1], 16) : match[2] ? parseInt(match[2], 2) : Number(text);
}

export function formatAddress({ address, bank }: BankedAddress): string {
  return bank === undefined ? `$${hex(address, 4)}` : `${hex(bank)}:${hex(address, 4)}`;
}

function fits(value: unknown, mask: number): boolean {
  return typeof value === 'number' && value === (value & mask);
}

/** The names of a program's addresses. */
export class Symbols {
  /** A name with more than one address is ambiguous. */
  readonly #byName = new Map<string, BankedAddress[]>();
  #byAddress: Map<number, [name: string, bank?: number][]> | undefined;
  #revision = 0;

  /** Changes whenever a symbol does. */
  get revision(): number {
    return this.#revision;
  }

  get size(): number {
    return this.#byName.size;
  }

  /** Adds the symbols of an RGBDS (`rgblink -n`), dasm (`dasm -s`) or ld65 (`-Ln`) file. `file` is its name in messages. */
  load(text: string, { file = 'symbols' }: { file?: string } = {}): this {
    for (const [name, place] of readSymbolFile(checkString(text, 'the symbol file'), file)) {
      const known = this.#byName.get(name) ?? [];
      if (known.some(({ address, bank }) => address === place.address && bank === place.bank)) continue;
      known.push(Object.freeze(place));
      this.#byName.set(name, known);
    }
    return this.#changed();
  }

  /** Replaces whatever the name stood for. */
  define(name: string, address: Address): this {
    this.#byName.set(checkString(name, 'the name'), [Object.freeze({ ...this.resolve(address) })]);
    return this.#changed();
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  /** Refuses an unknown symbol, and anything outside $0000-$FFFF. */
  resolve(place: Address): BankedAddress {
    const found =
      typeof place === 'string' ? this.#parse(place.trim()) : typeof place === 'object' ? place : { address: place };
    const { address, bank = 0 } = found ?? {};
    if (fits(address, 0xffff) && fits(bank, 0x1ff)) return found;
    return refuse(
      'an address',
      'a symbol or a whole number from 0 to $FFFF',
      typeof place === 'object' && place ? address : place,
    );
  }

  /** The symbol that stands exactly at an address, a global one if there is one. */
  nameOf(place: Address): string | undefined {
    return this.namesOf(place)[0];
  }

  /** All of them, the global ones first. */
  namesOf(place: Address): string[] {
    const { address, bank } = this.resolve(place);
    const here = this.#index().get(address) ?? [];
    const names = here.filter(([, own = bank]) => bank === undefined || own === bank).map(([name]) => name);
    return names.sort((one, other) => Number(LOCAL.test(one)) - Number(LOCAL.test(other)));
  }

  #changed(): this {
    this.#byAddress = undefined;
    this.#revision++;
    return this;
  }

  #index(): Map<number, [name: string, bank?: number][]> {
    if (this.#byAddress) return this.#byAddress;
    const index = new Map<number, [string, number?][]>();
    for (const [name, places] of this.#byName) {
      for (const { address, bank } of places)
        if (!index.get(address)?.push([name, bank])) index.set(address, [[name, bank]]);
    }
    return (this.#byAddress = index);
  }

  #find(name: string): BankedAddress | undefined {
    const places = this.#byName.get(name) ?? [];
    if (places.length < 2) return places[0];
    const listed =
      places.slice(0, MOST_LISTED).map(formatAddress).join(', ') + (places.length > MOST_LISTED ? ', …' : '');
    throw new CartwrightError('argument', `the symbol ${quote(name)} is ambiguous: give one of ${listed}`);
  }

  #parse(text: string): BankedAddress {
    if (this.#byName.has(text)) return this.#find(text)!;
    const [, base, sign, distance] = OFFSET.exec(text) ?? [];
    const offset = base ? parseNumber(distance) : undefined;
    if (offset === undefined) return this.#parseTerm(text);
    const start = this.#parseTerm(base);
    return { ...start, address: start.address + (sign === '-' ? -offset : offset) };
  }

  #parseTerm(text: string): BankedAddress {
    const symbol = this.#find(text);
    if (symbol) return symbol;
    const address = parseNumber(text);
    if (address !== undefined) return { address };
    const banked = BANKED.exec(text);
    if (banked) return { bank: parseInt(banked[1], 16), address: parseInt(banked[2], 16) };
    const hint = /^[\da-f]{2,4}$/i.test(text)
      ? `; for hexadecimal, write $${text} or 0x${text}`
      : this.size
        ? suggest(text, this.#byName.keys())
        : '; no symbols are loaded';
    throw new CartwrightError('argument', `unknown symbol ${quote(text)}${hint}`);
  }
}
