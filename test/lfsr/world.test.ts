import { describe, expect, it } from 'vitest';
import { lfsr } from './model.ts';

describe('a world', () => {
  const fields = {
    room: { bits: [1, 0], values: ['cave', 'hall', 'lake', 'pit'] },
    gold: { bits: [7, 2, 4] },
    dark: { bits: 6 },
  };
  const register = lfsr.preset('episode');
  const world = lfsr.world(register, fields);

  it('decodes each field from its bits, the first the most significant', () => {
    expect(world.at(2)).toEqual({ index: 2, state: 0x6a, room: 'lake', gold: 0, dark: 1 });
    expect(world.decode(0x84)).toEqual({ room: 'cave', gold: 6, dark: 0 });
  });

  it('is the same in both directions, and leaves the register alone', () => {
    const there = [...world.walk({ from: -4, stride: 2, count: 9 })];
    expect([...world.walk({ from: 12, stride: -2, count: 9 })]).toEqual(there.toReversed());
    expect(there.map(({ index }) => world.at(index))).toEqual(there);
    expect([world.size, world.indexOf(0x35), world.indexOf(0), register.state]).toEqual([255, 3, null, 1]);
  });

  it('ends a walk after one lap, lead-in included', () => {
    expect([1, -5, 0].map((stride) => [...world.walk({ stride })].length)).toEqual([255, 51, 1]);
    const lossy = lfsr.world(lfsr.register({ width: 8, tap: 0x0c, seed: 0x80 }), {});
    expect([...lossy.walk()]).toHaveLength(4 + 15);
    expect([...lossy.walk({ stride: 0 })]).toHaveLength(1);
  });

  it('reaches any place of a 64-bit register', () => {
    const galaxy = lfsr.world(lfsr.register({ tap: 0xd800000000000000n }), { star: { bits: [63, 0] } });
    expect(galaxy.at(2n ** 64n)).toEqual({ index: 2n ** 64n, state: 0xd800000000000000n, star: 2 });
  });

  it.each([
    [{ a: { bits: 8 } }, 'a bit of a must be a whole number from 0 to 7'],
    [{ a: { bits: [1, 1] } }, 'a.bits repeats a bit'],
    [{ a: { bits: [1, 0], values: [1, 2, 3] } }, 'a.values must have 4 entries, not 3'],
    [{ state: { bits: 0 } }, 'other than "index" and "state"'],
  ])('refuses %o', (bad, cause) => {
    expect(() => lfsr.world(register, bad)).toThrow(cause);
  });
});
