// The NMOS 6502, as the scheduler sees it.
import { Mos6502Register, Stop } from '../protocol';
import { Watched } from '../shared/buses';
import { endSlice } from '../shared/clock';
import { executeWatched } from '../shared/scheduler';
import { control } from '../shared/state';
import { dummyPull, fetch as fetchByte, implied, readPointer } from './addressing';
import { enterHandler, Vector } from './control';
import { execute as executeOpcode } from './opcodes';
import { cpu, Flag, loadRegisters, Reg, saveRegisters, setStatus, status } from './registers';

const RTS_CYCLES = 6;

@global
export namespace Core {
  export const BUS_CYCLE = 1;

  @inline
  export function load(): void {
    loadRegisters();
  }

  @inline
  export function save(): void {
    saveRegisters();
  }

  /** Between `load` and `save`. */
  @inline
  export function livePc(): u32 {
    return Reg.pc;
  }

  @inline
  export function pc(): u32 {
    return cpu.pc;
  }

  @inline
  export function fetch<B>(): u32 {
    return fetchByte<B>();
  }

  @inline
  export function execute<B>(opcode: u32): void {
    executeOpcode<B>(opcode);
  }

  /** Whether something other than an instruction comes next. */
  @inline
  export function isBusy(): bool {
    return cpu.isJammed || cpu.nmi || (cpu.irq && ((cpu.modes & Flag.Mask) != 0) == cpu.isMaskLate);
  }

  @inline
  export function isAsleep(): bool {
    return cpu.isJammed;
  }

  /** Takes an interrupt, or lets time pass. */
  export function attend(): void {
    if (cpu.isJammed) {
      control.stop = Stop.Jam;
      return;
    }
    cpu.isMaskLate = false;
    load();
    implied<Watched>();
    implied<Watched>();
    enterHandler<Watched>(status() & ~Flag.Break);
    save();
  }

  /** Whether the next instruction must run alone, through `stepIrregular`. */
  @inline
  export function isIrregular(): bool {
    return cpu.isMaskLate;
  }

  export function stepIrregular(): void {
    cpu.isMaskLate = false;
    load();
    executeWatched(fetch<Watched>());
    save();
  }

  export function getRegister(register: Mos6502Register): u32 {
    // prettier-ignore
    switch (register) {
      case Mos6502Register.Pc: return cpu.pc;
      case Mos6502Register.S: return cpu.s;
      case Mos6502Register.A: return cpu.a;
      case Mos6502Register.X: return cpu.x;
      case Mos6502Register.Y: return cpu.y;
      case Mos6502Register.Irq: return u32(cpu.irq);
      case Mos6502Register.Nmi: return u32(cpu.nmi);
    }
    load();
    return status();
  }

  export function setRegister(register: Mos6502Register, value: u32): void {
    // prettier-ignore
    switch (register) {
      case Mos6502Register.Pc: cpu.pc = <u16>value; cpu.isJammed = false; return;
      case Mos6502Register.S: cpu.s = <u8>value; return;
      case Mos6502Register.A: cpu.a = <u8>value; return;
      case Mos6502Register.X: cpu.x = <u8>value; return;
      case Mos6502Register.Y: cpu.y = <u8>value; return;
      case Mos6502Register.Irq: cpu.irq = value != 0; endSlice(); return;
      case Mos6502Register.Nmi: cpu.nmi = value != 0; endSlice(); return;
    }
    cpu.modes = <u8>(value & Flag.Break);
    cpu.isMaskLate = false;
    load();
    setStatus(value);
    save();
    endSlice();
  }

  export function pushReturn(address: u32): void {
    Board.poke(0x100 | u32(cpu.s--), ((address - 1) >> 8) & 0xff);
    Board.poke(0x100 | u32(cpu.s--), (address - 1) & 0xff);
  }

  export function popReturn(): void {
    const low = Board.peek(0x100 | u32(++cpu.s));
    cpu.pc = <u16>((low | (Board.peek(0x100 | u32(++cpu.s)) << 8)) + 1);
    control.left -= RTS_CYCLES;
  }
}

/** The state that a reset from S = 0 leaves. */
export function powerOnCore(): void {
  cpu.s = 0xfd;
  Core.setRegister(Mos6502Register.P, Flag.Mask);
}

/** An interrupt whose pushes are turned into reads. */
export function reset(): void {
  cpu.isJammed = cpu.nmi = cpu.isMaskLate = false;
  cpu.modes |= <u8>Flag.Mask;
  loadRegisters();
  implied<Watched>();
  implied<Watched>();
  for (let pushes = 0; pushes < 3; pushes++) {
    dummyPull<Watched>();
    Reg.s = (Reg.s - 1) & 0xff;
  }
  Reg.pc = readPointer<Watched>(Vector.Reset);
  saveRegisters();
}
