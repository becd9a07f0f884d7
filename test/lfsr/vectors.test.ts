import { describe, expect, it } from 'vitest';
import { PRESETS } from '../../js/lfsr/index.ts';
import { lfsr } from './model.ts';
import vectors from './fixtures/vectors.json';

const { episode, maximalTaps, pitfall, presets } = vectors;
const word = (value) => (typeof value === 'string' ? BigInt(`0x${value}`) : value);

describe('check values', () => {
  it("reproduces the episode's register", () => {
    const register = lfsr.preset('episode');
    expect([register.tap, register.inverse().tap]).toEqual([episode.tap, episode.inverseTap]);
    expect([register.state, register.period]).toEqual([episode.seed, episode.period]);
    expect([...register.states(255)]).toEqual(episode.forward);
    expect([...register.states(8, { back: true })]).toEqual(episode.backward);
  });

  it('has the twelve generators, the episode and Pitfall!', () => {
    expect(Object.keys(PRESETS)).toEqual(['episode', 'pitfall', ...presets.map(({ id }) => id)]);
  });

  it.each(presets)('reproduces $id', ({ id, width, seed, tail, period, states, outputs = states }) => {
    const register = lfsr.preset(id);
    expect(register).toMatchObject({ width, state: word(seed), leadIn: tail, period });
    expect([...register.clone().states(8)]).toEqual(states.map(word));
    expect(states.map(() => [register.step(), register.value])).toEqual(
      states.map((s, i) => [word(s), word(outputs[i])]),
    );
  });

  it("follows batari Basic's two bytes round their whole cycle, and back", () => {
    const register = lfsr.preset('batari-basic-16');
    let [rand, rand16] = [1, 0];
    const expected = Uint16Array.from({ length: 70_000 }, () => {
      [rand, rand16] = [(rand >> 1) ^ (rand16 & 0x80 ? 0xb4 : 0), ((rand16 << 1) & 0xff) | (rand & 1)];
      return rand * 256 + rand16;
    });
    expect(register.states(70_000).join()).toBe(expected.join());
    expect([register.value, register.back()]).toEqual([rand ^ rand16, expected.at(-2)]);
    expect(register.jump(-69_999)).toBe(0x100);
    expect(register.distanceTo(expected[40_000])).toBe(40_001);
  });

  it.each(Object.entries(maximalTaps.byWidth))(
    'finds the maximal taps of %s bits',
    (width, { count, first, last, taps }) => {
      const found = [...lfsr.maximalTaps(+width)];
      expect([lfsr.countMaximalTaps(+width), found.length, found[0], found.at(-1)]).toEqual([
        count,
        count,
        first,
        last,
      ]);
      if (taps) expect(found).toEqual(taps);
    },
  );

  it('gives the inverse of each maximal 8-bit tap', () => {
    const inverses = [...lfsr.maximalTaps(8)].map((tap) => lfsr.register({ tap }).inverse().formatTap().slice(2));
    expect(inverses.join(' ')).toBe('1D 2B 2D 4D 5F 63 65 69 71 87 8D A9 C3 CF E7 F5');
  });

  it("finds the NES's 31-step noise cycle", () => {
    const periods = Array.from({ length: 2000 }, (_, i) => lfsr.preset('nes-noise-short', { seed: i + 1 }).period);
    expect(new Set(periods)).toEqual(new Set([93, 31]));
  });
});

describe('Pitfall!', () => {
  const { world, screens, treasures, startScore, perfectScore } = lfsr.pitfall();
  const walk = (stride) => [...world.walk({ from: stride, stride, count: 10 })].map(({ state }) => state);

  it('decodes all 255 screens', () => {
    expect(screens).toMatchObject(pitfall.rooms);
    expect(lfsr.preset('pitfall')).toMatchObject({ state: pitfall.seed, leadIn: pitfall.tail, period: pitfall.period });
  });

  it('walks both ways, above ground and below', () => {
    expect([1, -1, 3, -3].map(walk)).toEqual([
      pitfall.right,
      pitfall.left,
      pitfall.undergroundRight,
      pitfall.undergroundLeft,
    ]);
    expect([...world.walk({ stride: -3 })]).toHaveLength(pitfall.undergroundPeriod);
    const { left, right } = screens[0].tunnel;
    expect([screens[left].byte, screens[right].byte]).toEqual([
      pitfall.undergroundLeft[0],
      pitfall.undergroundRight[0],
    ]);
  });

  it('places every treasure, each with a flag of its own', () => {
    expect(treasures.map(({ index }) => index)).toEqual(pitfall.treasureRooms);
    expect(new Set(treasures.map(({ flag }) => flag)).size).toBe(pitfall.treasures);
    expect([startScore, perfectScore]).toEqual([pitfall.startScore, pitfall.perfectScore]);
    for (const { screensLeft, index } of treasures) expect(world.at(-screensLeft).state).toBe(screens[index].byte);
  });
});
