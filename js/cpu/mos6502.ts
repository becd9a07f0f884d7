import { Mos6502Register } from '../../assembly/cpu/protocol.ts';
import { checkBoolean } from '../core/check.ts';
import { type Board, type Chip, defineRegisters, FLAT_RAM } from './addressable.ts';
import { Cpu } from './cpu.ts';
import { decodeMos6502 } from './decode-mos6502.ts';
import type { Loaded, Mos6502Exports } from './wasm.ts';

export interface Mos6502Registers {
  pc: number;
  s: number;
  a: number;
  x: number;
  y: number;
  p: number;
}

const CHIP: Chip = {
  registers: {
    pc: [Mos6502Register.Pc, 0xffff],
    s: [Mos6502Register.S, 0xff],
    a: [Mos6502Register.A, 0xff],
    x: [Mos6502Register.X, 0xff],
    y: [Mos6502Register.Y, 0xff],
    p: [Mos6502Register.P, 0xff],
  },
  flags: {
    carry: [Mos6502Register.P, 0],
    zero: [Mos6502Register.P, 1],
    interrupt: [Mos6502Register.P, 2],
    decimal: [Mos6502Register.P, 3],
    overflow: [Mos6502Register.P, 6],
    negative: [Mos6502Register.P, 7],
  },
  reported: ['pc', 's', 'a', 'x', 'y', 'p'],
  decode: decodeMos6502,
};

/** What the bare 6502 and the Atari's 6507 share. */
export class Mos6502Core extends Cpu<Mos6502Registers> {
  declare s: number;
  declare a: number;
  declare x: number;
  declare y: number;
  /** Bit 5 always reads 1. No instruction changes bit 4. */
  declare p: number;
  readonly #wasm: Mos6502Exports;

  constructor(loaded: Loaded<Mos6502Exports>, board: Board) {
    super(loaded, CHIP, board);
    this.#wasm = loaded.wasm;
  }

  /** Runs the seven cycles of a reset, which end with PC loaded from $FFFC. */
  reset(): void {
    this.driver.refuseWhileRunning('reset');
    this.#wasm.reset();
    this.#wasm.forgetArrival();
    this.driver.throwFailure();
  }
}

defineRegisters(Mos6502Core.prototype, CHIP.registers);

/** An NMOS 6502 on 64 KiB of RAM. */
export class Mos6502 extends Mos6502Core {
  readonly memory: Uint8Array;

  constructor(loaded: Loaded<Mos6502Exports>) {
    super(loaded, FLAT_RAM);
    this.memory = new Uint8Array(loaded.wasm.memory.buffer, loaded.wasm.memoryAddress.value, 0x10000);
  }

  /** Whether the IRQ line is asserted. It stays so until it is released. */
  get irq(): boolean {
    return this.driver.wasm.getRegister(Mos6502Register.Irq) === 1;
  }

  set irq(isAsserted: boolean) {
    this.#signal(Mos6502Register.Irq, checkBoolean(isAsserted, 'irq'));
  }

  /** Makes an edge on the NMI line. */
  nmi(): void {
    this.#signal(Mos6502Register.Nmi, true);
  }

  #signal(line: Mos6502Register, isAsserted: boolean): void {
    this.driver.wasm.setRegister(line, +isAsserted);
    if (isAsserted && !this.driver.isRunning) this.driver.wasm.forgetArrival();
  }
}
