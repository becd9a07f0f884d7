// Consoles as each release stored them, in the middle of a frame.
import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createAtari, createGameBoy } from '../../js/cpu/index.ts';
import first from './fixtures/mid-frame-1.json' with { type: 'json' };
import second from './fixtures/mid-frame-2.json' with { type: 'json' };

const bytes = (text) => gunzipSync(Buffer.from(text, 'base64'));
const hashOf = ({ screen }) => createHash('sha1').update(screen.pixels).digest('hex');

describe.each([
  ['atari', createAtari],
  ['gameboy', createGameBoy],
])('a snapshot of the %s', (name, create) => {
  async function restore({ rom, snapshot }) {
    const machine = await create(bytes(rom));
    machine.restore(bytes(snapshot));
    return machine;
  }

  test('in version 1 goes on to draw what a fresh run does', async () => {
    const [restored, fresh] = [await restore(first[name]), await create(bytes(first[name].rom))];
    const { cycles, frames, bank, registers } = restored;
    expect({ cycles, frames, bank, ...registers }).toEqual(first[name].then);
    restored.run({ frames: 2 });
    fresh.run({ frames: frames + 2 });
    expect(new Set(fresh.screen.pixels).size).toBeGreaterThan(3);
    expect(hashOf(restored)).toBe(hashOf(fresh));
  });

  test('in version 2 has the last frame, and finishes the next', async () => {
    const restored = await restore(second[name]);
    const screens = [0, 1, 1].map((frames) => (frames && restored.run({ frames }), hashOf(restored)));
    expect(screens).toEqual(second[name].screens);
  });
});
