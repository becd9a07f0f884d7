import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyRegister, bitsOf, check, LAYOUTS, lfsr, range, statesOf } from './model.ts';

const ARRAYS = [Uint8Array, Uint16Array, Uint32Array, BigUint64Array];
const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);

/** Short fills take one step at a time, so they can vouch for the vector kernel. */
function inPieces(register, out, options) {
  for (let at = 0; at < out.length; at += 500) register.fill(out.subarray(at, at + 500), options);
  return out;
}

describe.each(range(2, 64))('filling at %i bits', (width) => {
  const anyArray = fc.constantFrom(...ARRAYS.filter((type) => type.BYTES_PER_ELEMENT * 8 >= width));

  it('gives the states as defined', () => {
    check([anyRegister(width), anyArray], 3, (options, type) => {
      expect(lfsr.register(options).fill(new type(1100)).join()).toBe(statesOf(options, 1100).join());
    });
  });

  it('gives the same states in bulk as in pieces, either way, and touches nothing else', () => {
    const length = fc.noBias(fc.integer({ min: 1024, max: 30_000 }));
    check(
      [anyRegister(width, { reversible: true }), anyArray, length, fc.boolean()],
      6,
      (options, type, count, back) => {
        const [bulk, pieces] = [lfsr.register(options), lfsr.register(options)];
        const [actual, expected] = [new type(count + 2), new type(count + 2)];
        bulk.fill(actual.subarray(1, -1), { back });
        inPieces(pieces, expected.subarray(1, -1), { back });
        expect(bytesOf(actual).equals(bytesOf(expected))).toBe(true);
        expect(bulk.state).toBe(lfsr.register(options).jump(back ? -count : count));
      },
    );
  });

  it('gives the output bits, however far in', () => {
    check([anyRegister(width), fc.noBias(fc.integer({ min: 8, max: 60_000 }))], 6, (options, length) => {
      const register = lfsr.register(options);
      const bytes = register.clone().fillBits(new Uint8Array(length));
      for (const at of [0, length >> 4, length >> 1, length - 8]) {
        const shown = [...bytes.subarray(at, at + 8)].map((byte) => byte.toString(2).padStart(8, '0')).join('');
        expect(shown).toBe(bitsOf({ ...options, seed: BigInt(register.peek(8 * at)) }, 64).join(''));
      }
    });
  });
});

describe('filling', () => {
  it.each(LAYOUTS)('stays right over a million states of a %o', (layout) => {
    for (const [width, tap] of [
      [12, 0x829],
      [16, 0xb401],
      [32, 0xedb88321],
      [64, 0xc96c5795d7870f43n],
    ]) {
      const register = lfsr.register({ ...layout, width, tap, seed: 5 });
      const states = register.clone().states(2 ** 20 + 3);
      for (const at of [70_000, 2 ** 19, 2 ** 20 + 2]) expect(states[at]).toBe(register.peek(at + 1));
    }
  });

  it('fills an allocated array in place, and any part of it', () => {
    for (const tap of [0xd4, 0xb400, 0x80200003, 0xd800000000000000n]) {
      const register = lfsr.register({ tap });
      const own = register.allocate(50_001);
      const plain = own.slice();
      register.clone().fill(plain.subarray(3, 40_000));
      register.fill(own.subarray(3, 40_000));
      expect(bytesOf(own).equals(bytesOf(plain))).toBe(true);
      expect(own[39_999]).toBe(register.state);
    }
  });

  it('puts the first bit high or low, and moves past the bits', () => {
    const register = lfsr.preset('episode');
    expect([...register.clone().fillBits(new Uint8Array(1))]).toEqual([0b10010111]);
    expect([...register.fillBits(new Uint8Array(1), { first: 'low' })]).toEqual([0b11101001]);
    expect(register.state).toBe(0x87);
  });

  it('refuses an array that cannot hold the states', () => {
    const register = lfsr.preset('river-raid');
    expect(() => register.fill(new Uint8Array(4))).toThrow('a Uint8Array is too narrow for 16-bit states');
    expect(() => register.fill(new Float64Array(4))).toThrow('must be a Uint8Array, Uint16Array');
    expect(() => register.fillBits([0])).toThrow('must be a Uint8Array');
    expect([register.states(0).length, register.state]).toEqual([0, 0xa814]);
  });
});
