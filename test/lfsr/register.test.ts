import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyRegister, bitsOf, check, lfsr, ones, range, statesOf, stepOf } from './model.ts';

const WIDTHS = range(2, 64);
const far = fc.noBias(fc.bigInt(0n, 2n ** 70n));

describe.each(WIDTHS)('a register of %i bits', (width) => {
  it('steps as defined, and a jump equals that many steps', () => {
    check([anyRegister(width), fc.integer({ min: 1, max: 600 })], 8, (options, count) => {
      const register = lfsr.register(options);
      const expected = statesOf(options, count);
      expect(BigInt(register.peek(count))).toBe(expected.at(-1));
      expect(expected.map(() => register.step()).join()).toBe(expected.join());
    });
  });

  it('adds long jumps, and back undoes forward', () => {
    check([anyRegister(width), far, far], 10, (options, a, b) => {
      const register = lfsr.register(options);
      const [seed, both] = [register.state, register.peek(a + b)];
      const middle = register.jump(a);
      register.step();
      expect([register.back(), register.jump(b), register.jump(-b), register.jump(-a)]).toEqual([
        middle,
        both,
        middle,
        seed,
      ]);
    });
  });

  it('goes back past its seed, as its inverse goes forwards', () => {
    check([anyRegister(width, { reversible: true }), far], 10, (options, steps) => {
      const register = lfsr.register(options);
      expect(register.inverse().jump(steps)).toBe(register.peek(-steps));
      expect(stepOf(options)(BigInt(register.back()))).toBe(options.seed);
    });
  });

  it('finds the shortest distance', () => {
    check([anyRegister(width), fc.noBias(fc.bigInt(0n, 2n ** 24n))], 6, (options, steps) => {
      const register = lfsr.register(options);
      const [leadIn, period] = [BigInt(register.leadIn), BigInt(register.period)];
      const shortest = steps < leadIn ? steps : leadIn + ((steps - leadIn) % period);
      expect(register.peek(leadIn + period)).toBe(register.peek(leadIn));
      expect(register.distanceTo(register.peek(steps), { limit: shortest })).toBe(Number(shortest));
      if (shortest) expect(register.distanceTo(register.peek(steps), { limit: shortest - 1n })).toBeNull();
    });
  });

  it('outputs the same bits in every form', () => {
    check(
      [anyRegister(width), fc.constantFrom('galois', 'fibonacci'), fc.constantFrom('left', 'right')],
      8,
      (options, form, shift) => {
        const register = lfsr.register(options);
        const oddXnor = options.feedback === 'xnor' && register.formatTap('bits').split(',').length % 2 === 1;
        if (oddXnor && options.form === 'fibonacci' && form === 'galois') {
          expect(() => register.convert({ form, shift })).toThrow('has no Galois form');
        } else {
          const other = register.convert({ form, shift });
          expect(bitsOf({ ...other, seed: BigInt(other.state) }, 3 * width)).toEqual(bitsOf(options, 3 * width));
          expect(other).toMatchObject({ form, shift });
        }
      },
    );
  });

  it('reads every way that it prints a tap', () => {
    check([anyRegister(width)], 4, (options) => {
      const register = lfsr.register(options);
      for (const style of ['hex', 'assembly', 'bits', 'polynomial']) {
        expect(lfsr.register({ ...options, tap: register.formatTap(style) }).tap).toBe(register.tap);
      }
    });
  });
});

describe('cycles', () => {
  it.each(range(2, 12))('gives the period, the lead-in and each distance that walking finds, at %i bits', (width) => {
    check([anyRegister(width), fc.bigInt(0n, ones(width))], 60, (options, target) => {
      const step = stepOf(options);
      const seen = new Map();
      let state = options.seed;
      for (; !seen.has(state); state = step(state)) seen.set(state, seen.size);
      const register = lfsr.register(options);
      expect([register.leadIn, register.period]).toEqual([seen.get(state), seen.size - seen.get(state)]);
      expect(register.distanceTo(target)).toBe(seen.get(target) ?? null);
      expect(register.distanceTo([...seen.keys()].at(-1))).toBe(seen.size - 1);
    });
  });

  it.each(WIDTHS.filter((width) => ![49, 59, 61].includes(width)))(
    'finds any distance in a maximal %i-bit register',
    (width) => {
      const register = lfsr.register({ width, tap: lfsr.maximalTaps(width).next().value });
      const steps = (ones(width) * 5n) / 7n;
      expect(BigInt(register.period)).toBe(ones(width));
      expect(BigInt(register.distanceTo(register.peek(steps)))).toBe(steps);
    },
  );

  it('searches a period with a huge prime up to its limit, and says when it gave up', () => {
    const at59 = lfsr.register({ tap: lfsr.maximalTaps(59).next().value });
    expect(at59.distanceTo(at59.peek(2n ** 58n))).toBe(2n ** 58n);
    const at61 = lfsr.register({ tap: lfsr.maximalTaps(61).next().value });
    expect(at61.distanceTo(at61.peek(2 ** 38))).toBe(2 ** 38);
    expect(() => at61.distanceTo(at61.peek(2 ** 50))).toThrow('limit of 2^43 steps');
  });

  it('shows the real period of a tap that is not maximal', () => {
    expect(lfsr.register({ tap: 0x80 })).toMatchObject({ period: 8, maximal: false });
    expect(lfsr.register({ tap: 1n << 63n, form: 'fibonacci', shift: 'left', feedback: 'xnor' }).period).toBe(128);
  });
});

