// Other people's test programs. CARTWRIGHT_TEST_ROMS may name another folder that holds them, at any depth.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { differenceOf, pictureOf, readPng } from '../../js/cli/commands/run/picture.ts';
import { createGameBoy, createMos6502 } from '../../js/cpu/index.ts';
import { findShared } from '../needs.ts';

const FOLDER = process.env.CARTWRIGHT_TEST_ROMS ?? findShared('cpu/test-roms');

const MOONEYE = `div_write rapid_toggle tim00 tim00_div_trigger tim01 tim01_div_trigger tim10 tim10_div_trigger tim11
  tim11_div_trigger tima_reload tima_write_reloading tma_write_reloading
  halt_ime0_ei halt_ime0_nointr_timing halt_ime1_timing`.split(/\s+/);

const readRom = (name) => readFileSync(findRom(name));

function findRom(name) {
  const paths = readdirSync(FOLDER, { recursive: true }).filter((path) => basename(path) === name);
  if (!paths.length) throw new Error(`${name} is not in ${FOLDER}`);
  return join(FOLDER, paths.sort((one, other) => one.length - other.length)[0]);
}

async function run6502(name, until) {
  const cpu = await createMos6502();
  cpu.memory.set(readRom(name));
  cpu.pc = 0x0400;
  return { cpu, ...cpu.run({ until, maxCycles: 2e8 }) };
}

describe.runIf(FOLDER)('test ROMs', () => {
  test("Dormann's functional test", async () => {
    expect(await run6502('6502_functional_test.bin', 0x3469)).toMatchObject({ reason: 'target', cycles: 96_241_364 });
  });

  test("Clark's decimal test", async () => {
    const { cpu, reason, cycles } = await run6502('6502_decimal_test.bin', 0x044b);
    expect([reason, cycles, cpu.memory[0x0b]]).toEqual(['target', 53_953_825, 0]);
  });

  test.each(['cpu_instrs', 'instr_timing', 'mem_timing'])("Blargg's %s", async (name) => {
    const gameBoy = await createGameBoy(readRom(`${name}.gb`));
    let text = '';
    gameBoy.onSerial((byte) => (text += String.fromCharCode(byte)));
    gameBoy.run({ maxCycles: 3e8 });
    expect(text).toMatch(/Passed/);
    expect(text).not.toMatch(/Failed/);
  });

  test('dmg-acid2 matches its picture', async () => {
    const gameBoy = await createGameBoy(readRom('dmg-acid2.gb'));
    expect(gameBoy.run({ frames: 60 }).unemulated).toEqual([]);
    expect(differenceOf(pictureOf(gameBoy.screen, 'gameboy'), await readPng(findRom('dmg-acid2.png')))).toBeUndefined();
  });

  test.each(MOONEYE)("Mooneye's %s", async (name) => {
    const gameBoy = await createGameBoy(readRom(`${name}.gb`));
    gameBoy.run({ maxCycles: 2e7 });
    expect(gameBoy.registers).toMatchObject({ b: 3, c: 5, d: 8, e: 13, h: 21, l: 34 });
  });
});
