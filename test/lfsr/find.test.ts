import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyRegister, bitsOf, check, LAYOUTS, lfsr, ones, range, statesOf, stepOf } from './model.ts';

const maximalOf = (width, layout) => ({
  ...layout,
  width,
  seed: 1n,
  tap: lfsr.maximalTaps(width, layout).next().value,
});

describe('maximal taps', () => {
  it.each(LAYOUTS)('are the 6-bit taps whose walk is 63 steps long, for a %o', (layout) => {
    const walked = range(1, 63).filter(
      (tap) => statesOf({ ...layout, width: 6, tap, seed: 1n }, 63).indexOf(1n) === 62,
    );
    expect([...lfsr.maximalTaps(6, layout)]).toEqual(walked);
    expect(range(1, 63).filter((tap) => lfsr.isMaximal({ ...layout, width: 6, tap }))).toEqual(walked);
  });

  it('are counted as the totient of 2^n - 1 over n', () => {
    expect([24, 32, 61, 64].map((width) => lfsr.countMaximalTaps(width))).toEqual([
      276_480,
      67_108_864,
      (2n ** 61n - 2n) / 61n,
      143_890_337_947_975_680n,
    ]);
    expect(lfsr.countMaximalTaps(59)).toBe((179_950n * 3_203_431_780_336n) / 59n);
  });

  it('leave out a polynomial that is irreducible but not primitive', () => {
    expect(lfsr.register({ tap: 'x^8 + x^4 + x^3 + x + 1' })).toMatchObject({ maximal: false, period: 51 });
    expect(lfsr.isMaximal({ tap: 'x^64 + x^63 + x^61 + x^60 + 1' })).toBe(true);
  });
});

describe.each(range(2, 64))('identifying %i bits', (width) => {
  it('finds a register that goes on as the bits do', () => {
    check(
      [anyRegister(width, { reversible: true, layouts: LAYOUTS.filter(({ form }) => form === 'galois') })],
      4,
      (options) => {
        const bits = bitsOf(options, 4 * width + 40);
        const { candidates, sure } = lfsr.identifyBits(bits.slice(0, 2 * width + 16));
        expect(sure).toBe(true);
        expect(bitsOf({ ...candidates[0], seed: BigInt(candidates[0].state) }, bits.length)).toEqual(bits);
      },
    );
  });

  it('is sure of states only when it is right', () => {
    check([anyRegister(width), fc.integer({ min: 2, max: width + 24 })], 8, (options, count) => {
      const states = [options.seed, ...statesOf(options, count + 100)];
      const { candidates, sure, missing } = lfsr.identifyStates(states.slice(0, count), { width });
      expect(missing > 0).toBe(!sure);
      for (const candidate of candidates) {
        const length = sure ? states.length : count;
        expect(candidate.states(length - 1).join()).toBe(states.slice(1, length).join());
      }
    });
  });
});

describe('identifying', () => {
  it.each(LAYOUTS)('names the very %o behind enough states', (layout) => {
    for (const width of [5, 16, 33, 64]) {
      const register = lfsr.register(maximalOf(width, layout));
      register.jump(123_456_789);
      const { candidates, sure } = lfsr.identifyStates(register.states(width + 20));
      expect([sure, ...candidates]).toMatchObject([true, { ...layout, width, tap: register.tap }]);
    }
  });

  it("recognises batari Basic's two bytes", () => {
    const { candidates } = lfsr.identifyStates(lfsr.preset('batari-basic-16').states(40));
    expect(candidates).toMatchObject([{ form: 'batari', tap: 0xb400 }]);
  });

  it('is sure of a register that never visits enough states to show every bit of its tap', () => {
    const { candidates, sure } = lfsr.identifyStates(lfsr.preset('nes-tetris').states(30));
    expect([sure, ...candidates]).toMatchObject([true, { form: 'fibonacci', tap: 0x0202 }]);
  });

  it('says how much more of a short sample it needs', () => {
    const bits = bitsOf({ ...LAYOUTS[0], width: 8, tap: 0xd4, seed: 1n }, 32).join('');
    expect(lfsr.identifyBits(bits.slice(0, 20))).toMatchObject({
      sure: false,
      missing: 12,
      candidates: [{ tap: 0xd4 }],
    });
    expect(lfsr.identifyBits(bits.slice(0, 17), { width: 8 })).toMatchObject({ sure: true, missing: 0 });
    expect(lfsr.identifyBits(bits)).toMatchObject({ sure: true, candidates: [{ tap: 0xd4, state: 1 }] });
    expect(lfsr.identifyStates([0xd4, 0x6a, 0x35]).sure).toBe(false);
  });

  it('finds nothing in what no register made', () => {
    const squares = range(1, 400).map((n) => (n * n) % 251);
    const nothing = { candidates: [], sure: false, missing: 0 };
    expect(lfsr.identifyStates(squares)).toEqual(nothing);
    expect(lfsr.identifyBits(squares.map((n) => n & 1))).toEqual(nothing);
  });

  it('refuses a sample that it cannot read', () => {
    expect(() => lfsr.identifyBits('0102')).toThrow('bit 4 of the sample must be 0 or 1');
    expect(() => lfsr.identifyBits('0000')).toThrow('two different bits');
    expect(() => lfsr.identifyStates([1, 256], { width: 8 })).toThrow('state 2 0x100 has 9 bits');
  });
});

describe('pairs of draws', () => {
  it('reach 16 of 64 for two 3-bit draws from $D4, and all 64 three steps apart', () => {
    expect(lfsr.preset('episode').drawPairs({ bits: 3 })).toMatchObject({ reached: 16, possible: 64 });
    expect(lfsr.preset('episode').drawPairs({ bits: 3, steps: 3 }).reached).toBe(64);
  });

  it('are counted as a walk round the cycle counts them', () => {
    const register = fc.oneof(
      anyRegister(7, { reversible: true }),
      fc.constantFrom(...LAYOUTS.map((layout) => maximalOf(7, layout))),
    );
    check(
      [register, fc.integer({ min: 1, max: 4 }), fc.nat(3), fc.integer({ min: 1, max: 9 })],
      80,
      (options, bits, lowest, steps) => {
        const draw = (state) => Number((state >> BigInt(lowest)) & ones(bits));
        const counts = range(1, 2 ** bits).map(() => Array(2 ** bits).fill(0));
        let seed = options.seed;
        do counts[draw(seed)][draw(statesOf({ ...options, seed }, steps).at(-1))]++;
        while ((seed = stepOf(options)(seed)) !== options.seed);
        expect(lfsr.register(options).drawPairs({ bits, lowest, steps }).counts).toEqual(counts);
      },
    );
  });

  it('are exact for a maximal tap of any width, and refused for another long period', () => {
    const { counts } = lfsr.register({ tap: 0xd800000000000000n }).drawPairs({ bits: 1 });
    expect(counts.flat()).toEqual([2n ** 62n - 1n, 2n ** 62n, 2n ** 62n, 2n ** 62n]);
    expect(() => lfsr.register({ tap: 0x80200003, width: 33 }).drawPairs({ bits: 1 })).toThrow('at most 2^26');
  });
});
