import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAtari, palette, toRgba } from '../../js/cpu/index.ts';
import { firstDifference, KINDS, randomKernel } from './kernels.ts';
import { atari, atariRom } from './programs.ts';

const VSYNC = 'a9 02 85 02 85 00 a9 00 85 02 85 00';
/** The code runs after two lines of VSYNC, and the frame goes on for three lines more. */
async function frameOf(text) {
  const machine = await atari(`${VSYNC} 85 02 ${text} 85 02 85 02 85 02 4c 00f0`);
  machine.run({ frames: 3 });
  return machine;
}
const rowOf = ({ screen }, y) => [...screen.pixels.subarray(160 * y, 160 * (y + 1))];
const litIn = (machine, y) => rowOf(machine, y).flatMap((colour, x) => (colour ? x : []));

describe('the picture', () => {
  test('has a row for each line from VSYNC, and a colour changes as its write ends', async () => {
    const machine = await frameOf(`${'ea'.repeat(14)} a9 1f 85 09 a9 00 85 09`);
    expect([machine.screen.width, machine.screen.height, machine.frameLines]).toEqual([160, 6, 6]);
    expect(rowOf(machine, 2)).toEqual([...Array(31).fill(0), ...Array(15).fill(0x1e), ...Array(114).fill(0)]);
  });

  test('puts a player five pixels after its reset, in three copies', async () => {
    const machine = await frameOf(`a9 80 85 06 85 1b a9 03 85 04 ${'ea'.repeat(7)} 85 10`);
    expect(litIn(machine, 4)).toEqual([27, 43, 59]);
  });

  test('has the blank of an HMOVE', async () => {
    const machine = await frameOf('85 2a a9 0e 85 09');
    expect([litIn(machine, 2)[0], litIn(machine, 3)[0]]).toEqual([8, 0]);
  });

  test('is empty before the first frame, and has at most 1,024 rows', async () => {
    // Each line changes the colour, for 5,120 lines.
    const machine = await atari(`${VSYNC} a0 14 86 09 86 09 86 09 86 09 85 02 ca d0 f3 88 d0 f0 4c 00f0`);
    expect(machine.screen.height).toBe(0);
    machine.run({ frames: 3 });
    expect([machine.frameLines, machine.screen.height, rowOf(machine, 1023)[9]]).toEqual([5122, 1024, 2]);
  });

  test('is turned into colours', async () => {
    const machine = await frameOf('a9 44 85 09');
    const [red, green, blue] = toRgba(machine.screen, machine.tv);
    expect([red, green, blue]).toEqual(palette('ntsc')[0x44]);
    const strongest = (colour) => 'rgb'[colour.indexOf(Math.max(...colour))];
    expect([0x44, 0xc4, 0x84].map((value) => strongest(palette('ntsc')[value])).join('')).toBe('rgb');
    expect([0x64, 0x54, 0xd4].map((value) => strongest(palette('pal')[value])).join('')).toBe('rgb');
    expect([palette('pal')[0x10], palette('ntsc')[0]]).toEqual(Array(2).fill([0, 0, 0]));
  });
});

test('RSYNC ends the line a cycle later', async () => {
  const machine = await atari('ea 85 03 ea 85 02');
  machine.run({ until: 0xf004 });
  expect(machine.beam).toEqual({ line: 1, clock: 3 });
  expect(machine.run({ until: 0xf006 }).cycles).toBe(75);
});

test.each(KINDS)('random kernels %s draw and collide as on 6502.ts', async (_, registers, hmoveShare) => {
  for (let seed = 0; seed < 4; seed++)
    expect([seed, await firstDifference(randomKernel(seed, registers, hmoveShare))]).toEqual([seed, undefined]);
});

