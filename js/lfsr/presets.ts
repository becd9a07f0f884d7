import type { SeedOptions } from './register.ts';
import type { WiringOptions } from './wiring.ts';

export interface Preset extends WiringOptions, SeedOptions {
  title: string;
}

const right = { form: 'fibonacci', shift: 'right' } as const;
const left = { form: 'fibonacci', shift: 'left' } as const;

export const PRESETS = {
  episode: { title: "8Blit's Atari 2600 example", width: 8, tap: 0xd4, seed: 1 },
  pitfall: { title: 'Pitfall!', ...left, width: 8, tap: [7, 5, 4, 3], seed: 0xc4 },
  'river-raid': { title: 'River Raid', ...left, width: 16, tap: [15, 12], seed: 0xa814 },
  // The game starts on the cycle and never leaves it, so there its past is known.
  'nes-tetris': { title: 'Tetris (NES)', ...right, width: 16, tap: [9, 1], seed: 0x8988, onCycle: true },
  'super-mario-bros': { title: 'Super Mario Bros.', ...right, width: 56, tap: [49, 41], seed: 0xa5n << 48n },
  'batari-basic': { title: 'batari Basic rand', width: 8, tap: 0xb4, seed: 1 },
  'batari-basic-16': { title: 'batari Basic with rand16', form: 'batari', width: 16, tap: 0xb400, seed: 0x100 },
  'game-boy-noise-15': { title: 'Game Boy noise', ...right, feedback: 'xnor', width: 15, tap: [1, 0], seed: 0 },
  'game-boy-noise-7': { title: 'Game Boy noise, short', ...right, feedback: 'xnor', width: 7, tap: [1, 0], seed: 0 },
  'nes-noise-long': { title: 'NES noise', ...right, width: 15, tap: [1, 0], seed: 1 },
  'nes-noise-short': { title: 'NES noise, short', ...right, width: 15, tap: [6, 0], seed: 1 },
  'tia-poly4': { title: 'TIA 4-bit noise', ...right, width: 4, tap: [1, 0], seed: 0xf },
  'tia-poly5': { title: 'TIA 5-bit noise', ...right, width: 5, tap: [2, 0], seed: 0x1f },
  'tia-poly9': { title: 'TIA 9-bit noise', ...right, width: 9, tap: [4, 0], seed: 0x1ff },
} as const satisfies Record<string, Preset>;

export type PresetId = keyof typeof PRESETS;
