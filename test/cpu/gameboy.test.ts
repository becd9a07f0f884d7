import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGameBoy } from '../../js/cpu/index.ts';
import { gameBoy, gameBoyRom } from './programs.ts';

const [JOYP, SB, DIV, TIMA, TMA, TAC, IF] = [0xff00, 0xff01, 0xff04, 0xff05, 0xff06, 0xff07, 0xff0f];
const [LCDC, STAT, LY, LYC] = [0xff40, 0xff41, 0xff44, 0xff45];
const [LINE, FRAME] = [456, 70_224];
const hex = (value, digits = 2) => value.toString(16).padStart(digits, '0');
const word = (value) => hex(value & 0xff) + hex(value >> 8);
/** Code that writes each pair of an address and a value, and then locks up. */
const writes = (...pairs) => `${pairs.map(([address, value]) => `3e ${hex(value)} ea ${word(address)}`).join(' ')} d3`;
/** Halted with no interrupt enabled, so time passes in exact M-cycles. */
const asleep = () => gameBoy('76');

test('it starts as the boot ROM leaves it, in under 1 MB', async () => {
  const machine = await createGameBoy(gameBoyRom('', { type: 0x1b, banks: 64, ramCode: 4 }));
  expect([machine.pc, machine.sp, machine.a, machine.bc, machine.de, machine.hl]).toEqual([
    0x100, 0xfffe, 1, 0x13, 0xd8, 0x14d,
  ]);
  expect([JOYP, DIV, IF, LCDC, STAT, LY, 0xff4d].map((port) => machine.peek(port))).toEqual([
    0xcf, 0xab, 0xe1, 0x91, 0x85, 0, 0xff,
  ]);
  expect(machine.ram.buffer.byteLength - 64 * 0x4000).toBeLessThan(700_000);
});

describe('mappers', () => {
  const bankSeen = (machine, address = 0x7ffe) => machine.peek(`${address}:2`);

  test.each([
    ['MBC1', 0x01, 128, [[0x2000, 0x05]], 5],
    ['MBC1', 0x01, 128, [[0x2000, 0x20]], 1],
    [
      'MBC1',
      0x01,
      128,
      [
        [0x3fff, 0x00],
        [0x4000, 2],
      ],
      0x41,
    ],
    ['MBC1', 0x01, 8, [[0x2000, 0x10]], 0],
    ['MBC3', 0x11, 128, [[0x2000, 0x40]], 0x40],
    ['MBC3', 0x11, 128, [[0x2000, 0x00]], 1],
    ['MBC5', 0x19, 512, [[0x2000, 0x00]], 0],
    [
      'MBC5',
      0x19,
      512,
      [
        [0x3000, 1],
        [0x2000, 0x23],
      ],
      0x123,
    ],
    ['none', 0x00, 2, [[0x2000, 0x00]], 1],
  ])('%s (type %i, %i banks) after %j', async (mapper, type, banks, pairs, bank) => {
    const machine = await gameBoy(writes(...pairs), { type, banks });
    machine.run();
    expect([machine.header.mapper, machine.bank, bankSeen(machine)]).toEqual([mapper, bank, bank]);
  });

  test("an MBC1's second mode moves the low bank too", async () => {
    const machine = await gameBoy(writes([0x4000, 1], [0x6000, 1]), { type: 1, banks: 64 });
    machine.run({ until: 0x15a });
    expect([bankSeen(machine, 0x3ffe), bankSeen(machine)]).toEqual([0x20, 0x21]);
  });

  test('cartridge RAM is banked, and deaf until enabled', async () => {
    const machine = await gameBoy(
      `fa 00a0 47 ${writes([0xa001, 9], [0, 0x0a], [0xa000, 1], [0x4000, 2], [0xa000, 3])}`,
      { type: 0x13, ramCode: 3 },
    );
    machine.run();
    expect([machine.b, ...[0, 1, 0x4000].map((offset) => machine.cartridgeRam[offset])]).toEqual([0xff, 1, 0, 3]);
    expect([...machine.read('00:A000', 1), machine.peek('02:A000')]).toEqual([1, 3]);
    expect(() => machine.peek('00:A000')).toThrow('bank 0, which is not mapped');
  });

  test('an MBC2 tells its registers apart by A8, and has 512 half bytes', async () => {
    const machine = await gameBoy(writes([0x2000, 0x0a], [0x0100, 0x13], [0xa201, 0x25]), { type: 6, banks: 8 });
    machine.run();
    expect([machine.bank, machine.peek(0xa001), machine.cartridgeRam.length]).toEqual([3, 0xf5, 512]);
  });

  test('an MBC1 with several games has four low bits', async () => {
    const at = { 0x104: '01 02', 0x40104: '01 02' };
    const machine = await gameBoy(writes([0x2000, 0x13], [0x4000, 2]), { type: 1, banks: 64, at });
    machine.run();
    expect(machine.bank).toBe(0x23);
  });

  test("an MBC3's clock counts on from what is written, and shows what was latched", async () => {
    const setting = writes([0, 0x0a], [0x4000, 9], [0xa000, 59], [0x4000, 8], [0xa000, 58]);
    const at = { 0x1000: writes([0x6000, 0], [0x6000, 1], [0x4000, 0x0a]), 0x2000: '76' };
    const machine = await gameBoy(setting, { type: 0x10, ramCode: 2, at });
    for (const start of [0x150, 0x2000, 0x1000]) {
      expect(machine.peek(0xa000)).toBe(0);
      machine.pc = start;
      machine.run({ maxCycles: 2 * 2 ** 22 });
    }
    expect(machine.peek(0xa000)).toBe(1);
  });

  test.each([
    ['cut short', (rom) => rom.subarray(0, 0x9000), /36,864 bytes but its header says 65,536, so it is truncated/],
    ['with no header', (rom) => rom.subarray(0, 100), /truncated/],
    ['with more after it', (rom) => Uint8Array.of(...rom, 0), /oversized/],
    ['with an MBC7', (rom) => rom.with(0x147, 0x22), /\$22 \(MBC7\)/],
    ['too large for its mapper', (rom) => rom.with(0x147, 0), /no mapper holds at most 32,768/],
    ['for the Color alone', (rom) => rom.with(0x143, 0xc0), /Game Boy Color/],
    ['given as a path', () => 'game.gb', /must be a Uint8Array/],
  ])('a ROM %s is refused', async (_, change, message) => {
    await expect(createGameBoy(change(gameBoyRom('', { type: 1, banks: 4 })))).rejects.toThrow(message);
  });
});

