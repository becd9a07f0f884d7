import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSm83 } from '../../js/cpu/index.ts';
import { busOfStep, sm83 } from './programs.ts';

const [C, H, N, Z] = [0x10, 0x20, 0x40, 0x80];
const byte = fc.integer({ min: 0, max: 255 });

test('every opcode takes its published number of cycles and bytes', async () => {
  // In M-cycles, with no condition met and RLC B after $CB. A dash is an unused opcode.
  const cycles = `1322112152221121 1322112132221121 2322112122221121 2322333122221121 1111112111111121 1111112111111121
    1111112111111121 2222221211111121 1111112111111121 1111112111111121 1111112111111121 1111112111111121
    2334342424323624 233-3424243-3-24 332--424414---24 3321-4243241--24`.replace(/\s/g, '');
  const cpu = await createSm83();
  for (let opcode = 0; opcode < 256; opcode++) {
    cpu.memory.set([opcode, 0x00, 0x20], 0x0100);
    Object.assign(cpu, { pc: 0x0100, sp: 0xd000, hl: 0xc000, ime: 0, f: opcode & 0x08 ? 0 : Z | C });
    const [{ bytes, text }] = cpu.disassemble();
    const { reason, cycles: taken } = cpu.run({ maxCycles: 1 });
    expect([text, reason === 'illegal' ? '-' : String(taken / 4)]).toEqual([text, cycles[opcode]]);
    if (!/^(db|rst|ret$|reti|call \$|jp (\$|hl))/.test(text))
      expect([text, cpu.pc - 0x0100]).toEqual([text, bytes.length]);
  }
});

test('each $CB opcode does its operation to its operand', async () => {
  const cpu = await createSm83();
  const shifts = (value, carry) => [
    (value << 1) | (value >> 7),
    (value >> 1) | (value << 7),
    (value << 1) | carry,
    (value >> 1) | (carry << 7),
    value << 1,
    (value >> 1) | (value & 0x80),
    (value << 4) | (value >> 4),
    value >> 1,
  ];
  const property = fc.property(byte, byte, fc.constantFrom(0, 1), (opcode, value, carry) => {
    const place = ['b', 'c', 'd', 'e', 'h', 'l', 0xc000, 'a'][opcode & 7];
    const [kind, row] = [opcode >> 6, (opcode >> 3) & 7];
    cpu.memory.set([0xcb, opcode]);
    Object.assign(cpu, { pc: 0, hl: 0xc000, f: carry * C });
    cpu.poke(place, value);
    expect(cpu.step()).toBe(place === 0xc000 ? (kind === 1 ? 12 : 16) : 8);
    expect(cpu.peek(place)).toBe(
      [shifts(value, carry)[row], value, value & ~(1 << row), value | (1 << row)][kind] & 0xff,
    );
    if (kind === 1) expect(cpu.f).toBe((value & (1 << row) ? 0 : Z) | H | (carry * C));
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test('ADC and SBC set the half carry from the low digits', async () => {
  const cpu = await createSm83();
  const property = fc.property(byte, byte, fc.constantFrom(0, 1), fc.constantFrom(1, -1), (a, b, carry, sign) => {
    cpu.memory[0] = sign > 0 ? 0x88 : 0x98;
    Object.assign(cpu, { pc: 0, a, b, f: carry * C });
    cpu.step();
    const [whole, digit] = [a + sign * (b + carry), (a & 15) + sign * ((b & 15) + carry)];
    const flags = (whole & 0xff ? 0 : Z) | (sign < 0 ? N : 0) | (digit >> 4 ? H : 0) | (whole >> 8 ? C : 0);
    expect([cpu.a, cpu.f]).toEqual([whole & 0xff, flags]);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test('DAA corrects every sum and difference of two BCD bytes', async () => {
  const cpu = await sm83('80 27 c9  90 27 c9');
  const bcd = (value) => parseInt(String((value + 100) % 100), 16);
  const decimal = (value) => Number(value.toString(16));
  for (const [routine, sign] of [
    [0x0100, 1],
    [0x0103, -1],
  ]) {
    const { inputs, outputs } = cpu.sweep(routine, { inputs: { a: { to: 0x99 }, b: { to: 0x99 } }, outputs: ['a'] });
    const wrong = outputs.a.filter((result, row) => {
      const wanted = decimal(inputs.a[row]) + sign * decimal(inputs.b[row]);
      return (
        !Number.isNaN(wanted) && !/e/.test((inputs.a[row] * 256 + inputs.b[row]).toString(16)) && result !== bcd(wanted)
      );
    });
    expect(wrong).toHaveLength(0);
  }
});

test('register pairs and F are views of the same state', async () => {
  const cpu = Object.assign(await createSm83(), { af: 0x12ff, bc: 0x3456, d: 0x78, e: 0x9a, h: 0xbc, l: 0xde });
  expect([cpu.a, cpu.f, cpu.b, cpu.c, cpu.de, cpu.hl]).toEqual([0x12, 0xf0, 0x34, 0x56, 0x789a, 0xbcde]);
});

test('CALL pushes the high byte first', async () => {
  expect(busOfStep(await sm83('cd 3412'))).toBe('r0100 r0101 r0102 wFFFD=01 wFFFC=03');
});

describe('interrupts', () => {
  const requested = async (text, bits = 0x04) => Object.assign(await sm83(text), { ie: 0x1f, if: bits });
  const stops = (cpu, count) => Array.from({ length: count }, () => (cpu.step(), cpu.pc));

  test('the lowest bit goes first, in 20 cycles', async () => {
    const cpu = Object.assign(await requested('00', 0x14), { ime: 1 });
    expect([cpu.step(), cpu.pc, cpu.if, cpu.ime, cpu.peek('0xFFFC:2')]).toEqual([20, 0x50, 0x10, 0, 0x0100]);
  });

  test('EI waits one instruction, DI none, and RETI none', async () => {
    expect(stops(await requested('fb 00 00'), 3)).toEqual([0x0101, 0x0102, 0x50]);
    expect(stops(await requested('fb f3 00 00'), 4)).toEqual([0x0101, 0x0102, 0x0103, 0x0104]);
    expect(stops(await requested('d9'), 2)).toEqual([0x0000, 0x50]);
  });

  test('HALT sleeps until a request, and with IME clear goes on', async () => {
    const cpu = await requested('76 3c', 0);
    expect([cpu.run({ maxCycles: 1e9 }).reason, cpu.halted]).toEqual(['limit', true]);
    cpu.if = 1;
    expect([cpu.step(), cpu.a, cpu.if, cpu.halted]).toEqual([4, 1, 1, false]);
  });

  test('the HALT bug reads the next byte twice', async () => {
    const cpu = await requested('76 3e 14');
    cpu.run({ until: 0x0103 });
    expect([cpu.a, cpu.d]).toEqual([0x3e, 1]);
  });

  test('after EI and HALT, a waiting interrupt returns to the HALT', async () => {
    const cpu = await requested('fb 76');
    cpu.run({ until: 0x50 });
    expect(cpu.peek('0xFFFC:2')).toBe(0x0101);
  });

  test('STOP and an unused opcode ignore interrupts', async () => {
    const [stopped, locked] = [await requested('10'), await requested('d3')];
    expect([stopped.run({ maxCycles: 100 }).pc, stopped.stopped]).toEqual([0x0101, true]);
    locked.step();
    locked.ime = 1;
    expect(locked.run()).toMatchObject({ reason: 'illegal', pc: 0x0100 });
  });
});
