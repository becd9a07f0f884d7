import { hex } from '../../core/format.ts';
import { PRESETS, type Preset } from '../../lfsr/index.ts';
import type { Values } from '../shell/form.ts';

export const WIRING_KEYS = ['tap', 'width', 'form', 'shift', 'feedback', 'seed', 'preset'] as const;
export const CODE_KEYS = ['cpu', 'perCall', 'seeding'] as const;

export type RegisterInputs = Values<(typeof WIRING_KEYS)[number]>;
export type CodeInputs = Values<(typeof CODE_KEYS)[number]>;
export type LfsrKey = keyof RegisterInputs | keyof CodeInputs | 'steps' | 'screen' | 'timer';

function example(
  preset: string,
  { tap, width, form = 'galois', shift = 'right', feedback = 'xor', seed }: Preset,
): Values<LfsrKey> {
  const typed = (value: unknown): string => (Array.isArray(value) ? value.join(', ') : `$${hex(value as number)}`);
  const wiring = { preset, tap: typed(tap), width: String(width), form, shift, feedback, seed: typed(seed) };
  return { ...wiring, steps: '0', cpu: '6502', perCall: '1', seeding: '', screen: '0', timer: '42' };
}

export const EXAMPLES = Object.fromEntries(Object.entries(PRESETS).map(([id, preset]) => [id, example(id, preset)]));
export const TITLES = Object.entries(PRESETS).map(([id, { title }]) => [id, title] as const);

/** Whether the register is still as its preset has it. */
export function isPreset(inputs: RegisterInputs): boolean {
  return WIRING_KEYS.every((key) => inputs[key] === EXAMPLES[inputs.preset]?.[key]);
}
