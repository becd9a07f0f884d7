import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createAtari, createGameBoy, createMos6502, createSm83, Symbols } from '../../js/cpu/index.ts';
import { atariRom, code, gameBoy, gameBoyRom, mos6502, sm83 } from './programs.ts';

const LOOP = 'e8  20 0704  4c 0004  c8 60';

async function looping() {
  const cpu = await mos6502(LOOP);
  cpu.symbols.load('Main 0400\nAgain 0404\nBump 0407\n');
  return cpu;
}

describe('run', () => {
  test('reaches a target that falls exactly on the limit', async () => {
    expect((await looping()).run({ until: 'Bump', maxCycles: 8 })).toEqual({
      reason: 'target',
      cycles: 8,
      pc: 0x0407,
      unemulated: [],
    });
  });

  test('finishes the instruction that reaches the limit', async () => {
    const cpu = await looping();
    expect([0, 3].map((maxCycles) => cpu.run({ maxCycles }).cycles)).toEqual([0, 8]);
  });

  test('stops at once on a target, and then goes round to it', async () => {
    const cpu = await looping();
    expect([0, 1, 2].map(() => cpu.run({ until: 'Main' }).cycles)).toEqual([0, 19, 19]);
    expect(cpu.run({ until: ['Again', 'Bump'] }).pc).toBe(0x0407);
  });

  test('counts past 2^32 cycles', async () => {
    const cpu = await sm83('76');
    expect(cpu.run({ maxCycles: 2 ** 33 }).cycles).toBe(2 ** 33);
  });

  test.each([
    [{ until: 'Bumps' }, 'unknown symbol "Bumps"; the nearest is "Bump"'],
    [{ until: 'c000' }, 'write $c000'],
    [{ until: 0x10000 }, 'from 0 to $FFFF, not 65536'],
    [{ until: null }, 'not null'],
    [{ maxCycles: NaN }, 'maxCycles must be'],
    [{ maxcycles: 5 }, 'the nearest is "maxCycles"'],
    [{ frames: 1 }, 'a bare core has no frames'],
  ])('refuses %j and changes nothing', async (options, message) => {
    const cpu = await looping();
    expect(() => cpu.run(options)).toThrow(message);
    expect(cpu.cycles).toBe(0);
  });
});

test('a register refuses what it cannot hold', async () => {
  const cpu = await createMos6502();
  for (const value of [256, -1, 1.5, '1', undefined])
    expect(() => (cpu.a = value)).toThrow('a must be a whole number from 0 to 255');
});

test('a factory takes its own module as bytes, and refuses another', async () => {
  const wasm = readFileSync(new URL('../../build/sm83.wasm', import.meta.url));
  expect((await createSm83({ wasm })).step()).toBe(4);
  await expect(createMos6502({ wasm })).rejects.toThrow('not mos6502.wasm');
});

describe('breakpoints and hooks', () => {
  test('a breakpoint stops each time round until it is removed, and step ignores it', async () => {
    const cpu = await looping();
    const remove = cpu.addBreakpoint('Bump');
    expect([cpu.run().cycles, cpu.run().cycles, cpu.step()]).toEqual([8, 19, 2]);
    remove();
    remove();
    expect(cpu.run({ maxCycles: 1000 }).reason).toBe('limit');
  });

  test('an execute hook fires once for each arrival, however the run is cut up', async () => {
    const cpu = await looping();
    const times = [];
    cpu.onExecute('Bump', () => times.push(cpu.cycles));
    cpu.addBreakpoint('Bump');
    while (cpu.cycles < 50) cpu.run({ maxCycles: 1 });
    expect(times).toEqual([8, 27, 46]);
  });

  test('a hook can change registers, return, jump and stop', async () => {
    const cpu = await looping();
    cpu.onExecute('Bump', () => {
      cpu.a++;
      cpu.return();
    });
    cpu.onExecute('Again', () => (cpu.a < 3 ? (cpu.pc = 0x0400) : cpu.stop()));
    expect(cpu.run()).toMatchObject({ reason: 'breakpoint', cycles: 3 * 14, pc: 0x0404 });
    expect(cpu.registers).toMatchObject({ a: 3, x: 3, y: 0, s: 0xfd });
  });

  test('a stub costs only its return', async () => {
    const cpu = await looping();
    cpu.stub('Bump');
    expect([cpu.run({ until: 'Again' }).cycles, cpu.y]).toEqual([14, 0]);
  });

  test('read and write hooks see the cycle, and can substitute a byte or set a register', async () => {
    const cpu = await mos6502('ad 0020  8d 0120  ea');
    const seen = [];
    cpu.onRead(0x2000, () => cpu.substitute(0x55));
    cpu.onWrite([0x2000, 0x20ff], (address, value) => {
      seen.push(cpu.cycles, address, value, cpu.memory[address]);
      cpu.substitute(value + 1);
      cpu.x = 9;
      cpu.stop();
    });
    expect(cpu.run()).toMatchObject({ reason: 'breakpoint', cycles: 8 });
    expect([seen, cpu.memory[0x2001], cpu.x]).toEqual([[7, 0x2001, 0x55, 0], 0x56, 9]);
  });

  test("a hook's error comes out of run, with its instruction finished", async () => {
    const cpu = await looping();
    const remove = cpu.onWrite(0x01fd, () => cpu.run());
    expect(() => cpu.run()).toThrow('a hook cannot run');
    expect([cpu.pc, cpu.cycles]).toEqual([0x0407, 8]);
    remove();
    expect(cpu.run({ until: 'Again' }).reason).toBe('target');
  });

  test('a banked breakpoint waits for its bank', async () => {
    const machine = await gameBoy('3c ea 0020 cd 0040 18 f7', {
      type: 1,
      banks: 4,
      at: { 0x4000: 'c9', 0x8000: 'c9', 0xc000: 'c9' },
    });
    machine.symbols.load('03:4000 Far');
    machine.a = 0;
    machine.addBreakpoint('Far');
    expect([machine.run().reason, machine.bank]).toEqual(['breakpoint', 3]);
    expect(() => machine.addBreakpoint('04:4000')).toThrow('the bank of 04:4000');
    expect(() => machine.addBreakpoint(1n)).toThrow('an address must be');
  });
});

