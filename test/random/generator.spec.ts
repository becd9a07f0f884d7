import { below, GOLDEN_GAMMA, mix64, streamOf } from '../../assembly/random/generator';

describe('the general generator', () => {
  it("gives SplitMix64's first outputs for the state 0", () => {
    expect(mix64(GOLDEN_GAMMA)).toBe(0xe220a8397b1dcdaf);
    expect(mix64(GOLDEN_GAMMA * 2)).toBe(0x6e789e6aa1b965f4);
  });

  it('keeps neighbouring seeds and streams apart', () => {
    expect(streamOf(1, 0)).not.toBe(streamOf(0, 1));
  });

  it('scales bits to the whole range', () => {
    expect(below(0, 39)).toBe(0);
    expect(below(u32.MAX_VALUE, 39)).toBe(38);
  });
});
