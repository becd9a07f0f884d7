import { CartwrightError, quote } from '../../../core/errors.ts';
import type { Range } from '../../../cpu/index.ts';
import { parseNumber } from '../../../cpu/symbols.ts';

export interface Flags {
  machine?: string;
  origin?: string;
  symbols?: string[];
  seed?: string;
  timer?: number;
  hold?: string[];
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
  save?: string;
  json?: boolean;
}

export type Assignment = [place: string, value: number | number[]];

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
  if (flags.sweep) refuseFlags(flags, ['trace', 'dump', 'expect', 'save'], 'does not go with --sweep');
  else refuseFlags(flags, ['histogram'], 'needs --sweep');
  if (flags.sweep && !flags.until && !flags.frames) refuseFlags(flags, ['break'], 'does not stop a --sweep');
  if (!flags.disassemble) return;
  const running = ['until', 'break', 'frames', 'maxCycles', 'call', 'trace', 'show', 'dump', 'expect', 'save'] as const;
  refuseFlags(flags, [...running], 'does not go with --disassemble, which runs nothing');
}

function numberIn(text: string, flag: string): number {
  const hint = text.trim() ? '' : ' (a shell drops $80 unless it is in single quotes; 0x80 is the same)';
  return parseNumber(text.trim()) ?? misuse(`${flag}: ${quote(text)} is not a number such as 12, 0x0C or %1100${hint}`);
}

/** `place=value`, or `place=byte,byte,…`. */
export function parseAssignments(texts: string[] = [], flag: string): Assignment[] {
  return texts.map((text) => {
    const [, place, value] = /^([^=]*)=(.*)$/.exec(text) ?? misuse(`${flag} takes place=value, not ${quote(text)}`);
    const numbers = value.split(',').map((part) => numberIn(part, `${flag} ${text}`));
    return [place.trim(), numbers.length > 1 ? numbers : numbers[0]];
  });
}

export function parseSweeps(texts: string[] = []): [place: string, range: Range][] {
  return texts.map((text) => {
    const [, place, ...bounds] =
      /^([^=]*)(?:=(.*)\.\.([^/]*)(?:\/(.*))?)?$/.exec(text) ??
      misuse(`--sweep takes place or place=from..to, not ${quote(text)}`);
    const [from, to, step] = bounds.map((bound) =>
      bound === undefined ? undefined : numberIn(bound, `--sweep ${text}`),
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
