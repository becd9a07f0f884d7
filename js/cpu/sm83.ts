import { Sm83Register } from '../../assembly/cpu/protocol.ts';
import { type Board, type Chip, defineRegisters, FLAT_RAM } from './addressable.ts';
import { Cpu } from './cpu.ts';
import { decodeSm83 } from './decode-sm83.ts';
import type { CpuExports, Loaded } from './wasm.ts';

export type Sm83Registers = Record<'pc' | 'sp' | 'a' | 'f' | 'b' | 'c' | 'd' | 'e' | 'h' | 'l' | 'ime', number>;

const CHIP: Chip = {
  registers: {
    pc: [Sm83Register.Pc, 0xffff],
    sp: [Sm83Register.Sp, 0xffff],
    a: [Sm83Register.A, 0xff],
    f: [Sm83Register.F, 0xff],
    b: [Sm83Register.B, 0xff],
    c: [Sm83Register.C, 0xff],
    d: [Sm83Register.D, 0xff],
    e: [Sm83Register.E, 0xff],
    h: [Sm83Register.H, 0xff],
    l: [Sm83Register.L, 0xff],
    af: [Sm83Register.Af, 0xffff],
    bc: [Sm83Register.Bc, 0xffff],
    de: [Sm83Register.De, 0xffff],
    hl: [Sm83Register.Hl, 0xffff],
    ime: [Sm83Register.Ime, 1],
    ei: [Sm83Register.Ei, 1],
    ie: [Sm83Register.Ie, 0xff],
    if: [Sm83Register.If, 0xff],
  },
  flags: {
    carry: [Sm83Register.F, 4],
    halfcarry: [Sm83Register.F, 5],
    subtract: [Sm83Register.F, 6],
    zero: [Sm83Register.F, 7],
  },
  reported: ['pc', 'sp', 'a', 'f', 'b', 'c', 'd', 'e', 'h', 'l', 'ime'],
  decode: decodeSm83,
};

/** What the bare SM83 and the Game Boy share. */
export class Sm83Core extends Cpu<Sm83Registers> {
  declare sp: number;
  declare a: number;
  /** Its low four bits are always 0. */
  declare f: number;
  declare b: number;
  declare c: number;
  declare d: number;
  declare e: number;
  declare h: number;
  declare l: number;
  declare af: number;
  declare bc: number;
  declare de: number;
  declare hl: number;
  /** 0 or 1. Setting it cancels an EI. */
  declare ime: number;
  /** 1 just after EI, until the next instruction sets `ime`. */
  declare ei: number;
  /** The interrupts that are enabled and requested. A bare core does not map them at $FFFF and $FF0F. */
  declare ie: number;
  declare if: number;

  constructor(loaded: Loaded<CpuExports>, board: Board) {
    super(loaded, CHIP, board);
  }

  get halted(): boolean {
    return this.driver.wasm.getRegister(Sm83Register.Halted) === 1;
  }

  get stopped(): boolean {
    return this.driver.wasm.getRegister(Sm83Register.Stopped) === 1;
  }
}

defineRegisters(Sm83Core.prototype, CHIP.registers);

/** An SM83 on 64 KiB of RAM. */
export class Sm83 extends Sm83Core {
  readonly memory: Uint8Array;

  constructor(loaded: Loaded<CpuExports>) {
    super(loaded, FLAT_RAM);
    this.memory = new Uint8Array(loaded.wasm.memory.buffer, loaded.wasm.memoryAddress.value, 0x10000);
  }
}
