import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createMos6502 } from '../../js/cpu/index.ts';
import { busOfStep, mos6502 } from './programs.ts';

const [C, Z, I, D, V, N] = [0x01, 0x02, 0x04, 0x08, 0x40, 0x80];
const byte = fc.integer({ min: 0, max: 255 });

test('every opcode takes its published number of cycles and bytes', async () => {
  // With no page crossed and no branch taken. A dash is a JAM.
  const cycles = `76-8335532224466 25-8446624274477 66-8335542224466 25-8446624274477 66-8335532223466 25-8446624274477
    66-8335542225466 25-8446624274477 2626333322224444 26-6444425255555 2626333322224444 25-5444424244444
    2628335522224466 25-8446624274477 2628335522224466 25-8446624274477`.replace(/\s/g, '');
  const cpu = await createMos6502();
  for (let opcode = 0; opcode < 256; opcode++) {
    cpu.memory.set([opcode, 0x10, 0x20], 0x0400);
    Object.assign(cpu, { pc: 0x0400, x: 0, y: 0, p: opcode & 0x20 ? 0 : N | V | Z | C });
    const [{ bytes, text }] = cpu.disassemble();
    const { reason, cycles: taken } = cpu.run({ maxCycles: 1 });
    expect([text, reason === 'jam' ? '-' : String(taken)]).toEqual([text, cycles[opcode]]);
    if (!/^(jam|jmp|jsr|rts|rti|brk)/.test(text)) expect([text, cpu.pc - 0x0400]).toEqual([text, bytes.length]);
  }
});

