// Jumps, calls, interrupts and the ways to sleep.
import { Stop } from '../protocol';
import { noteCall } from '../shared/buses';
import { Slice } from '../shared/clock';
import { control } from '../shared/state';
import { fetchSigned, fetchWord, idle, pop, push, pushByte } from './cycles';
import { cpu, pendingInterrupts, Reg, Sleep } from './registers';

const FIRST_VECTOR: u32 = 0x40;

@inline
function jump(target: u32): void {
  idle();
  Reg.pc = target;
}

@inline
export function jr<B>(isTaken: bool): void {
  const offset = fetchSigned<B>();
  if (isTaken) jump((Reg.pc + offset) & 0xffff);
}

@inline
export function jp<B>(isTaken: bool): void {
  const target = fetchWord<B>();
  if (isTaken) jump(target);
}

@inline
export function rst<B>(target: u32): void {
  noteCall<B>(Reg.pc);
  push<B>(Reg.pc);
  Reg.pc = target;
}

@inline
export function call<B>(isTaken: bool): void {
  const target = fetchWord<B>();
  if (isTaken) rst<B>(target);
}

@inline
export function ret<B>(): void {
  jump(pop<B>());
}

@inline
export function retIf<B>(isTaken: bool): void {
  idle();
  if (isTaken) ret<B>();
}

@inline
export function reti<B>(): void {
  ret<B>();
  cpu.ime = true;
  if (pendingInterrupts()) Slice.end();
}

/** IME is set as the next instruction begins, so that one always runs. */
@inline
export function ei(): void {
  cpu.isEnabling = true;
  Slice.end();
}

/**
 * With an interrupt already pending the CPU does not halt, and PC misses its next increment. If IME is set, as it is
 * just after EI, that makes the handler return to the HALT.
 */
@inline
export function halt(): void {
  if (!pendingInterrupts()) cpu.sleep = <u8>Sleep.Halted;
  else if (cpu.ime) Reg.pc = (Reg.pc - 1) & 0xffff;
  else cpu.hasHaltBug = true;
  Slice.end();
}

/** On a Game Boy, the joypad decides what STOP does and whether it skips a byte. A bare core only stops. */
@inline
export function stop(): void {
  cpu.sleep = <u8>Sleep.Stopped;
  Slice.end();
  if (isDefined(Board.stopClock)) {
    Slice.park();
    Reg.pc = (Reg.pc + Board.stopClock()) & 0xffff;
  }
}

/** PC is left on the opcode. */
@inline
export function lockUp(): void {
  Reg.pc = (Reg.pc - 1) & 0xffff;
  cpu.sleep = <u8>Sleep.Locked;
  control.stop = Stop.Illegal;
  Slice.end();
}

/** The interrupt is chosen between the two pushes. If the first overwrites IE and leaves none, PC becomes 0. */
@inline
export function dispatchInterrupt<B>(): void {
  cpu.ime = cpu.isEnabling = false;
  idle();
  idle();
  pushByte<B>(Reg.pc >> 8);
  const pending = pendingInterrupts();
  pushByte<B>(Reg.pc & 0xff);
  cpu.requested &= <u8>~(pending & -pending);
  jump(pending ? FIRST_VECTOR + 8 * ctz(pending) : 0);
}
