import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { cartwright } from '../cli.ts';
import { lfsr } from './model.ts';
import vectors from './fixtures/vectors.json';

const run = (line, input?) => cartwright(line.split(' '), input);
const json = (line, input?) => JSON.parse(run(`${line} --json`, input).stdout);

describe('the lfsr command', () => {
  it('prints states and the period', () => {
    expect(json('lfsr --tap 0xD4 --count 255')).toMatchObject({
      states: vectors.episode.forward,
      period: 255,
      inverseTap: 0xa9,
    });
    expect(json('lfsr --tap $D4 --width 8 --seed 1 --skip 2 --back --count 3').states).toEqual([8, 16, 32]);
    expect(run('lfsr --preset river-raid --count 2').stdout).toMatch(/57,337 \(not maximal[^]*\n0x5029 0xA053\n$/);
  });

  it('writes what JSON numbers cannot hold as hex strings', () => {
    expect(json('lfsr --preset super-mario-bros --count 1')).toMatchObject({
      states: ['0x52800000000000'],
      period: 32767,
      leadIn: 39,
    });
    const wide = json('lfsr --tap 0xD800000000000000 --skip 2^64 --count 20000');
    expect(wide.period).toBe('0xFFFFFFFFFFFFFFFF');
    expect(wide.states.map(BigInt).join()).toBe(lfsr.register({ tap: wide.tap }).states(20_001).subarray(1).join());
  });

  it("prints output bits, and batari Basic's outputs", () => {
    expect(json('lfsr --tap 0xD4 --bits --count 9').bits).toEqual([1, 0, 0, 1, 0, 1, 1, 1, 1]);
    const { states, outputs } = json('lfsr --preset batari-basic-16 --count 40');
    expect(outputs).toEqual(states.map((state) => (state >> 8) ^ (state & 255)));
  });

  it('measures, converts, counts and writes code', () => {
    expect(json('lfsr distance 0x2E --preset pitfall').distance).toBe(6);
    expect(json('lfsr convert --tap 0xD4').registers.map(({ tap }) => tap)).toEqual([0xd4, 0x2b, 0x2b, 0xd4]);
    expect(json('lfsr pairs 3 --tap 0xD4')).toMatchObject({ reached: 16, possible: 64, stepsForAll: 3 });
    expect(json('lfsr taps 8')).toEqual({ width: 8, count: 16, taps: vectors.maximalTaps.byWidth[8].taps });
    expect(json('lfsr code --tap 0xD4').routines.forward.cycles).toEqual({ min: 23, max: 24 });
    expect(json('lfsr presets').presets).toHaveLength(14);
  });

  it.each([
    'D4 6A 35 CE 67 E7',
    '\uFEFF212\r\n106\r\n53\r\n206\r\n103\r\n\r\n',
    '212;106;53;206;103',
    '[212, 106, 53, 206, 103]',
    '; a table\n  .byte $D4,$6A,$35 ; first three\n  .byte $CE,$67',
  ])('identifies the sample %j', (sample) => {
    expect(json('lfsr identify -', sample)).toMatchObject({
      sure: true,
      candidates: [{ tap: 0xd4, preset: 'episode' }],
    });
  });

  it('says when a sample is too short', () => {
    expect(run('lfsr identify --bits 10010111 11100100').stdout).toContain('too short to be sure');
  });

  it.each([
    ['--tap 0xD4 --seed 0', 'stuck state'],
    ['--tap 0xD4 --seed 256', 'wider than the 8-bit register'],
    ['--tap 0x1D4 --width 8', 'wider than the 8-bit register'],
    ['--preset super-mario-bros --back --json', 'no unique answer'],
    ['--preset pitfall --tap 3', 'one or the other'],
    ['--tap --count 3', "write $D4 as '$D4'"],
    ['--tap 0xD4 --form galoise', 'form must be one of'],
    ['--tap 0xD4 cod', 'too many arguments'],
    ['code --tap 0xD4 --count 3', '--count does not apply to lfsr code'],
    ['--count 3', 'give --tap or --preset'],
  ])('refuses %s', (line, cause) => {
    expect(run(`lfsr ${line}`)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

describe('the pitfall command', () => {
  it('prints every screen', () => {
    expect(json('pitfall').screens).toMatchObject(vectors.pitfall.rooms);
    expect(run('pitfall').stdout).toMatch(/6 +\$2E .* GOLD BAR, 4,000[^]*perfect score of 114,000/);
  });
});

it('cartwright/lfsr is under 25 KB gzipped, with everything that it loads', () => {
  expect(readFileSync('dist/lib/lfsr.js', 'utf8')).not.toMatch(/(?:from|import)\W*"\./);
  const sizes = ['dist/lib/lfsr.js', 'build/lfsr.wasm'].map((file) => gzipSync(readFileSync(file)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(25_000);
});
