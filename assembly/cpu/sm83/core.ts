// The SM83, as the scheduler sees it. The members are described in mos6502/core.ts.
import { Sm83Register, Stop } from '../protocol';
import { Watched } from '../shared/buses';
import { endSlice } from '../shared/clock';
import { executeWatched } from '../shared/scheduler';
import { control } from '../shared/state';
import { dispatchInterrupt } from './control';
import { fetch as fetchByte, M_CYCLE } from './cycles';
import { execute as executeOpcode } from './opcodes';
import { cpu, Interrupt, loadRegisters, pendingInterrupts, Reg, saveRegisters, Sleep } from './registers';

const RET_CYCLES = 4 * M_CYCLE;

/** Lets the rest of the slice pass: nothing can wake the CPU before the next event. */
function sleep(): void {
  const cycles = (control.left + M_CYCLE - 1) & -M_CYCLE;
  control.left -= cycles;
  if (isDefined(Board.freeze)) {
    if (cpu.sleep == Sleep.Stopped) Board.freeze(cycles);
  }
}

@global
export namespace Core {
  export const BUS_CYCLE = M_CYCLE;

  @inline
  export function load(): void {
    loadRegisters();
  }

  @inline
  export function save(): void {
    saveRegisters();
  }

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

  /** A pending interrupt ends a HALT whether or not it is taken. */
  @inline
  export function isBusy(): bool {
    if (!pendingInterrupts()) return cpu.sleep != Sleep.Awake;
    if (cpu.sleep == Sleep.Halted) cpu.sleep = <u8>Sleep.Awake;
    return cpu.ime || cpu.sleep != Sleep.Awake;
  }

  @inline
  export function isAsleep(): bool {
    return cpu.sleep != Sleep.Awake;
  }

  export function attend(): void {
    if (cpu.sleep == Sleep.Locked) {
      control.stop = Stop.Illegal;
    } else if (cpu.sleep != Sleep.Awake) {
      sleep();
    } else {
      load();
      dispatchInterrupt<Watched>();
      save();
    }
  }

  @inline
  export function isIrregular(): bool {
    return cpu.isEnabling || cpu.hasHaltBug;
  }

  export function stepIrregular(): void {
    if (cpu.isEnabling) cpu.ime = true;
    load();
    const opcode = fetch<Watched>();
    if (cpu.hasHaltBug) Reg.pc = (Reg.pc - 1) & 0xffff;
    cpu.isEnabling = cpu.hasHaltBug = false;
    executeWatched(opcode);
    save();
  }

  export function getRegister(register: Sm83Register): u32 {
    if (register == Sm83Register.Pc) return cpu.pc;
    load();
    // prettier-ignore
    switch (register) {
      case Sm83Register.Sp: return Reg.sp;
      case Sm83Register.A: return Reg.a;
      case Sm83Register.F: return Reg.f;
      case Sm83Register.B: return Reg.b;
      case Sm83Register.C: return Reg.c;
      case Sm83Register.D: return Reg.d;
      case Sm83Register.E: return Reg.e;
      case Sm83Register.H: return Reg.h;
      case Sm83Register.L: return Reg.l;
      case Sm83Register.Af: return Reg.af;
      case Sm83Register.Bc: return Reg.bc;
      case Sm83Register.De: return Reg.de;
      case Sm83Register.Hl: return Reg.hl;
      case Sm83Register.Ime: return u32(cpu.ime);
      case Sm83Register.Ei: return u32(cpu.isEnabling);
      case Sm83Register.Ie: return cpu.enabled;
      case Sm83Register.If: return cpu.requested;
      case Sm83Register.Halted: return u32(cpu.sleep == Sleep.Halted);
      default: return u32(cpu.sleep == Sleep.Stopped);
    }
  }

  /** Setting PC wakes the CPU, and setting IME cancels an EI. */
  export function setRegister(register: Sm83Register, value: u32): void {
    load();
    // prettier-ignore
    switch (register) {
      case Sm83Register.Pc: Reg.pc = value; cpu.sleep = <u8>Sleep.Awake; cpu.hasHaltBug = false; break;
      case Sm83Register.Sp: Reg.sp = value; break;
      case Sm83Register.A: Reg.a = value; break;
      case Sm83Register.F: Reg.f = value; break;
      case Sm83Register.B: Reg.b = value; break;
      case Sm83Register.C: Reg.c = value; break;
      case Sm83Register.D: Reg.d = value; break;
      case Sm83Register.E: Reg.e = value; break;
      case Sm83Register.H: Reg.h = value; break;
      case Sm83Register.L: Reg.l = value; break;
      case Sm83Register.Af: Reg.af = value; break;
      case Sm83Register.Bc: Reg.bc = value; break;
      case Sm83Register.De: Reg.de = value; break;
      case Sm83Register.Hl: Reg.hl = value; break;
      case Sm83Register.Ime: cpu.ime = value != 0; cpu.isEnabling = false; break;
      case Sm83Register.Ei: cpu.isEnabling = value != 0; break;
      case Sm83Register.Ie: cpu.enabled = <u8>value; break;
      case Sm83Register.If: cpu.requested = <u8>(value & Interrupt.All); break;
    }
    save();
    endSlice();
  }

  export function pushReturn(address: u32): void {
    Board.poke(--cpu.sp, address >> 8);
    Board.poke(--cpu.sp, address & 0xff);
  }

  export function popReturn(): void {
    const low = Board.peek(cpu.sp++);
    cpu.pc = <u16>(low | (Board.peek(cpu.sp++) << 8));
    control.left -= RET_CYCLES;
  }
}

export function powerOnCore(): void {
  cpu.sp = 0xfffe;
  Core.setRegister(Sm83Register.F, 0);
}
