import { at, CartwrightError } from '../../../core/errors.ts';
import { grouped, table } from '../../../core/format.ts';
import { PRESETS, type Identification, type Lfsr, type Register } from '../../../lfsr/index.ts';
import { checkWhole, hexOf } from '../../../lfsr/numbers.ts';
import { nameOf, readText } from '../../input.ts';
import { print, printJson } from '../../output.ts';
import { kindOf, registerJson, registerText, toJson } from './describe.ts';
import type { Call } from './flags.ts';

const DEFAULT_TAPS = 4096;
const MOST_TAPS = 2 ** 22;

export async function printTaps({ lfsr, flags, args }: Call): Promise<void> {
  const { form, shift, count: wanted = DEFAULT_TAPS } = flags;
  if (args.length + Number('width' in flags) !== 1)
    throw new CartwrightError('argument', 'give one width, as in lfsr taps 8');
  const width = flags.width ?? Number(checkWhole(args[0], 'width'));
  const count = lfsr.countMaximalTaps(width);
  const listed = Math.min(wanted, Number(count));
  if (listed > MOST_TAPS) throw new CartwrightError('limit', `at most ${grouped(MOST_TAPS)} taps are listed`);
  const scan = lfsr.maximalTaps(width, { form, shift });
  const taps = Array.from({ length: listed }, () => scan.next().value as number | bigint);
  if (flags.json) return printJson({ width, count: toJson(count), taps: taps.map((tap) => toJson(tap, width)) });
  const part = listed && listed < count ? `; the first ${grouped(listed)}` : '';
  await print(`Maximal ${width}-bit taps: ${grouped(count)}${part}`);
  const text = taps.map((tap) => hexOf(tap, width)).join(' ');
  if (listed) await print(text.replace(/(.{1,100})(?: |$)/g, '$1\n').trimEnd());
}

/** Splits a sample as people write one: a list, a column, a JSON array or `.byte` lines, with or without comments. */
function entriesOf(text: string): string[] {
  // A semicolon starts a comment, unless a state follows it.
  const data = text.replace(
    /(\/\/|#\s|;(?![ \t]*([$%]|0x)?[\da-f]+[ \t]*(;|$))).*|^[ \t]*(\.byte|\.word|\.db|dc\.[bw]|dw)\b/gim,
    '',
  );
  return data.split(/[\s,;"'[\]{}]+/).filter(Boolean);
}

/** One bare entry with a letter shows that all the bare entries are hexadecimal. */
function withPrefixes(entries: string[], hex = false): string[] {
  const isBare = (entry: string): boolean => /^[\da-f]+$/i.test(entry) && !/^0b[01]{3,}$/.test(entry);
  const bareAreHex = hex || entries.some((entry) => isBare(entry) && /\D/.test(entry));
  return entries.map((entry) => (bareAreHex && isBare(entry) ? `0x${entry}` : entry));
}

function presetLike(lfsr: Lfsr, register: Register): string | null {
  const wiring = (of: Register): string => kindOf(of) + of.formatTap();
  return Object.keys(PRESETS).find((id) => wiring(lfsr.preset(id)) === wiring(register)) ?? null;
}

function verdictOf({ candidates, sure, missing }: Identification, entries: string): string {
  if (sure) return 'One register fits the sample.';
  if (missing)
    return `The sample is too short to be sure: it needs at least ${missing} more ${entries}${missing > 1 ? 's' : ''}.`;
  const hint = entries === 'state' && !candidates.length ? ' If the states are hexadecimal, add --hex.' : '';
  return `No register makes this sample, one step an entry.${hint}`;
}

export async function printIdentification({
  lfsr,
  flags,
  own,
  args,
}: Call<{ file?: string; hex?: boolean }>): Promise<void> {
  const file = own.file ?? (args.join() === '-' ? '-' : undefined);
  if (Boolean(own.file) === args.length > 0)
    throw new CartwrightError('argument', 'give the sample as arguments or with --file');
  const entries = entriesOf(file ? await readText(file) : args.join(' '));
  const options = { width: flags.width };
  const identify = (): Identification =>
    flags.bits
      ? lfsr.identifyBits(entries.join(''), options)
      : lfsr.identifyStates(withPrefixes(entries, own.hex), options);
  const found = file ? at(nameOf(file), identify) : identify();

  if (flags.json) {
    const candidates = found.candidates.map((register) => ({
      ...registerJson(register),
      preset: presetLike(lfsr, register),
    }));
    return printJson({ ...found, candidates });
  }
  await print(verdictOf(found, flags.bits ? 'bit' : 'state'));
  for (const register of found.candidates) {
    const preset = presetLike(lfsr, register);
    await print(`\n${registerText(register)}${preset ? `\nPreset    ${preset}` : ''}`);
  }
}

export function printPresets({ lfsr, flags }: Call): Promise<void> {
  const presets = Object.entries(PRESETS).map(([id, { title }]) => ({ id, title, register: lfsr.preset(id) }));
  if (flags.json)
    return printJson({ presets: presets.map(({ register, ...names }) => ({ ...names, ...registerJson(register) })) });
  const rows = presets.map(({ id, title, register }) => [
    id,
    title,
    kindOf(register),
    register.formatTap(),
    grouped(register.period),
  ]);
  return print(table([['Preset', 'From', 'Register', 'Tap', 'Period'], ...rows], 'llll'));
}
