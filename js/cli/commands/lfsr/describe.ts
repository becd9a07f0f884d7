import { grouped, table } from '../../../core/format.ts';
import type { Count, Register, Word } from '../../../lfsr/index.ts';
import { hexOf } from '../../../lfsr/numbers.ts';

/** JSON has no bigint, so a wide state or a count past 2^53 is a hex string. */
export function toJson(value: Word | Count, width = 0): number | string {
  return typeof value === 'bigint' ? hexOf(value, width) : value;
}

export function registerJson(register: Register): object {
  const { width, form, shift, feedback, maximal, leadIn } = register;
  return {
    width,
    form,
    shift,
    feedback,
    tap: toJson(register.tap, width),
    polynomial: register.formatTap('polynomial'),
    inverseTap: register.reversible ? toJson(register.inverse().tap, width) : null,
    seed: toJson(register.state, width),
    period: toJson(register.period),
    leadIn,
    maximal,
  };
}

export function kindOf({ width, form, shift, feedback }: Register): string {
  const name = { galois: 'Galois', fibonacci: 'Fibonacci', batari: 'batari Basic' }[form];
  return `${width}-bit ${name}, shifting ${shift}, ${feedback.toUpperCase()}`;
}

export function registerText(register: Register): string {
  const { width, leadIn, maximal } = register;
  const inverse = register.reversible ? register.inverse() : undefined;
  const verdict = maximal ? 'maximal' : `not maximal, which would be ${grouped(2n ** BigInt(width) - 1n)}`;
  const rows = [
    ['Register', kindOf(register)],
    ['Tap', `${register.formatTap()} = bits ${register.formatTap('bits')} = ${register.formatTap('polynomial')}`],
    ['Inverse', inverse ? `${inverse.formatTap()}, shifting ${inverse.shift}` : 'none: a step loses a bit'],
    ['Seed', hexOf(register.state, width)],
    ['Period', `${grouped(register.period)}${leadIn ? ` after a lead-in of ${leadIn}` : ''} (${verdict})`],
  ];
  return table(rows, 'll');
}