test.each(Array.from({ length: 76 }, (_, cycle) => cycle).filter((cycle) => cycle % 9 === 2 || cycle > 68))(
  'an HMOVE %i cycles into each line moves objects as on 6502.ts',
  async (cycle) => {
    const line = `85 02 ${cycle % 2 ? '24 80' : 'ea ea'} ${'ea'.repeat(Math.max((cycle >> 1) - 2, 0))} 85 2a 85 02`;
    const objects = 'a9 d5 85 1b 85 1c 85 06 85 20 85 09 a9 32 85 07 85 21 85 04';
    expect(
      await firstDifference(atariRom(`${VSYNC} ${objects} a2 20 ${line} ca f0 03 4c 22f0 4c 00f0`)),
    ).toBeUndefined();
  },
);

test("a missile whose motion never ends makes Cosmic Ark's stars, as on 6502.ts", async () => {
  const rom = atariRom(
    `${VSYNC} a9 0e 85 06 85 1d a9 70 85 22 85 02 85 2a ${'ea'.repeat(8)} a9 60 85 22 a2 40 85 02 ca d0 fb 4c 00f0`,
  );
  const machine = await createAtari(rom);
  machine.run({ frames: 2 });
  expect([4, 5, 6, 7].map((y) => litIn(machine, y).length).sort()).toEqual([0, 1, 1, 2]);
  expect(await firstDifference(rom)).toBeUndefined();
});

test('neither looking, nor a snapshot, nor a sweep changes what is drawn', async () => {
  const anyStop = fc.tuple(fc.nat(1000), fc.integer({ min: 1, max: 40_000 }));
  const property = fc.asyncProperty(anyStop, async ([seed, cycles]) => {
    const [plain, watched, restored] = await Promise.all([0, 1, 2].map(() => createAtari(randomKernel(seed))));
    watched.run({ maxCycles: cycles });
    watched.read(0, 8);
    watched.sweep(0xf000, { inputs: { a: { to: 1 } }, maxCycles: 30_000 });
    restored.restore(watched.snapshot());
    const shown = ({ screen, ram }) => Buffer.concat([screen.pixels, ram]).toString('hex');
    expect(shown(restored)).toBe(shown(watched));
    const frames = watched.frames + 1;
    for (const machine of [plain, watched, restored]) machine.run({ frames: frames - machine.frames });
    expect([shown(watched), shown(restored)]).toEqual([shown(plain), shown(plain)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([
  ['ad 8402 d0 fb', 43],
  ['2c 8502 10 fb', 43],
  ['ae 8402 10 fb', 100],
  ['ac 8402 30 fb', 170],
])('the timer loop %s ends on the same cycle when it is compiled', async (loop, count) => {
  const text = `a9 ${count.toString(16)} 8d 9602 ${loop} e6 80 4c 00f0`;
  const [interpreted, compiled] = [await atari(text), await atari(text)];
  interpreted.driver.compiler.sample = () => {};
  compiled.driver.compiler.compile(0xf000);
  for (const maxCycles of [1000, 1001, 77_777, 3]) {
    const states = [interpreted, compiled].map((machine) => [
      machine.run({ maxCycles }),
      machine.registers,
      machine.ram[0],
    ]);
    expect(states[1]).toEqual(states[0]);
  }
});

describe('controllers', () => {
  test.each([
    [0, 1],
    [0.5, 191],
  ])('a paddle at %f charges in %i lines', async (position, lines) => {
    const machine = await atari('a9 80 85 01 85 02 0a 85 01  85 02 e8 24 09 10 f9 02');
    machine.setPaddle(1, { position, fire: true });
    machine.run();
    expect([machine.x, machine.peek(0x280)]).toEqual([lines, 0xbf]);
  });

  test('a keypad pulls down the column of a key in the row that is selected', async () => {
    const machine = await atari('');
    machine.setKeypad(1, ['2', '6']);
    machine.poke(0x281, 0x0f);
    const columns = (rows) => (machine.poke(0x280, rows), [0x0a, 0x0b, 0x0d].map((input) => machine.peek(input) >> 7));
    expect([0x0e, 0x0d, 0x0b].map((rows) => columns(rows).join(''))).toEqual(['101', '110', '111']);
  });
});