test('work RAM has an echo, and DMA fills OAM', async () => {
  const machine = await gameBoy(writes([0xe09f, 7], [0xff46, 0xc0]));
  machine.run();
  expect([machine.ram[0x9f], machine.peek(0xfe9f)]).toEqual([7, 7]);
});

test.each([
  ['f0 26', ['sound']],
  ['3e 81 e0 02 f0 01', ['serial bits']],
  ['3e 0a ea 0000 3e 08 ea 0040 fa 00a0', []],
  ['3e 93 e0 40 f0 41 05 20 fb', []],
  ['f0 41 05 20 fb', []],
])('%s reports %j', async (text, unemulated) => {
  expect((await gameBoy(`${text} d3`, { type: 0x10, ramCode: 2 })).run().unemulated).toEqual(unemulated);
});

/** The timer as its circuit works, one M-cycle at a time. */
class TickedTimer {
  counter = 0;
  tima = 0;
  tma = 0;
  tac = 0;
  phase = 'counting';
  requested = false;

  change(work) {
    const input = () => this.tac & 4 && this.counter & [512, 8, 32, 128][this.tac & 3];
    const before = input();
    work();
    if (before && !input() && (this.tima = (this.tima + 1) & 0xff) === 0) this.phase = 'overflowed';
  }

  tick() {
    this.phase = this.phase === 'overflowed' ? 'reloading' : 'counting';
    if (this.phase === 'reloading') [this.tima, this.requested] = [this.tma, true];
    this.change(() => (this.counter += 4));
  }

  write(port, value) {
    if (port === DIV) this.change(() => (this.counter = 0));
    if (port === TAC) this.change(() => (this.tac = value));
    if (port === TMA) this.tma = value;
    if (port === (this.phase === 'reloading' ? TMA : TIMA)) this.tima = value;
    if (port === TIMA && this.phase === 'overflowed') this.phase = 'counting';
  }
}

