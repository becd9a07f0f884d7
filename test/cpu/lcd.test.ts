import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameBoy } from './programs.ts';

const [LCDC, STAT, SCY, SCX, BGP, OBP0, OBP1, WY, WX] = [0x40, 0x41, 0x42, 0x43, 0x47, 0x48, 0x49, 0x4a, 0x4b].map(
  (port) => 0xff00 + port,
);

/** A machine that does one NOP after another for a frame, so that a run can stop on any M-cycle. */
async function idle() {
  const machine = await gameBoy('', { at: { 0x7f00: 'c3 5001' } });
  machine.run({ frames: 1 });
  return machine;
}

function runTo(machine, line, clock) {
  const { line: from, clock: dot } = machine.beam;
  machine.pc = 0x150;
  machine.run({ maxCycles: ((line - from) * 456 + clock - dot + 70_224) % 70_224 });
}

/** One pixel, worked out the plain way from Pan Docs. */
function shadeAt(read, x, y, windowRow) {
  const lcdc = read(LCDC);
  const numberIn = (tile, column, row) =>
    [0, 1].reduce((sum, plane) => sum | (((read(tile + 2 * row + plane) >> (7 - column)) & 1) << plane), 0);
  const inMap = (bit, across, down) => {
    const tile = read((lcdc & bit ? 0x9c00 : 0x9800) + (down >> 3) * 32 + (across >> 3));
    return numberIn(lcdc & 0x10 ? 0x8000 + 16 * tile : 0x9000 + 16 * ((tile << 24) >> 24), across & 7, down & 7);
  };
  const isWindow = windowRow >= 0 && x + 7 >= read(WX);
  const tiles = isWindow
    ? inMap(0x40, x + 7 - read(WX), windowRow)
    : inMap(0x08, (x + read(SCX)) & 255, (y + read(SCY)) & 255);
  const background = lcdc & 1 ? tiles : 0;
  const height = lcdc & 4 ? 16 : 8;
  const objects = Array.from({ length: lcdc & 2 ? 40 : 0 }, (_, index) => 0xfe00 + 4 * index)
    .filter((object) => (y + 16 - read(object)) >>> 0 < height)
    .slice(0, 10)
    .sort((one, other) => read(one + 1) - read(other + 1));
  for (const object of objects) {
    const [column, row, attributes] = [x + 8 - read(object + 1), y + 16 - read(object), read(object + 3)];
    const tile = 0x8000 + 16 * (read(object + 2) & (height === 16 ? 0xfe : 0xff));
    const number =
      column >>> 0 < 8 &&
      numberIn(tile, attributes & 0x20 ? 7 - column : column, attributes & 0x40 ? height - 1 - row : row);
    if (number && attributes & 0x80 && background) break;
    if (number) return (read(attributes & 0x10 ? OBP1 : OBP0) >> (2 * number)) & 3;
  }
  return (read(BGP) >> (2 * background)) & 3;
}