describe('a step that loses a bit', () => {
  it('retraces its own lead-in, and refuses to go before the seed', () => {
    const mario = lfsr.preset('super-mario-bros');
    const forwards = [mario.state, ...mario.states(60)];
    expect([...mario.states(60, { back: true })]).toEqual(forwards.slice(0, -1).reverse());
    expect(() => mario.back()).toThrow(/leaves out bit 0.*no unique answer.*not on a cycle/);
    expect(() => mario.states(1, { back: true })).toThrow('no unique answer');
    expect(() => mario.inverse()).toThrow('no unique answer');
    expect(mario.state).toBe(forwards[0]);
  });

  it('goes back round its cycle only when told that it stays on it', () => {
    expect(() => lfsr.register({ tap: 0x60, width: 8 }).back()).toThrow(/never sets bit 7.*on-cycle/);
    expect(lfsr.register({ tap: 0x60, width: 8, onCycle: true }).back()).toBe(2);
    const tetris = lfsr.preset('nes-tetris');
    expect(tetris.peek(-5)).toBe(tetris.peek(32_767 - 5));
    expect(() => lfsr.preset('nes-tetris', { seed: 0x8989 }).back()).toThrow('not on a cycle');
  });
});

describe('input', () => {
  it.each(
    [
      212,
      212n,
      '212',
      '0xD4',
      '0Xd4',
      ' $D4 ',
      '#$d4',
      'D4',
      '0D4h',
      '%11010100',
      '0b1101_0100',
      [7, 6, 4, 2],
      '7,6,4,2',
      '[2, 4, 6, 7]',
      'bits 7 6 4 2',
      'x^8 + x^7 + x^5 + x^3 + 1',
      '1+X^3+X^5+X^7+X^8',
      'x⁸ + x⁷ + x⁵ + x³ + 1',
      'x8+x7+x5+x3+1',
    ].map((tap) => [tap]),
  )('reads the tap %s', (tap) => {
    expect(lfsr.register({ tap })).toMatchObject({ tap: 0xd4, width: 8 });
  });

  it.each([
    [{ tap: 0xd4, seed: 0 }, 'seed 0x00 is the stuck state'],
    [{ tap: 0xd4, feedback: 'xnor', seed: 255 }, 'seed 0xFF is the stuck state'],
    [{ tap: 0xd4, seed: 256 }, 'seed 0x100 has 9 bits, so it is wider than the 8-bit register'],
    [{ tap: 0x1d4, width: 8 }, 'tap 0x1D4 has 9 bits, so it is wider than the 8-bit register'],
    [{ tap: 2n ** 64n }, 'wider than the 64-bit register'],
    [{ tap: '8,6,5,4', width: 8 }, 'bits count from 0'],
    [{ tap: 'x^9+x^5+1', width: 8 }, 'degree 9'],
    [{ tap: 'x^8+x^7' }, 'lacks its "+ 1"'],
    [{ tap: 'x^8+y+1' }, 'not "y"'],
    [{ tap: [7, 7] }, '7 twice'],
    [{ tap: 0 }, 'feeds nothing back'],
    [{ tap: 'tap' }, 'a mask (0xD4, $D4)'],
    [{ tap: 2 ** 63 }, 'a bigint'],
    [{ tap: 0xd4, seed: -1 }, 'seed must be a whole number'],
    [{ tap: 0x1d, shift: 'left' }, 'give a width'],
    [{ tap: 3, width: 65 }, 'from 2 to 64'],
    [{ tap: 0xd4, form: 'batari' }, 'must be 16'],
    [{ tap: 0xd4, sead: 1 }, 'the nearest is "seed"'],
  ])('refuses %o', (options, cause) => {
    expect(() => lfsr.register(options)).toThrow(
      expect.objectContaining({ code: 'argument', message: expect.stringContaining(cause) }),
    );
  });

  it('changes nothing when it refuses', () => {
    const register = lfsr.preset('episode', { seed: 5 });
    expect(() => (register.state = 0)).toThrow('stuck');
    expect(() => register.jump(0.5)).toThrow('whole number');
    expect(() => lfsr.preset('tetris')).toThrow('the nearest is "nes-tetris"');
    expect(register.state).toBe(5);
  });
});
