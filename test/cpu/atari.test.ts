import { describe, expect, test } from 'vitest';
import { createAtari } from '../../js/cpu/index.ts';
import riot from './fixtures/riot.json' with { type: 'json' };
import { atari, atariRom } from './programs.ts';

const TIMERS = { TIM1T: '94', TIM8T: '95', TIM64T: '96', T1024T: '97' };
const READS = { INTIM: '84', TIMINT: '85' };
const hex = (value) => value.toString(16).padStart(2, '0');
/** NOPs, and a three-cycle one if need be. */
const wait = (cycles) => (cycles % 2 ? `0480 ${'ea'.repeat((cycles - 3) / 2)}` : 'ea'.repeat(cycles / 2));

test('the RIOT timer gives what Stella does in all 56 cases', async () => {
  expect(riot.cases).toHaveLength(56);
  for (const { write, value, reads } of riot.cases) {
    // A load reads on its fourth cycle, and the store after it takes three.
    const loads = reads.map(({ at, register }, index) => {
      const gap = at - (index ? reads[index - 1].at + 3 : 0) - 4;
      return `${wait(gap)} ad ${READS[register]}02 85 ${hex(0x90 + index)}`;
    });
    const machine = await atari(`a9 ${hex(value)} 8d ${TIMERS[write]}02 ${loads.join(' ')} 02`);
    expect(machine.run().reason).toBe('jam');
    expect([write, value, ...machine.read(0x90, reads.length)]).toEqual([
      write,
      value,
      ...reads.map((read) => read.expect),
    ]);
  }
});

test('peeking at the timer does not clear its flag', async () => {
  const machine = await atari('a9 00 8d 9602 4c 05f0');
  machine.run({ maxCycles: 20 });
  machine.peek(0x284);
  expect(machine.peek(0x285)).toBe(0x80);
});

describe('power-on', () => {
  const stateOf = (machine) => [machine.registers, [...machine.ram], machine.peek(0x284)];

  test('is clear by default, and starts at the reset vector', async () => {
    expect(stateOf(await atari(''))).toEqual([
      { pc: 0xf000, s: 0xfd, a: 0, x: 0, y: 0, p: 0x24 },
      Array(128).fill(0),
      0,
    ]);
  });

  test('follows a seed', async () => {
    const [one, same, other] = await Promise.all([1, 1, 2].map(async (seed) => stateOf(await atari('', { seed }))));
    expect(one).toEqual(same);
    expect(one).not.toEqual(other);
    expect(new Set(one[1]).size).toBeGreaterThan(80);
  });

  test('takes a chosen timer and RAM, and counts in intervals of 1,024', async () => {
    const machine = await atari('4c 00f0', { seed: 1, timer: 200, ram: 0xff });
    machine.run({ maxCycles: 1023 });
    expect([machine.peek(0x284), machine.ram[5]]).toEqual([200, 0xff]);
    machine.step();
    expect(machine.peek(0x284)).toBe(199);
  });
});

test('RAM, the stack and the cartridge have their mirrors', async () => {
  const machine = await atari('a2 ff 9a a9 42 48  ae ff20  4c 0c10  02');
  const writes = [];
  machine.onWrite(0xff, (address) => writes.push(address));
  expect(machine.run({ until: 0xf00c })).toMatchObject({ reason: 'target', pc: 0x100c });
  expect([machine.ram[0x7f], machine.x, writes]).toEqual([0x42, 0x42, [0x01ff]]);
});

test('code runs from RAM', async () => {
  const machine = await atari('');
  machine.write(0x80, [0xa9, 0x07, 0x60]);
  expect(machine.call(0x80).registers.a).toBe(7);
});

