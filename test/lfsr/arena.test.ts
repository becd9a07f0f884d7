import { describe, expect, it } from 'vitest';
import { createAtari } from '../../js/cpu/index.ts';
import { ARENA_SYMBOLS, arenaRom } from '../../js/lfsr/arena.generated.ts';
import { firstDifference } from '../cpu/kernels.ts';
import { lfsr, range } from './model.ts';

const FRAME_CYCLES = 262 * 76;

async function powerOn(timer) {
  const atari = await createAtari(arenaRom(), { timer, seed: timer });
  const read = (name, offset = 0) => atari.peek(ARENA_SYMBOLS[name] + offset);
  const frames = (count) => {
    for (let i = 0; i < count; i++) {
      expect(atari.run({ frames: 1, maxCycles: FRAME_CYCLES + 76 })).toMatchObject({ reason: 'frame', unemulated: [] });
      if (atari.frameLines !== 262) expect.fail(`a frame of ${atari.frameLines} lines`);
    }
  };
  const press = (name, rightDifficulty = 'a') => {
    atari.setSwitches({ [name]: true, rightDifficulty });
    frames(2);
    atari.setSwitches({ [name]: false });
    frames(1);
    return read('Arena');
  };
  expect(atari.run({ until: ARENA_SYMBOLS.Frame, maxCycles: FRAME_CYCLES }).reason).toBe('target');
  atari.run({ frames: 1 });
  return { atari, read, frames, press };
}

/** The arenas that a series shows, one for each change of its low two bits. */
function seriesOf(seed, count, back) {
  const arenas = [seed, ...lfsr.preset('episode', { seed }).states(8 * count, { back })].map((state) => state & 3);
  return arenas.filter((arena, i) => i && arena !== arenas[i - 1]).slice(0, count);
}

describe('the arena cartridge', () => {
  it('seeds from each of the 256 timer values, and steps once a frame', async () => {
    const starts = new Map();
    for (const timer of range(0, 255)) {
      const { read, frames } = await powerOn(timer);
      const register = lfsr.preset('episode', { seed: timer || 1 });
      const first = register.step();
      expect(['Series', 'Arena', 'Bearing'].map((name) => read(name))).toEqual([first, first & 3, first >> 4]);
      frames(3);
      expect(read('Random')).toBe(register.jump(3));
      const start = `${read('Arena')} ${read('Bearing')}`;
      starts.set(start, (starts.get(start) ?? 0) + 1);
    }
    // Every arena meets every bearing about equally often; the timer value 0 stands in for 1.
    expect([...starts.values()].sort().join('')).toBe(`3${'4'.repeat(62)}5`);
  });

  it('undoes any Select, the first too, and keeps the bearing', async () => {
    for (const timer of range(0, 255)) {
      const { read, press } = await powerOn(timer);
      const [series, arena, bearing] = ['Series', 'Arena', 'Bearing'].map((name) => read(name));
      const [there, home] = timer % 2 ? ['a', 'b'] : ['b', 'a'];
      const [ahead, behind] = [seriesOf(series, 2, there === 'b'), seriesOf(series, 1, there === 'a')];
      const shown = [there, home, home, there, there, there].map((difficulty) => press('select', difficulty));
      expect(shown).toEqual([ahead[0], arena, behind[0], arena, ahead[0], ahead[1]]);
      expect(read('Bearing')).toBe(bearing);
    }
  });

  it('picks another arena on Reset, with any bearing, and can undo the Select that follows', async () => {
    const outcomes = new Set();
    for (const timer of range(0, 255)) {
      const { read, frames, press } = await powerOn(timer);
      const before = read('Arena');
      frames(7);
      const arena = press('reset');
      expect(arena).not.toBe(before);
      outcomes.add(`${arena} ${read('Bearing')}`);
      press('select', 'a');
      expect(press('select', 'b')).toBe(arena);
    }
    expect(outcomes.size).toBe(64);
  });

  it('serves the ball along its bearing, and keeps it inside the walls', async () => {
    const served = new Set();
    for (const timer of range(1, 255)) {
      const first = lfsr.preset('episode', { seed: timer }).step();
      if (served.has(first & 0xf3)) continue;
      served.add(first & 0xf3);
      const { atari, read, frames } = await powerOn(timer);
      frames(10);
      const angle = ((read('Bearing') + 0.5) * Math.PI) / 8;
      expect(Math.abs(read('Ball') - 80 - 10 * Math.sin(angle))).toBeLessThanOrEqual(1);
      expect(Math.abs(read('Ball', 1) - 48 + 10 * Math.cos(angle))).toBeLessThanOrEqual(1);
      const visited = new Set();
      for (let frame = 0; frame < 400; frame++) {
        atari.run({ frames: 1 });
        const [x, y] = [read('Last'), read('Last', 1)];
        visited.add(`${x} ${y}`);
        if (x < 4 || x >= 156 || y < 4 || y >= 92 || atari.frameLines !== 262) expect.fail(`the ball is at ${x}, ${y}`);
      }
      expect(visited.size).toBeGreaterThan(20);
    }
    expect(served.size).toBe(64);
  });

  it('draws the ball where it says, as 6502.ts does', async () => {
    const { atari, read, frames } = await powerOn(1);
    frames(5);
    const { pixels } = atari.screen;
    const top = Math.floor(pixels.findIndex(Boolean) / 160);
    const row = pixels.subarray(160 * (top + 2 * read('Ball', 1)));
    expect([-2, -1, 0, 1].map((across) => row[read('Ball') + across] !== 0)).toEqual([false, true, true, false]);
    // The seed is the timer at power-on, which may be anything, so `ldy INTIM` becomes `ldy #1` and `nop`.
    const seeded = Buffer.from(arenaRom());
    seeded.set([0xa0, 1, 0xea], seeded.indexOf(Buffer.from([0xac, 0x84, 0x02])));
    expect(await firstDifference(new Uint8Array(seeded), 5)).toBeUndefined();
  });
});
