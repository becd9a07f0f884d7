import { at, CartwrightError, quote } from '../../../core/errors.ts';
import { grouped } from '../../../core/format.ts';
import type { Range, Symbols } from '../../../cpu/index.ts';
import { parseNumber } from '../../../cpu/symbols.ts';

export interface Flags {
  machine?: string;
  origin?: string;
  symbols?: string[];
  seed?: string;
  timer?: number;
  scheme?: string;
  bank?: number;
  tv?: string;
  hold?: string[];
  input?: string[];
  restore?: string;
  start?: string;
  set?: string[];
  stub?: string[];
  until?: string[];
  break?: string[];
  frames?: number;
  maxCycles?: number;
  call?: string;
  sweep?: string[];
  disassemble?: number;
  show?: string[];
  dump?: string[];
  expect?: string[];
  histogram?: boolean;
  trace?: boolean;
  findSeeds?: string;
  save?: string;
  screenshot?: string;
  json?: boolean;
}

export type Assignment = [place: string, value: number | number[]];

const MOST_SEEDS = 10_000_000;

export function misuse(message: string): never {
  throw new CartwrightError('argument', message);
}

const spell = (flag: string): string => `--${flag.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Refuses flags that would otherwise be ignored. */
export function refuseFlags(flags: Flags, names: (keyof Flags)[], why: string): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) misuse(`${spell(given)} ${why}`);
}

export function checkCombination(flags: Flags): void {
  if (flags.call === undefined) refuseFlags(flags, ['sweep'], 'needs --call');
  if (flags.sweep) refuseFlags(flags, ['trace', 'dump', 'expect', 'save', 'screenshot'], 'does not go with --sweep');
  else refuseFlags(flags, ['histogram'], 'needs --sweep');
  if (flags.sweep && !flags.until && !flags.frames) refuseFlags(flags, ['break'], 'does not stop a --sweep');
  if (!flags.expect) refuseFlags(flags, ['findSeeds'], 'needs --expect, to say which result is wanted');
  if (flags.findSeeds !== undefined) {
    refuseFlags(
      flags,
      ['seed', 'restore', 'trace', 'show', 'dump', 'save', 'screenshot'],
      'does not go with --find-seeds',
    );
    if (!flags.until && flags.call === undefined && !flags.frames)
      misuse('--find-seeds needs --frames, --until or --call');
  }
  if (!flags.disassemble) return;
  const running = ['until', 'break', 'frames', 'maxCycles', 'call', 'trace', 'show', 'dump', 'expect', 'save'] as const;
  refuseFlags(flags, [...running, 'input', 'screenshot'], 'does not go with --disassemble, which runs nothing');
}

/** A number, or a symbol's value. As in dasm, `<` and `>` take its low and high bytes. */
function numberIn(text: string, flag: string, symbols: Symbols): number {
  const [, part, term] = /^\s*([<>]?)\s*(.*?)\s*$/s.exec(text)!;
  if (!term) misuse(`${flag}: a value is missing (a shell drops $80 unless it is in single quotes; 0x80 is the same)`);
  if (!symbols.size && parseNumber(term) === undefined)
    misuse(`${flag}: ${quote(text)} is not a number such as 12, 0x0C or %1100, and no symbols are loaded`);
  const value = parseNumber(term) ?? at(flag, () => symbols.resolve(term).address);
  return part ? (value >> (part === '>' ? 8 : 0)) & 0xff : value;
}

export function splitAssignment(text: string, flag: string): [place: string, value: string] {
  const [, place, value] = /^([^=]*)=(.*)$/.exec(text) ?? misuse(`${flag} takes place=value, not ${quote(text)}`);
  return [place.trim(), value];
}

/** `place=value`, or `place=byte,byte,…`. */
export function parseAssignment(text: string, flag: string, symbols: Symbols): Assignment {
  const [place, value] = splitAssignment(text, flag);
  const numbers = value.split(',').map((part) => numberIn(part, `${flag} ${text}`, symbols));
  return [place, numbers.length > 1 ? numbers : numbers[0]];
}

export function parseSeeds(text: string): [first: number, last: number] {
  const [first, last = NaN, extra] = text.split('..').map((end) => parseNumber(end.trim()) ?? NaN);
  if (!(first <= last && Number.isSafeInteger(last)) || extra !== undefined)
    misuse(`--find-seeds takes first..last, such as 0..999, not ${quote(text)}`);
  if (last - first >= MOST_SEEDS) misuse(`--find-seeds tries at most ${grouped(MOST_SEEDS)} seeds at a time`);
  return [first, last];
}

export function parseSweeps(texts: string[] = [], symbols: Symbols): [place: string, range: Range][] {
  return texts.map((text) => {
    const [, place, ...bounds] =
      /^([^=]*)(?:=(.*)\.\.([^/]*)(?:\/(.*))?)?$/.exec(text) ??
      misuse(`--sweep takes place or place=from..to, not ${quote(text)}`);
    const [from, to, step] = bounds.map((bound) =>
      bound === undefined ? undefined : numberIn(bound, `--sweep ${text}`, symbols),
    );
    return [place.trim(), { from, to, step }];
  });
}

/** A sweep's inputs. A second value for a place would hide the first. */
export function byPlace<Value>(inputs: [string, Value][]): Record<string, Value> {
  const places = inputs.map(([place]) => place);
  const repeated = places.find((place, index) => places.indexOf(place) < index);
  return repeated === undefined ? Object.fromEntries(inputs) : misuse(`--set and --sweep give ${repeated} twice`);
}
