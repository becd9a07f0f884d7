import { createAtari, createGameBoy, createMos6502, createSm83 } from '../../js/cpu/index.ts';

/** Machine code written as hexadecimal, with `;` comments. */
export function code(text) {
  return Uint8Array.from(text.replace(/;.*/g, '').match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16));
}

async function bare(create, text, origin) {
  const cpu = await create();
  cpu.memory.set(code(text), origin);
  cpu.pc = origin;
  return cpu;
}

export const mos6502 = (text, origin = 0x0400) => bare(createMos6502, text, origin);
export const sm83 = (text, origin = 0x0100) => bare(createSm83, text, origin);

/** Every bank starts with the program, at $F000, and has its own number at $FF00. */
export function atariRom(text, size = 0x1000) {
  const rom = new Uint8Array(size);
  for (let bank = 0; bank < size; bank += 0x1000) {
    const end = Math.min(size, bank + 0x1000);
    rom.set(code(text), bank);
    rom[end - 0x100] = bank >> 12;
    rom.set([0x00, 0xf0], end - 4);
  }
  return rom;
}

export const atari = (text, options = {}, size = 0x1000) => createAtari(atariRom(text, size), options);

/** The program starts at $0150, and each bank ends with its own number. `at` puts more code at ROM offsets. */
export function gameBoyRom(text, { type = 0, banks = 2, ramCode = 0, at = {} } = {}) {
  const rom = new Uint8Array(banks * 0x4000);
  for (let bank = 0; bank < banks; bank++) rom.set([bank & 0xff, bank >> 8], bank * 0x4000 + 0x3ffe);
  rom.set(code('c3 5001'), 0x100);
  rom.set([type, Math.log2(banks) - 1, ramCode], 0x147);
  rom.set(code(text), 0x150);
  for (const [offset, more] of Object.entries(at)) rom.set(code(more), Number(offset));
  return rom;
}

export async function gameBoy(text, options = {}) {
  const machine = await createGameBoy(gameBoyRom(text, options));
  machine.pc = 0x150;
  return machine;
}

/** Each access of the next step, as "r0400" or "w01FD=04". */
export function busOfStep(cpu) {
  const hex = (value, digits) => value.toString(16).toUpperCase().padStart(digits, '0');
  const accesses = [];
  const removers = [
    cpu.onRead([0, 0xffff], (address) => accesses.push(`r${hex(address, 4)}`)),
    cpu.onWrite([0, 0xffff], (address, value) => accesses.push(`w${hex(address, 4)}=${hex(value, 2)}`)),
  ];
  cpu.step();
  for (const remove of removers) remove();
  return accesses.join(' ');
}
