// Compiled code must do exactly what the interpreter does.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import workloads from '../../bench/cpu/workloads.json' with { type: 'json' };
import { createAtari, createGameBoy, createMos6502, createSm83 } from '../../js/cpu/index.ts';
import { atari, code, gameBoy, mos6502, sm83 } from './programs.ts';

/** Enough for any small loop to be compiled, whatever has run before. */
const HOT = 4e7;

const neverCompile = (cpu) => (cpu.driver.compiler.sample = () => {});
const hasCompiled = (cpu) => cpu.driver.wasm.table.length > 1;

/** Time, registers, an Atari's data bus, device registers and RAM. A snapshot also holds working values, which may differ. */
const stateOf = (cpu) => [
  cpu.cycles,
  cpu.registers,
  cpu.peek(0x0e),
  cpu.read(0x280, 6),
  cpu.read(0xff00, 256),
  Buffer.from(cpu.snapshot().subarray(16 + 256)).toString('latin1'),
];

function randomBytes(seed, length, banned) {
  let state = seed | 1;
  return new Uint8Array(length).map(() => {
    for (;;) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      if (!banned.includes(state & 0xff)) return state & 0xff;
    }
  });
}

const JAMS = [0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xb2, 0xd2, 0xf2];
const UNUSED = [0xd3, 0xdb, 0xdd, 0xe3, 0xe4, 0xeb, 0xec, 0xed, 0xf4, 0xfc, 0xfd];

async function randomBare(create, seed, banned) {
  const cpu = await create();
  cpu.memory.set(randomBytes(seed, 0x10000, banned));
  return cpu;
}

async function randomGameBoy(seed) {
  const rom = randomBytes(seed, 0x20000, UNUSED);
  rom.set([0x00, 0x00, 0x00, 0x00, [0x03, 0x13, 0x1b][(seed >>> 1) % 3], 2, 3], 0x143);
  const machine = await createGameBoy(rom);
  machine.write(0x8000, randomBytes(seed + 2, 0x7e00, UNUSED));
  machine.write(0xff05, [0xf0, 0xf0, 0x05]);
  machine.ie = 0x1f;
  return machine;
}

const RANDOM = {
  6502: (seed) => randomBare(createMos6502, seed, JAMS),
  SM83: (seed) => randomBare(createSm83, seed, UNUSED),
  Atari: (seed) => createAtari(randomBytes(seed, 0x4000, JAMS), { seed: seed >>> 0 }),
  'Game Boy': randomGameBoy,
};

/** Hooks on part of every kind of memory. Returns the list that they fill. */
function logAccesses(cpu, seed) {
  const log = [];
  for (let first = seed & 0x3ff; first < 0xff00; first += 0x500) {
    cpu.onRead([first, first + 9], (address, value) => log.push(cpu.cycles, address, value, cpu.a));
    cpu.onWrite([first + 5, first + 0x80], (address, value) => log.push(cpu.cycles, -address, value, cpu.a));
  }
  return log;
}

describe.each(Object.keys(RANDOM))('random %s code', (name) => {
  const start = fc.tuple(fc.integer({ min: 0, max: 0xffff }), fc.integer({ min: 1, max: 400 }));
  const runs = fc.noShrink(fc.array(start, { minLength: 12, maxLength: 12 }));

  test.each([false, true])('ends in the same state wherever it is stopped (hooks: %s)', async (hasHooks) => {
    const property = fc.asyncProperty(fc.noShrink(fc.integer()), runs, async (seed, starts) => {
      const [compiled, reference] = [await RANDOM[name](seed), await RANDOM[name](seed)];
      const logs = hasHooks ? [logAccesses(compiled, seed), logAccesses(reference, seed)] : [];
      neverCompile(reference);
      for (const [pc, maxCycles] of starts) {
        compiled.pc = reference.pc = pc;
        if (compiled.driver.wasm.locate(pc)) compiled.driver.compiler.compile(pc, { most: 60 });
        expect(compiled.run({ maxCycles })).toEqual(reference.run({ maxCycles }));
        expect(stateOf(compiled)).toEqual(stateOf(reference));
      }
      expect(logs[0]).toEqual(logs[1]);
    });
    await fc.assert(property, { seed: 6502, numRuns: Number(process.env.CPU_FUZZ_RUNS ?? 5) });
  });
});