test('the scheduled timer agrees with one that is ticked', async () => {
  const machine = await asleep();
  machine.step();
  machine.divider = 0;
  const start = machine.snapshot();
  const action = fc.tuple(
    fc.constantFrom(DIV, TIMA, TMA, TAC),
    fc.integer({ min: 0xfa, max: 0xff }),
    fc.constantFrom(1, 1, 2, 3, 5, 17, 300),
  );
  const property = fc.property(fc.array(action, { minLength: 20 }), (actions) => {
    const model = new TickedTimer();
    machine.restore(start);
    for (const [port, value, cycles] of actions) {
      machine.poke(port, value);
      model.write(port, value);
      machine.run({ maxCycles: 4 * cycles });
      for (let cycle = 0; cycle < cycles; cycle++) model.tick();
      expect([machine.peek(DIV), machine.peek(TIMA), (machine.if & 4) > 0]).toEqual([
        (model.counter >> 8) & 0xff,
        model.tima,
        model.requested,
      ]);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

describe('the LCD', () => {
  test('has frames of 154 lines, with VBlank on line 144', async () => {
    const machine = await asleep();
    machine.run({ frames: 1 });
    expect([machine.peek(LY), machine.peek(STAT) & 3]).toEqual([144, 1]);
    expect(machine.run({ frames: 3 })).toMatchObject({ reason: 'frame', cycles: 3 * FRAME });
    machine.run({ maxCycles: 9 * LINE });
    expect([machine.peek(LY), machine.frames]).toEqual([0, 4]);
  });

  test('spends 80, 172 and 204 dots in the modes of a line', async () => {
    const machine = await asleep();
    machine.run({ maxCycles: 2000 });
    const dots = [0, 0, 0, 0];
    for (let dot = 0; dot < LINE; dot += 4) dots[machine.peek(STAT) & 3] += machine.step();
    expect(dots).toEqual([204, 0, 80, 172]);
  });

  test.each([
    ['HBlank', 0x08, 144],
    ['VBlank', 0x10, 1],
    ['search', 0x20, 145],
    ['LYC', 0x40, 1],
    ['HBlank and LYC, which block one another', 0x48, 143],
  ])('raises STAT for %s', async (_, sources, perFrame) => {
    const machine = await gameBoy('fb 76 18 fd', { at: { 0x48: 'd9' } });
    machine.write(LYC, [40]);
    machine.poke(STAT, sources);
    machine.ie = 2;
    let count = 0;
    machine.run({ frames: 1 });
    machine.onExecute(0x48, () => count++);
    machine.run({ frames: 2 });
    expect(count).toBe(2 * perFrame);
  });

  test('stands still while it is off', async () => {
    const machine = await asleep();
    machine.poke(LCDC, 0);
    expect([machine.run({ frames: 1, maxCycles: 3 * FRAME }).reason, machine.peek(LY)]).toEqual(['limit', 0]);
    machine.poke(LCDC, 0x80);
    expect(machine.run({ frames: 1 }).cycles).toBe(144 * LINE);
  });
});

test('the joypad shows the selected row, and wakes the CPU from STOP', async () => {
  const machine = await gameBoy('3e 20 e0 00  10 3c  f0 00 d3');
  machine.run({ maxCycles: FRAME * 2 });
  machine.buttons = ['start'];
  expect([machine.stopped, machine.peek(DIV), machine.frames]).toEqual([true, 0, 0]);
  machine.buttons = ['start', 'left'];
  machine.run();
  expect([machine.a, machine.if & 0x10, machine.buttons]).toEqual([0xed, 0x10, ['start', 'left']]);
});

describe('the link port', () => {
  /** Sends B, waits for the transfer to end, stores the reply at HL and goes on with B + 1. */
  const talker = (control, pause) =>
    `21 00c0  ${'00'.repeat(pause)} 78 e0 01 3e ${control} e0 02  f0 02 87 38 fb  f0 01 22 04 18 ${hex(256 - 18 - pause)}`;

  test('alone, it receives $FF in about 4,096 cycles', async () => {
    const machine = Object.assign(await gameBoy(talker('81', 0)), { b: 0x41, divider: 0 });
    const bytes = [];
    machine.onSerial((sent, received) => (bytes.push(sent, received), machine.stop()));
    const { cycles } = machine.run();
    expect([bytes, machine.peek(SB), machine.if & 8]).toEqual([[0x41, 0xff], 0xff, 8]);
    expect(cycles - 4096).toSatisfy((late) => late >= 0 && late < 12);
  });

  test.each([0, 1])('two machines trade bytes when machine %i clocks', async (clocking) => {
    const machines = [await gameBoy(talker('81', 20)), await gameBoy(talker('80', 0))];
    [machines[0].b, machines[1].b] = [0x10, 0x80];
    const link = machines[clocking].link(machines[1 - clocking]);
    expect(link.run({ maxCycles: 100 * 4096 }).reason).toBe('limit');
    const counting = (first) => Array.from({ length: 90 }, (_, index) => first + index);
    expect(machines.map((machine) => [...machine.read(0xc000, 90)])).toEqual([counting(0x80), counting(0x10)]);
    machines[1].addBreakpoint(0x161);
    expect(link.run()).toMatchObject({ reason: 'breakpoint', machine: 1 - clocking });
    expect(() => machines[0].link(machines[1])).toThrow('in use');
    link.unplug();
    expect(() => link.run()).toThrow('unplugged');
  });
});