describe('arithmetic', () => {
  async function onImmediate(opcode) {
    const cpu = await createMos6502();
    return (a, operand, p) => {
      cpu.memory.set([opcode, operand]);
      Object.assign(cpu, { pc: 0, a, p });
      cpu.step();
      return { a: cpu.a, flags: cpu.p & (N | V | Z | C) };
    };
  }

  test('binary ADC and SBC follow signed and unsigned sums', async () => {
    const [adc, sbc] = [await onImmediate(0x69), await onImmediate(0xe9)];
    const signed = (value) => (value << 24) >> 24;
    const property = fc.property(byte, byte, fc.constantFrom(0, 1), (a, operand, carry) => {
      const sum = a + operand + carry;
      const overflows = signed(a) + signed(operand) + carry !== signed(sum);
      const wanted = { a: sum & 0xff, flags: (sum & N) | (overflows ? V : 0) | (sum & 0xff ? 0 : Z) | (sum >> 8) };
      expect(adc(a, operand, carry)).toEqual(wanted);
      expect(sbc(a, operand ^ 0xff, carry)).toEqual(wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('decimal ADC and SBC are right for every pair of valid operands', async () => {
    const [adc, sbc] = [await onImmediate(0x69), await onImmediate(0xe9)];
    const bcd = (value) => parseInt(String((value + 100) % 100), 16);
    const wrong = [];
    for (let pair = 0; pair < 10_000; pair++) {
      const [x, y] = [pair % 100, Math.floor(pair / 100)];
      const [sum, difference] = [adc(bcd(x), bcd(y), D), sbc(bcd(x), bcd(y), D | C)];
      if (sum.a !== bcd(x + y) || (sum.flags & C) !== +(x + y > 99)) wrong.push(`${x}+${y}`);
      if (difference.a !== bcd(x - y) || (difference.flags & C) !== +(x >= y)) wrong.push(`${x}-${y}`);
    }
    expect(wrong).toEqual([]);
  });

  test('decimal 99 + 1 sets N and not Z, as the NMOS chip does', async () => {
    expect((await onImmediate(0x69))(0x99, 0x01, D)).toEqual({ a: 0, flags: N | C });
  });

  test('LXA #0 clears A and X, and LXA #$FF shows the magic constant', async () => {
    const lxa = await onImmediate(0xab);
    expect([lxa(0x55, 0, 0).a, lxa(0x01, 0xff, 0).a]).toEqual([0, 0xef]);
  });
});

test.each([
  ['an implied instruction', 'e8', 'r0400 r0401'],
  ['a read across a page', 'bd ff20', 'r0400 r0401 r0402 r2001 r2101'],
  ['an indexed write', '9d 0020', 'r0400 r0401 r0402 r2002 w2002=07'],
  ['a read-modify-write', 'f6 ff', 'r0400 r0401 r00FF r0001 w0001=00 w0001=01'],
  ['a branch across a page', 'd0 f0', 'r0400 r0401 r0402 r04F2'],
  ['JMP through the end of a page', '6c ff20', 'r0400 r0401 r0402 r20FF r2000'],
  ['JSR', '20 0020', 'r0400 r0401 r01FD w01FD=04 w01FC=02 r0402'],
  ['RTS', '60', 'r0400 r0401 r01FD r01FE r01FF r0000'],
  ['BRK', '00', 'r0400 r0401 w01FD=04 w01FC=02 w01FB=34 rFFFE rFFFF'],
  ['SHA across a page', '9f ff02', 'r0400 r0401 r0402 r0201 w0201=02'],
])('the bus during %s', async (_, text, bus) => {
  const cpu = Object.assign(await mos6502(text), { a: 7, x: 2, y: 2 });
  expect(busOfStep(cpu)).toBe(bus);
});

describe('interrupts', () => {
  async function withVectors(text) {
    const cpu = await mos6502(text);
    cpu.memory.set([0x00, 0x90, 0x00, 0xa0, 0x00, 0x80], 0xfffa);
    cpu.memory[0x8000] = 0x40;
    return cpu;
  }

  const stops = (cpu, count) => Array.from({ length: count }, () => (cpu.step(), cpu.pc));

  test('an IRQ pushes P with B clear', async () => {
    const cpu = Object.assign(await withVectors('ea'), { p: C, irq: true });
    expect(busOfStep(cpu)).toBe('r0400 r0400 w01FD=04 w01FC=00 w01FB=21 rFFFE rFFFF');
    expect([cpu.pc, cpu.p & I]).toEqual([0x8000, I]);
  });

  test('CLI lets one more instruction run, and RTI none', async () => {
    const cpu = Object.assign(await withVectors('ea 58 ea ea'), { irq: true });
    expect(stops(cpu, 6)).toEqual([0x0401, 0x0402, 0x0403, 0x8000, 0x0403, 0x8000]);
  });

  test('CLI then SEI lets one IRQ through, with I set in the pushed P', async () => {
    const cpu = Object.assign(await withVectors('58 78 ea'), { irq: true });
    expect(stops(cpu, 5)).toEqual([0x0401, 0x0402, 0x8000, 0x0402, 0x0403]);
  });

  test('a run takes an IRQ that a hook raises', async () => {
    const cpu = await withVectors('58 8d 0020 e8 e8');
    cpu.onWrite(0x2000, () => (cpu.irq = true));
    expect(cpu.run({ until: 0x8000 }).cycles).toBe(2 + 4 + 7);
  });

  test('an NMI ignores I and comes once', async () => {
    const cpu = await withVectors('ea');
    cpu.memory[0x9000] = 0xea;
    cpu.nmi();
    expect(stops(cpu, 2)).toEqual([0x9000, 0x9001]);
  });

  test('an NMI during BRK takes its vector', async () => {
    const cpu = await withVectors('00');
    cpu.onWrite(0x01fd, () => cpu.nmi());
    cpu.step();
    expect([cpu.pc, cpu.memory[0x01fb] & 0x10]).toEqual([0x9000, 0x10]);
  });

  test('a JAM ignores interrupts, and a reset ends it without writing', async () => {
    const cpu = await withVectors('02');
    expect(cpu.run()).toMatchObject({ reason: 'jam', pc: 0x0400 });
    cpu.nmi();
    expect(cpu.run()).toMatchObject({ reason: 'jam', cycles: 0 });
    const start = cpu.cycles;
    cpu.reset();
    expect([cpu.pc, cpu.s, cpu.cycles - start, cpu.memory[0x01fd]]).toEqual([0xa000, 0xfa, 7, 0]);
  });
});