test.each(workloads.workloads)('$id gives its result in its cycles', async ({ cpu: chip, hex, origin, ...wanted }) => {
  const machines = chip === '6502' ? [await mos6502(hex, origin)] : [await sm83(hex, origin), await gameBoy(hex)];
  for (const cpu of [...machines, ...machines]) {
    cpu.pc = origin;
    expect(cpu.run({ until: wanted.doneAddress })).toMatchObject({ reason: 'target', cycles: wanted.cycles });
    expect(Buffer.from(cpu.read(wanted.resultAddress, wanted.resultHex.length / 2)).toString('hex')).toBe(
      wanted.resultHex,
    );
  }
});

describe('a hot loop', () => {
  const COUNTER = `
    18        ; $0400 clc
    69 01     ; $0401 adc #1
    e8        ; $0403 inx
    4c 0004   ; $0404 jmp $0400`;
  const LAP = 9;

  async function hotCounter() {
    const cpu = await mos6502(COUNTER);
    cpu.run({ maxCycles: LAP * HOT });
    expect(hasCompiled(cpu)).toBe(true);
    cpu.a = cpu.x = 0;
    return cpu;
  }

  test('sees a byte that JavaScript changes', async () => {
    const cpu = await hotCounter();
    for (const step of [3, 5, 7]) {
      cpu.a = 0;
      cpu.memory[0x0402] = step;
      cpu.run({ maxCycles: LAP * 1_000_001 });
      expect(cpu.a).toBe((step * 1_000_001) & 0xff);
    }
  });

  test('sees a snapshot of other code', async () => {
    const cpu = await hotCounter();
    cpu.restore((await mos6502('c8 4c 0004')).snapshot());
    cpu.run({ maxCycles: 5 * 77 });
    expect([cpu.a, cpu.x, cpu.y]).toEqual([0, 0, 77]);
  });

  test('stops at a target, breakpoint or hook that is set later', async () => {
    const cpu = await hotCounter();
    expect(cpu.run({ until: 0x0403 })).toMatchObject({ reason: 'target', cycles: 4 });
    let laps = 0;
    cpu.onExecute(0x0401, () => laps++);
    cpu.run({ maxCycles: LAP * 300_000 });
    expect(laps).toBe(300_000);
    cpu.addBreakpoint(0x0404);
    expect(cpu.run()).toMatchObject({ reason: 'breakpoint', cycles: 2 });
  });

  test('reports the reads of a hook that is set later', async () => {
    const cpu = await hotCounter();
    let reads = 0;
    cpu.onRead(0x0402, () => reads++);
    cpu.run({ maxCycles: LAP * 600_000 });
    expect(reads).toBe(600_000);
  });

  test('is no different on a second machine that has a breakpoint in it', async () => {
    await hotCounter();
    const cpu = await mos6502(COUNTER);
    let laps = 0;
    cpu.onExecute(0x0403, () => laps++);
    cpu.run({ maxCycles: LAP * 100_000 });
    expect(laps).toBe(100_000);
  });
});

describe('code that changes under the compiler', () => {
  async function expectSame(create) {
    const [compiled, reference] = [await create(), await create()];
    compiled.run({ maxCycles: HOT });
    reference.restore(compiled.snapshot());
    neverCompile(reference);
    for (const cpu of [compiled, reference]) cpu.run({ maxCycles: 2e6 });
    expect(hasCompiled(compiled)).toBe(true);
    expect(stateOf(compiled)).toEqual(stateOf(reference));
  }

  test('an operand', () => expectSame(() => mos6502('ee 0404  69 00  45 80  85 80  4c 0004')));

  test('an opcode, now and then, through a pointer', () =>
    expectSame(() =>
      mos6502(`
        a9 18 85 10 a9 04 85 11   ; the pointer is $0418
        ca d0 0d                  ; $0408 dex, bne $0418
        c6 12 d0 09               ; dec $12, bne $0418
        a0 00 b1 10 49 20 91 10   ; swap inc and dec at the pointer
        ea
        e6 80                     ; $0418 inc $80
        4c 0804`),
    ));

  test("a JSR's own target, by its push", async () => {
    const cpu = await mos6502('20 0005', 0x01fb);
    cpu.driver.compiler.compile(cpu.pc);
    expect([cpu.step(), cpu.pc]).toEqual([6, 0x0100]);
  });

  test('a CALL, by the push before one that is watched', async () => {
    const cpu = Object.assign(await sm83('cd 0020'), { sp: 0x0101 });
    cpu.onWrite(0x00ff, () => {});
    cpu.driver.compiler.compile(cpu.pc);
    expect([cpu.step(), cpu.pc]).toEqual([24, 0x2000]);
  });

  test('work RAM, through its echo', () =>
    expectSame(async () => {
      const machine = await gameBoy('c3 00c0');
      machine.write(0xc000, [0x0d, 0x20, 0x04, 0x21, 0x08, 0xe0, 0x34, 0xc6, 0x00, 0x18, 0xf5]);
      return machine;
    }));

  test('the Game Boy bank that it is in', () => {
    const lap = (next, step) => `3e ${next} ea 0020 ${step} 18 f8`;
    return expectSame(() =>
      gameBoy('c3 0040', { type: 1, banks: 4, at: { 0x4000: lap('02', '04'), 0x8000: lap('01', '0d') } }),
    );
  });

  test('the Atari bank that it is in', () =>
    expectSame(() => atari('ad f8ff  6d 00ff  ad f9ff  ad 00ff 65 80 85 80  4c 00f0', {}, 0x2000)));
});