describe('cartridges', () => {
  test('a 2K one appears twice', async () => {
    const machine = await atari('ea', {}, 0x800);
    expect([machine.scheme, machine.peek(0xf000), machine.peek(0xf800)]).toEqual(['2K', 0xea, 0xea]);
  });

  test.each([
    ['F8', 0x2000, 0xf8, 1],
    ['F6', 0x4000, 0xf6, 0],
    ['F4', 0x8000, 0xf4, 0],
  ])('%s switches on a read or a write of its hotspots', async (scheme, size, first, start) => {
    const banks = size >> 12;
    const switches = Array.from(
      { length: banks },
      (_, bank) => `${bank % 2 ? '8d' : 'ad'} ${hex(first + bank)}1f ad 00ff 85 ${hex(0x80 + bank)}`,
    );
    const machine = await atari(`${switches.join(' ')} ad ${hex(first - 1)}ff ad ${hex(first + banks)}ff 02`, {}, size);
    expect([machine.scheme, machine.bank]).toEqual([scheme, start]);
    expect(machine.run().unemulated).toEqual([]);
    expect([...machine.read(0x80, banks), machine.bank]).toEqual([...switches.keys(), banks - 1]);
  });

  test.each([
    [0, /0 bytes, so it is truncated/],
    [4000, /4,000 bytes, so it is truncated/],
    [4098, /dasm -f3/],
    [0x10000, /too large/],
  ])('one of %i bytes is refused', async (size, message) => {
    await expect(createAtari(new Uint8Array(size))).rejects.toThrow(message);
  });

  test('the machine keeps its own copy', async () => {
    const rom = atariRom('ea');
    const machine = await createAtari(rom);
    rom.fill(0);
    expect(machine.peek(0xf000)).toBe(0xea);
    expect(() => machine.poke(0xf000, 0)).toThrow('$F000 is in ROM');
  });
});

describe('the TIA', () => {
  test.each([
    ['a store', '85 02', 76],
    ['a store that ends with the line', `${wait(73)} 85 02`, 76],
    ['a store one cycle later', `${wait(74)} 85 02`, 152],
    ['two stores', '85 02 85 42', 152],
    ['the double write of INC', 'e6 02', 76],
  ])('WSYNC after %s', async (_, text, cycles) => {
    const machine = await atari(text);
    expect(machine.run({ until: 0xf000 + text.replaceAll(' ', '').length / 2 }).cycles).toBe(cycles);
  });

  test('frames begin with VSYNC', async () => {
    const machine = await atari(`
      a9 02 85 00  85 02 85 02 85 02  a9 00 85 00
      a2 00 85 02 ca d0 fb  85 02 85 02 85 02  4c 00f0`);
    machine.run({ frames: 2 });
    expect(machine.run({ frames: 2000 })).toMatchObject({ reason: 'frame', cycles: 2000 * 262 * 76 });
    machine.run({ maxCycles: 760 - 20 });
    expect([machine.frames, machine.frameLines, machine.scanline]).toEqual([2002, 262, 10]);
  });

  test.each([
    ['a5 02', []],
    ['24 38', []],
    ['85 03', []],
    ['8d 00f0', ['cartridge RAM']],
    ['a2 80 95 00 04 00', []],
  ])('%s reports %j', async (text, unemulated) => {
    expect((await atari(`${text} 02`)).run().unemulated).toEqual(unemulated);
  });
});

describe('controls', () => {
  test('switches and joysticks reach the ports', async () => {
    const machine = await atari('', { switches: { rightDifficulty: 'a' } });
    expect([machine.peek(0x280), machine.peek(0x282)]).toEqual([0xff, 0xbf]);
    machine.setSwitches({ select: true, color: false });
    machine.setJoystick(0, ['up', 'right']);
    machine.setJoystick(1, ['left', 'fire']);
    expect([0x280, 0x282, 0x0c, 0x0d].map((address) => machine.peek(address))).toEqual([0x6b, 0xb5, 0x80, 0x00]);
    expect([machine.joystick(0), machine.joystick(1)]).toEqual([
      ['up', 'right'],
      ['left', 'fire'],
    ]);
    expect(machine.switches).toMatchObject({ select: true, reset: false, rightDifficulty: 'a' });
    expect([machine.peek(0x285)]).toEqual([0x40]);
    expect(() => machine.setJoystick(0, ['jump'])).toThrow(/one of "up"/);
  });

  test("VBLANK latches a fire button, and the low bits read are the bus's last", async () => {
    const machine = await atari('a9 40 85 01  a5 3c  a2 00 86 01  a4 3c 02');
    machine.run({ until: 0xf004 });
    machine.setJoystick(0, ['fire']);
    machine.setJoystick(0, []);
    machine.run();
    expect([machine.a, machine.y]).toEqual([0x3c, 0xbc]);
  });
});
