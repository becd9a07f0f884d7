import { LAYOUTS, lfsr, range } from './model.ts';

/** A register of each layout at each width up to 32, with taps both sparse and dense, and the narrow presets. */
export const REGISTERS = [
  ...range(2, 32).flatMap((width) =>
    LAYOUTS.map((layout, i) => {
      const sparse = lfsr.maximalTaps(width, layout).next().value;
      const dense = (sparse | (Math.imul(width * 8 + i, 0x9e3779b9) >>> (32 - width))) >>> 0;
      return lfsr.register({ ...layout, width, tap: (width + (i >> 1)) % 3 === 0 && width > 4 ? dense : sparse });
    }),
  ),
  ...['episode', 'pitfall', 'river-raid', 'nes-tetris', 'batari-basic-16', 'game-boy-noise-15', 'tia-poly9'].map((id) =>
    lfsr.preset(id),
  ),
  lfsr.register({ form: 'batari', feedback: 'xnor', tap: 0x8016 }),
];

/** Ways to ask for code, to be taken in turn. */
export const VARIANTS = [{}, { steps: 3 }, { steps: 2, unroll: true }, { steps: 256 }, { steps: 8 }];