describe('snapshots', () => {
  const create = () => gameBoy('3e 05 e0 07  3e 02 ea 0020  21 00c0  f0 05 22 18 fb', { type: 1, banks: 4 });

  test('carry a machine on in another', async () => {
    const [one, other] = [await create(), await create()];
    one.run({ maxCycles: 5000 });
    other.restore(Buffer.concat([Buffer.of(0), one.snapshot()]).subarray(1));
    for (const machine of [one, other]) machine.run({ maxCycles: 100_000 });
    expect([other.bank, other.cycles, other.registers, other.ram]).toEqual([2, one.cycles, one.registers, one.ram]);
  });

  test('of version 1 still open', async () => {
    const saved = JSON.parse(readFileSync(new URL('fixtures/snapshots-1.json', import.meta.url), 'utf8'));
    for (const [machine, name] of [
      [await create(), 'gameboy'],
      [await createAtari(atariRom('ad 8402 65 80 85 80 85 02 4c 00f0', 0x2000)), 'atari'],
    ]) {
      machine.restore(gunzipSync(Buffer.from(saved[name].snapshot, 'base64')));
      machine.run({ maxCycles: 100_000 });
      expect({ cycles: machine.cycles, bank: machine.bank, ...machine.registers }).toEqual(saved[name].after);
    }
  });

  test('are refused when they do not fit', async () => {
    const machine = await create();
    const snapshot = machine.snapshot();
    expect(() => machine.restore(snapshot.subarray(0, 999))).toThrow('has 999 bytes');
    expect(() => machine.restore(snapshot.with(500, 1))).toThrow('damaged');
    expect(() => machine.restore(snapshot.with(4, 9))).toThrow('version 9');
    expect(() => machine.restore(new Uint8Array(40))).toThrow('not a CPU snapshot');
    const [core, otherGame] = [await createSm83(), await createGameBoy(gameBoyRom('00', { type: 1, banks: 4 }))];
    expect(() => core.restore(snapshot)).toThrow('of gameboy, not sm83');
    expect(() => otherGame.restore(snapshot)).toThrow('different ROM');
  });
});

