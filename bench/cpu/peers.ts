// The pure-JavaScript emulators on npm, each run as fast as it can go: no picture, no sound and flat memory.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export interface Program {
  bytes: Uint8Array;
  origin: number;
  doneAddress: number;
}

/** Runs a program from its origin to its end, and returns a way to read memory. */
export type Runner = () => (address: number) => number;

interface Cpu6502 {
  state: { p: number };
  executionState: number;
  cycle(): void;
}

const FETCHING = 1;

/** Its batched core, which is the faster of its two. */
export function on6502Ts({ bytes, origin, doneAddress }: Program, start = origin): Runner {
  const { default: BatchedCpu } = require('6502.ts/lib/machine/cpu/BatchedAccessCpu.js');
  const memory = new Uint8Array(0x10000);
  const read = (address: number): number => memory[address];
  const write = (address: number, value: number): void => void (memory[address] = value);
  const readWord = (address: number): number => memory[address] | (memory[(address + 1) & 0xffff] << 8);
  const cpu: Cpu6502 = new BatchedCpu({ read, peek: read, readWord, write, poke: write });
  return () => {
    memory.set(bytes, origin);
    cpu.state.p = start;
    cpu.executionState = FETCHING;
    while (cpu.executionState !== FETCHING || cpu.state.p !== doneAddress) cpu.cycle();
    return read;
  };
}

interface Emulator {
  cpu: { tick(): number; registers: { programCounter: { value: number } } };
  memory: { readByte(address: number): number };
  loadGame(rom: ArrayBuffer): void;
}

/** It is built for a browser, so it gets one in which everything exists and does nothing. */
function loadGameboyEmulator(rom: Uint8Array<ArrayBuffer>): Emulator {
  const inert: unknown = new Proxy(function () {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : inert),
    set: () => true,
    apply: () => inert,
    construct: () => inert as object,
  });
  const names = ['self', 'window', 'document', 'AudioContext', 'AudioWorkletNode', 'ImageData'];
  const { log } = console;
  Object.assign(globalThis, Object.fromEntries(names.map((name) => [name, inert])));
  console.log = () => {};
  try {
    const emulator: Emulator = new (require('gameboy-emulator').Gameboy)();
    emulator.loadGame(rom.buffer);
    return emulator;
  } finally {
    console.log = log;
    for (const name of names) Reflect.deleteProperty(globalThis, name);
  }
}

/** Only its CPU and timer are ticked. */
export function onGameboyEmulator(rom: Uint8Array<ArrayBuffer>, { origin, doneAddress }: Program): Runner {
  const { cpu, memory } = loadGameboyEmulator(rom);
  return () => {
    const { programCounter } = cpu.registers;
    programCounter.value = origin;
    while (programCounter.value !== doneAddress) cpu.tick();
    return (address) => memory.readByte(address);
  };
}