describe('subroutines that are copied into their callers', () => {
  const word = (address) => Buffer.from([address & 0xff, address >> 8]).toString('hex');
  const ROUTINES = [0x0200, 0x0600, 0x0640];
  // Among the pieces are early returns, nested calls, loops, changes to the return address and to the caller's code.
  const CHIPS = {
    6502: {
      create: mos6502,
      calls: ['20'],
      pieces: ['e8', '69 35', '45 80 85 80', '90 01 60', 'd0 01 c8', '88 30 fd', '20 4006', 'ba fe 0101', 'ee 0104'],
      loop: ['a9 00', '4c 0004'],
      end: '60',
    },
    SM83: {
      create: sm83,
      calls: ['cd', 'dc'],
      pieces: ['04', 'ce 35', 'a8 47', 'd8', '20 01 0c', '15 28 fd', 'cd 4006', 'e1 23 e5', 'ea 0104'],
      loop: ['0e 00', 'c3 0004'],
      end: 'c9',
    },
  };

  test.each(Object.keys(CHIPS))('end as the interpreter does on the %s, wherever they are stopped', async (name) => {
    const { create, calls, pieces, loop, end } = CHIPS[name];
    const routine = fc.array(fc.constantFrom(...pieces), { maxLength: 4 });
    const call = fc.tuple(fc.constantFrom(...calls), fc.constantFrom(...ROUTINES).map(word), fc.constant(pieces[0]));
    const program = fc.tuple(fc.array(call, { minLength: 1, maxLength: 5 }), routine, routine, routine);
    const property = fc.asyncProperty(fc.noShrink(program), async ([main, ...routines]) => {
      const text = [loop[0], ...main.flat(), pieces[0].repeat(5), loop[1]].join(' ');
      const [compiled, reference] = [await create(text, 0x0400), await create(text, 0x0400)];
      for (const cpu of [compiled, reference])
        routines.forEach((body, index) => cpu.write(ROUTINES[index], code(body.join('') + end)));
      neverCompile(reference);
      compiled.driver.compiler.compile(0x0400);
      for (let maxCycles = 1; maxCycles < 3000; maxCycles += 1 + (maxCycles >> 2)) {
        expect(compiled.run({ maxCycles })).toEqual(reference.run({ maxCycles }));
        expect(compiled.registers).toEqual(reference.registers);
      }
      expect(stateOf(compiled)).toEqual(stateOf(reference));
    });
    await fc.assert(property, { seed: 6502, numRuns: 4 * Number(process.env.CPU_FUZZ_RUNS ?? 5) });
  });

  test('a change to any one byte of compiled code in RAM is seen', async () => {
    const text = `${'e8'.repeat(11)} 20 2004 e8 e8 4c 3004 ${'00'.repeat(13)} e8 e8 60 ${'00'.repeat(13)} e8 4c 0004`;
    for (const [offset, byte] of code(text).entries()) {
      if (!byte) continue;
      const [compiled, reference] = [await mos6502(text), await mos6502(text)];
      compiled.driver.compiler.compile(0x0400);
      for (const cpu of [compiled, reference]) {
        cpu.memory[0x0400 + offset] = 0xc8;
        cpu.run({ maxCycles: 300 });
      }
      expect(stateOf(compiled)).toEqual(stateOf(reference));
    }
  });
});

test('timer interrupts land on the same instructions of a hot loop', async () => {
  const create = () =>
    gameBoy('3e 05 e0 07  3e 04 e0 ff  fb  04 0c 0c 14 1d 18 f9', { at: { 0x50: 'f5 78 81 82 86 77 f1 d9' } });
  const [compiled, reference] = [await create(), await create()];
  neverCompile(reference);
  for (const machine of [compiled, reference]) {
    machine.hl = 0xc000;
    machine.run({ maxCycles: HOT });
  }
  expect(stateOf(compiled)).toEqual(stateOf(reference));
});