describe('symbol files', () => {
  const RGBDS = '; File generated by rgblink\n00:0150 Main\n00:0150 Main.loop\n02:4000 Far\n00:c000 wSeed\n2a ANSWER\n';
  const DASM = `--- Symbol List (sorted by symbol)
0.FREE_BYTES             0000
face                     beef              (R )
Name                     0000      str     "hello"
Start                    f000              (R )
Missing                  0000 ????         (R )
--- End of Symbol List.`;

  test.each([(text) => text, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`])('both formats are read', (save) => {
    const symbols = new Symbols().load(save(RGBDS)).load(save(DASM));
    const addresses = ['Main', 'ANSWER', 'face', 'Start + 2', 'wSeed-$10'].map((name) => symbols.resolve(name).address);
    expect(addresses).toEqual([0x150, 42, 0xbeef, 0xf002, 0xbff0]);
    expect([symbols.resolve('Far+1'), symbols.nameOf(0x150), symbols.nameOf('01:4000')]).toEqual([
      { bank: 2, address: 0x4001 },
      'Main',
      undefined,
    ]);
    expect([symbols.has('Missing'), symbols.has('Name')]).toEqual([false, false]);
  });

  test("ld65's labels are read", () => {
    const symbols = new Symbols().load('al 00F000 .@loop\nal 00F000 .Start\nal C:0080 .seed\n');
    expect([symbols.size, symbols.nameOf(0xf000), symbols.resolve('seed')]).toEqual([3, 'Start', { address: 0x80 }]);
  });

  test("RGBDS's escapes are read, and its reserved lines and words passed over", () => {
    const symbols = new Symbols().load('later\nBoOt:0072 Tile\n01:4000 Caf\\u00e9 ROMX ; note\n');
    expect([symbols.size, symbols.resolve('Café')]).toEqual([2, { bank: 1, address: 0x4000 }]);
  });

  test('a name with two addresses is ambiguous, and still names each', () => {
    const symbols = new Symbols().load('01:4000 Update\n02:4100 Update\n00:0150 Main').load('00:0150 Main');
    expect(() => symbols.resolve('Update+1')).toThrow('"Update" is ambiguous: give one of 01:4000, 02:4100');
    expect([symbols.nameOf('01:4000'), symbols.resolve('Main').address]).toEqual(['Update', 0x150]);
  });

  test('a bad line is named, and nothing is added', () => {
    const symbols = new Symbols();
    expect(() => symbols.load(`${RGBDS}00:zz Oops`, { file: 'game.sym' })).toThrow(
      'game.sym:7: "00:zz Oops" is not an RGBDS symbol',
    );
    expect(symbols.size).toBe(0);
  });
});

describe('the disassembler', () => {
  const listing = (cpu, count) =>
    cpu
      .disassemble(cpu.pc, count)
      .map(({ text }) => text)
      .join('; ');

  test('writes the 6502 as dasm does', async () => {
    const cpu = await mos6502('a9 01 b6 80 9d 0020 b1 80 a1 81 6c 3412 0a d0 ef bf 0020 ab 00 02');
    cpu.symbols.define('seed', 0x80);
    expect(listing(cpu, 11)).toBe(
      'lda #$01; ldx seed,y; sta $2000,x; lda (seed),y; lda ($81,x); jmp ($1234); asl; bne $0400; lax $2000,y; lxa #$00; jam',
    );
  });

  test("tells the TIA's read names from its write names", async () => {
    const machine = await createAtari(atariRom('85 02 24 02 a5 06 e6 06 85 00'));
    machine.symbols.load('CXBLPF 0006\nCXP0FB 0002\nCOLUP0 0006\nTIA_BASE_ADDRESS 0000\nVSYNC 0000\nWSYNC 0002');
    expect(listing(machine, 5)).toBe('sta WSYNC; bit CXP0FB; lda CXBLPF; inc COLUP0; sta VSYNC');
  });

  test('writes the SM83 as RGBDS does', async () => {
    expect(listing(await sm83('01 3412 2a e0 44 f8 fe 20 f6 cb 7e cb 37 9e ff d3'), 10)).toBe(
      'ld bc, $1234; ld a, [hl+]; ldh [$FF44], a; ld hl, sp-2; jr nz, $0100; bit 7, [hl]; swap a; sbc a, [hl]; rst $38; db $D3',
    );
  });

  test('reads a bank that is not mapped', async () => {
    const machine = await gameBoy('', { type: 1, banks: 4, at: { 0x8000: '18 fe' } });
    machine.symbols.load('01:4000 Near\n02:4000 Far');
    expect(machine.disassemble('Far')).toEqual([
      { address: 0x4000, bank: 2, label: 'Far', bytes: [0x18, 0xfe], text: 'jr Far' },
    ]);
  });
});

test('a trace lists instructions and interrupts, and skips sleep', async () => {
  const machine = Object.assign(await gameBoy('fb 76', { at: { 0x40: '3c' } }), { ie: 1, if: 0 });
  const entries = [...machine.trace({ until: 0x41 })];
  expect(entries.map(({ text, cycles }) => `${text} ${cycles}`)).toEqual([
    'ei 4',
    'halt 4',
    '(interrupt) 20',
    'inc a 4',
  ]);
  expect([entries[3].registers.a, entries[3].at + 4, machine.a]).toEqual([1, machine.cycles, 2]);
});

describe('call', () => {
  test('takes inputs, gives outputs and cycles, and puts PC back', async () => {
    const cpu = await mos6502('18 7d 0020 85 81 60', 0x0500);
    cpu.symbols.define('table', 0x2000).define('x', 0x81);
    cpu.pc = 0x1234;
    const result = cpu.call(0x0500, {
      inputs: { A: 5, x: 2, table: [1, 2, 3], $80: 9 },
      outputs: ['[x]', '$80:2', '128:2be'],
    });
    expect(result).toMatchObject({
      reason: 'target',
      cycles: 15,
      outputs: { '[x]': 8, '$80:2': 0x0809, '128:2be': 0x0908 },
    });
    expect(result.registers).toMatchObject({ pc: 0x1234, s: 0xfd, a: 8 });
  });

  test('maps the bank of its routine', async () => {
    const machine = await gameBoy('', { type: 0x19, banks: 8, at: { 0x14000: 'fa fe7f c9' } });
    expect(machine.call('05:4000')).toMatchObject({ cycles: 32, registers: { a: 5, sp: 0xfffe } });
    expect(machine.bank).toBe(1);
  });

  test('says why a routine did not return', async () => {
    expect((await looping()).call('Main', { maxCycles: 500 }).reason).toBe('limit');
  });

  test('checks every input before it writes any', async () => {
    const cpu = await looping();
    expect(() => cpu.call('Bump', { inputs: { a: 1, '0x80:2': 65_536 } })).toThrow(
      '0x80:2 must be a whole number from 0 to 65535',
    );
    expect(cpu.a).toBe(0);
  });
});

describe('sweep', () => {
  /** Adds A to a total that it keeps in RAM, X times over (256 for 0), writing a table as it goes. */
  const ADDER = 'a8  98 18 65 80 85 80 9d 0020 ca d0 f4  60';

  test('starts every call from the same state, short or long, and leaves it unchanged', async () => {
    const cpu = await mos6502(ADDER);
    const before = cpu.snapshot();
    const inputs = { x: { step: 5 }, a: { from: 1, to: 20 }, 0x80: 3 };
    const table = cpu.sweep(0x0400, { inputs, outputs: [0x80, 0x2010] });
    expect([table.calls, table.unfinished, [...table.inputs.a.subarray(18, 22)]]).toEqual([
      52 * 20,
      [],
      [19, 20, 1, 2],
    ]);
    const laps = table.inputs.x.map((x) => x || 256);
    expect(table.outputs[0x80]).toEqual(laps.map((count, row) => (3 + count * table.inputs.a[row]) & 0xff));
    expect(table.outputs[0x2010]).toEqual(
      laps.map((count, row) => (count < 16 ? 0 : (3 + (count - 15) * table.inputs.a[row]) & 0xff)),
    );
    expect(table.cycles).toEqual(laps.map((count) => 7 + 20 * count));
    expect(Buffer.compare(cpu.snapshot(), before)).toBe(0);
  });

  test('restores banks, cartridge RAM and the divider', async () => {
    const text = '47 fa fe7f 4f  3e 0a ea 0000  21 00a0 34 56  78 ea 0020  f0 04 c9';
    const machine = await gameBoy(text, { type: 0x1b, banks: 4, ramCode: 2 });
    const { outcomes } = machine.histogram(0x150, { inputs: { a: {} }, outputs: ['c', 'd', 'a'] });
    expect(outcomes).toEqual([{ values: [1, 1, 0xac], count: 256 }]);
  });

  test('lists the calls that hang or jam, and serves hooks', async () => {
    const machine = await createAtari(atariRom('aa f0 fe ca d0 01 02  20 0bf0 60  02'));
    machine.stub(0xf00b);
    const options = { inputs: { a: { to: 3 } }, outputs: ['x'], maxCycles: 1000 };
    expect(machine.sweep(0xf000, options).unfinished).toEqual([
      { row: 0, reason: 'limit' },
      { row: 1, reason: 'jam' },
    ]);
    expect(machine.histogram(0xf000, options)).toMatchObject({
      calls: 4,
      unfinished: 2,
      cycles: [{ cycles: 27, count: 2 }],
    });
  });

  test('counts wide outcomes in order', async () => {
    const cpu = await createSm83();
    cpu.write(0, code('29 c9'));
    const { outcomes } = cpu.histogram(0, { inputs: { hl: { step: 0x4000 } }, outputs: ['hl', 'h'] });
    expect(outcomes).toEqual([
      { values: [0, 0], count: 2 },
      { values: [0x8000, 0x80], count: 2 },
    ]);
  });

  test('refuses too many calls at once', async () => {
    const cpu = await looping();
    expect(() => cpu.sweep('Bump', { inputs: { '0x80:4': {} } })).toThrow(
      '4,294,967,296 calls, and a table takes at most 16,777,216',
    );
    expect(() => cpu.sweep('Bump', { inputs: { s: {} } })).toThrow('cannot be swept');
  });
});