test('random screens, changed between lines, are drawn as the plain rules say', async () => {
  const byte = fc.nat(255);
  const change = fc.tuple(fc.nat(143), fc.constantFrom(LCDC, SCY, SCX, BGP, OBP0, OBP1, WY, WX, 0x8010, 0xfe01), byte);
  const property = fc.asyncProperty(
    fc.integer(),
    fc.array(change, { minLength: 20, maxLength: 30 }),
    async (seed, changes) => {
      const machine = await idle();
      const noise = (length) =>
        Uint8Array.from({ length }, () => (seed = Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 24);
      machine.write(0x8000, noise(0x2000));
      machine.write(
        0xfe00,
        noise(160).map((value, offset) => (offset % 4 ? value : value / 3)),
      );
      machine.write(BGP, noise(3));
      machine.write(WY, [40, 60]);
      const wanted = new Uint8Array(160 * 144);
      let [hasMetWindow, windowRow] = [false, 0];
      for (let y = 0; y < 144; y++) {
        runTo(machine, y, 0);
        for (const [line, address, value] of changes)
          if (line === y) machine.poke(address, address === LCDC ? value | 0x80 : value);
        hasMetWindow ||= machine.peek(WY) === y;
        const row = hasMetWindow && machine.peek(LCDC) & 0x20 && machine.peek(WX) < 167 ? windowRow++ : -1;
        for (let x = y % 4; x < 160; x += 4) wanted[160 * y + x] = shadeAt(machine.driver.wasm.peek, x, y, row);
        if (y === 70) machine.restore(machine.snapshot());
      }
      // What comes after the frame must not show in it.
      runTo(machine, 20, 0);
      machine.write(0x8000, noise(0x800 << (seed & 2)));
      const { pixels } = machine.screen;
      expect(
        pixels.findIndex((shade, index) => index % 4 === Math.floor(index / 160) % 4 && shade !== wanted[index]),
      ).toBe(-1);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test('a palette that changes while a line is drawn shows from there on', async () => {
  const machine = await idle();
  runTo(machine, 5, 176);
  machine.poke(BGP, 0xff);
  machine.run({ frames: 1 });
  expect(machine.screen.pixels.indexOf(3)).toBe(5 * 160 + 80);
});

// The lengths are SameBoy's.
test.each([
  ['nothing', [], 172],
  ['a fine scroll', [[SCX, 5]], 176],
  ['the window', [[LCDC, 0xb1]], 176],
  [
    'an object at the start of a tile',
    [
      [LCDC, 0x93],
      [0xfe00, 16],
      [0xfe01, 8],
    ],
    180,
  ],
  [
    'an object at its end',
    [
      [LCDC, 0x93],
      [0xfe00, 16],
      [0xfe01, 15],
    ],
    176,
  ],
])('with %s, STAT shows mode 3 for the right time', async (_, pokes, dots) => {
  const machine = await idle();
  for (const [address, value] of pokes) machine.poke(address, value);
  runTo(machine, 1, 0);
  const modes = Array.from({ length: 114 }, () => (machine.step(), machine.peek(STAT) & 3));
  expect(4 * modes.filter((mode) => mode === 3).length).toBe(dots);
});

test.each([
  ['video RAM while a line is drawn', 0x8000, 120, [0xff, 7]],
  ['video RAM during the search', 0x8000, 8, [9, 9]],
  ['OAM during the search', 0xfe00, 8, [0xff, 7]],
  ['OAM in HBlank', 0xfe00, 300, [9, 9]],
])('a write and a read of %s', async (_, address, clock, result) => {
  const machine = await gameBoy('', { at: { 0x7000: '36 09 7e c9' } });
  machine.poke(address, 7);
  runTo(machine, 3, clock);
  expect([machine.call(0x7000, { inputs: { hl: address } }).registers.a, machine.peek(address)]).toEqual(result);
});

test('a DMA keeps OAM and its own bus for 160 M-cycles', async () => {
  const machine = await idle();
  machine.write(
    0xc000,
    Array.from({ length: 160 }, (_, offset) => offset),
  );
  // From high RAM: start it, read ROM and OAM, wait, and read OAM again.
  machine.write(0xff80, [0xe0, 0x46, 0, 0, 0x0a, 0x46, 0x0e, 40, 0x0d, 0x20, 0xfd, 0x4e, 0xc9]);
  const { registers } = machine.call(0xff80, { inputs: { a: 0xc0, bc: 0x0100, hl: 0xfe63 } });
  expect(registers).toMatchObject({ a: 2, b: 0xff, c: 0x63 });
});

// The values are SameBoy's.
test.each([
  [10, 0x10],
  [80, 0x11],
])('a transfer that starts %i M-cycles after DIV is cleared ends at DIV %i', async (wait, div) => {
  const machine = await gameBoy(`f3 3e 08 e0 ff af e0 0f e0 04 ${'00'.repeat(wait)} 3e 81 e0 02 76 00 f0 04 d3`);
  machine.run();
  expect(machine.a).toBe(div);
});
