import { checkString, refuse } from '../core/check.ts';
import { badInput, CartwrightError, quote } from '../core/errors.ts';
import { hex } from '../core/format.ts';
import { suggest } from '../core/nearest.ts';

export interface BankedAddress {
  readonly address: number;
  /** Absent where any bank will do. */
  readonly bank?: number;
}

/** A number, a symbol, or text such as `$C000`, `0x80`, `03:4A2F` or `wTable+2`. */
export type Address = number | string | BankedAddress;

const RGBDS_LINE = /^(?:([\da-f]+|BOOT):)?([\da-f]+)\s+(\S+)$/i;
const DASM_LINE = /^(\S+)\s+([\da-f]+)(?:\s|$)/i;
/** A name that was never defined, or one that stands for text. */
const DASM_NON_ADDRESS = /^\S+\s+\S+\s+(?:\?{4}|str\b)/;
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

function parseRgbdsLine(line: string): [string, BankedAddress] | undefined {
  const [, bank, value, name] = RGBDS_LINE.exec(line) ?? [];
  if (!name) return undefined;
  const address = parseInt(value, 16);
  return [name, bank && bank.toUpperCase() !== 'BOOT' ? { bank: parseInt(bank, 16), address } : { address }];
}

function parseDasmLine(line: string): [string, BankedAddress] | undefined {
  const [, name, value] = DASM_LINE.exec(line) ?? [];
  return name ? [name, { address: parseInt(value, 16) }] : undefined;
}

/** The names of a program's addresses. */
export class Symbols {
  readonly #byName = new Map<string, BankedAddress>();
  #byAddress: Map<number, string[]> | undefined;
  #revision = 0;

  /** Changes whenever a symbol does. */
  get revision(): number {
    return this.#revision;
  }

  get size(): number {
    return this.#byName.size;
  }

  /** Adds the symbols of an RGBDS (`rgblink -n`) or dasm (`dasm -s`) file. `file` is its name in messages. */
  load(text: string, { file = 'symbols' }: { file?: string } = {}): this {
    const lines = checkString(text, 'the symbol file').split(/\r\n?|\n/);
    const isRgbds = lines.some((line) => /^\s*(?:;.*rgblink|[\da-f]+:[\da-f]+\s)/i.test(line));
    const entries: [string, BankedAddress][] = [];
    lines.forEach((raw, index) => {
      const line = raw.split(';', 1)[0].trim();
      if (!line || line.startsWith('---') || (!isRgbds && DASM_NON_ADDRESS.test(line))) return;
      const entry = isRgbds ? parseRgbdsLine(line) : parseDasmLine(line);
      const wanted = isRgbds ? 'an RGBDS symbol, such as "01:4A2F Main"' : 'a dasm symbol, such as "Main f000"';
      entries.push(entry ?? badInput(`${file}:${index + 1}: ${quote(line)} is not ${wanted}`));
    });
    for (const [name, address] of entries) this.#byName.set(name, Object.freeze(address));
    return this.#changed();
  }

  define(name: string, address: Address): this {
    this.#byName.set(checkString(name, 'the name'), Object.freeze({ ...this.resolve(address) }));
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
    const { address, bank } = this.resolve(place);
    const names = this.#index()
      .get(address)
      ?.filter((name) => bank === undefined || (this.#byName.get(name)!.bank ?? bank) === bank);
    return names?.find((name) => !name.includes('.')) ?? names?.[0];
  }

  #changed(): this {
    this.#byAddress = undefined;
    this.#revision++;
    return this;
  }

  #index(): Map<number, string[]> {
    if (this.#byAddress) return this.#byAddress;
    const index = new Map<number, string[]>();
    for (const [name, { address }] of this.#byName) {
      if (!index.get(address)?.push(name)) index.set(address, [name]);
    }
    return (this.#byAddress = index);
  }

  #parse(text: string): BankedAddress {
    if (this.#byName.has(text)) return this.#byName.get(text)!;
    const [, base, sign, distance] = OFFSET.exec(text) ?? [];
    const offset = base ? parseNumber(distance) : undefined;
    if (offset === undefined) return this.#parseTerm(text);
    const start = this.#parseTerm(base);
    return { ...start, address: start.address + (sign === '-' ? -offset : offset) };
  }

  #parseTerm(text: string): BankedAddress {
    const symbol = this.#byName.get(text);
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
