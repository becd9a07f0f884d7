import { InvalidArgumentError, type Command } from 'commander';
import { CartwrightError } from '../../../core/errors.ts';
import { createLfsr, type Layout, type Lfsr, type Register } from '../../../lfsr/index.ts';
import { parseWhole } from '../../../lfsr/numbers.ts';

export interface Flags extends Partial<Layout> {
  tap?: string;
  preset?: string;
  width?: number;
  seed?: string;
  count?: number;
  skip?: bigint;
  back?: boolean;
  onCycle?: boolean;
  bits?: boolean;
  json?: boolean;
}

/** What a subcommand is given: the options of `lfsr` itself, its own, and its arguments. */
export interface Call<Own = object> {
  lfsr: Lfsr;
  flags: Flags;
  own: Own;
  args: string[];
}

const WIRING_FLAGS = ['tap', 'width', 'form', 'shift', 'feedback'] as const;
export const REGISTER_FLAGS = [...WIRING_FLAGS, 'preset', 'seed'] as const;

/** The options of `lfsr` are shared by its subcommands; one that a subcommand would ignore is refused. */
export function action<Own>(used: readonly (keyof Flags)[], run: (call: Call<Own>) => Promise<void>) {
  return async function (this: Command): Promise<void> {
    const owner = this.name() === 'lfsr' ? this : this.parent!;
    const flags = owner.opts<Flags>();
    const unused = owner.options.find((option) => {
      const key = option.attributeName() as keyof Flags;
      return key !== 'json' && key in flags && !used.includes(key);
    });
    if (unused) throw new CartwrightError('argument', `${unused.long} does not apply to lfsr ${this.name()}`);
    await run({ lfsr: await createLfsr(), flags, own: this.opts() as Own, args: this.args });
  };
}

export function registerOf({ lfsr, flags }: Call<unknown>): Register {
  const { tap, preset, width, form, shift, feedback, seed, onCycle } = flags;
  if (preset === undefined) {
    if (tap === undefined) throw new CartwrightError('argument', 'give --tap or --preset, such as --tap 0xD4');
    return lfsr.register({ tap, width, form, shift, feedback, seed, onCycle });
  }
  const clash = WIRING_FLAGS.find((flag) => flag in flags);
  if (clash) throw new CartwrightError('argument', `--preset sets --${clash} itself; give one or the other`);
  return lfsr.preset(preset.toLowerCase(), { seed, onCycle });
}

/** A shell turns an unquoted $D4 into nothing, and the next option then arrives as the value. */
export function unexpanded(text: string): string {
  if (text && !text.startsWith('--')) return text;
  throw new InvalidArgumentError("The value is missing. In a shell, write $D4 as '$D4' or 0xD4.");
}

export function stepCount(text: string): bigint {
  const [, power] = /^2(?:\^|\*\*)(\d{1,3})$/.exec(text) ?? [];
  if (power) return 2n ** BigInt(power);
  const [, digits, fraction = '', exponent] = /^(\d+)(?:\.(\d+))?e(\d{1,3})$/i.exec(text) ?? [];
  if (digits && +exponent >= fraction.length) return BigInt(digits + fraction.padEnd(+exponent, '0'));
  const count = parseWhole(/^\d{1,3}(,\d{3})+$/.test(text) ? text.replaceAll(',', '') : text);
  if (count === undefined || !/^(0x|\$|[\d,_]+$)/i.test(text))
    throw new InvalidArgumentError('It must be a whole number such as 1000, 1e12 or 2^63.');
  return count;
}
