// Branches, subroutines, interrupts, and the other instructions with a bus pattern of their own.
import { Stop } from '../protocol';
import { noteCall } from '../shared/buses';
import { Slice } from '../shared/clock';
import { control } from '../shared/state';
import { dummyPull, dummyRead, fetch, implied, indexed, pull, push, readPointer, write } from './addressing';
import { cpu, Flag, Reg, setStatus, status } from './registers';

export enum Vector {
  Nmi = 0xfffa,
  Reset = 0xfffc,
  Irq = 0xfffe,
}

@inline
export function branch<B>(isTaken: bool): void {
  const offset = <i32>(<i8>fetch<B>());
  if (!isTaken) return;
  const target = (Reg.pc + offset) & 0xffff;
  dummyRead<B>(Reg.pc);
  if ((target ^ Reg.pc) > 0xff) dummyRead<B>((Reg.pc & 0xff00) | (target & 0xff));
  Reg.pc = target;
}

@inline
function pushPc<B>(): void {
  push<B>(Reg.pc >> 8);
  push<B>(Reg.pc & 0xff);
}

@inline
function pullPc<B>(): void {
  const low = pull<B>();
  Reg.pc = low | (pull<B>() << 8);
}

/** The target's high byte is read last, so the pushes can overwrite it. */
@inline
export function jsr<B>(): void {
  const low = fetch<B>();
  dummyPull<B>();
  pushPc<B>();
  const high = fetch<B>();
  noteCall<B>(Reg.pc);
  Reg.pc = low | (high << 8);
}

/** The two cycles with which every pull begins. */
@inline
export function beginPull<B>(): void {
  implied<B>();
  dummyPull<B>();
}

@inline
export function rts<B>(): void {
  beginPull<B>();
  pullPc<B>();
  dummyRead<B>(Reg.pc);
  Reg.pc = (Reg.pc + 1) & 0xffff;
}

@inline
export function rti<B>(): void {
  beginPull<B>();
  setStatus(pull<B>());
  pullPc<B>();
  if (cpu.irq) Slice.end();
}

/** CLI, SEI and PLP change I after the IRQ line has been polled, so the old value decides once more. */
@inline
function noteMaskChange(before: u32): void {
  if (!cpu.irq) return;
  cpu.isMaskLate = ((before ^ cpu.modes) & Flag.Mask) != 0;
  Slice.end();
}

@inline
export function setMode(flag: Flag, isSet: bool): void {
  const before = <u32>cpu.modes;
  cpu.modes = <u8>(isSet ? before | flag : before & ~flag);
  if (flag == Flag.Mask) noteMaskChange(before);
}

@inline
export function plp<B>(): void {
  const before = <u32>cpu.modes;
  beginPull<B>();
  setStatus(pull<B>());
  noteMaskChange(before);
}

/** The last five cycles of BRK, IRQ and NMI. An NMI that comes before P is pushed takes over the vector. */
@inline
export function enterHandler<B>(pushedStatus: u32): void {
  pushPc<B>();
  const vector = select<u32>(Vector.Nmi, Vector.Irq, cpu.nmi);
  cpu.nmi = false;
  push<B>(pushedStatus);
  Reg.pc = readPointer<B>(vector);
  cpu.modes |= <u8>Flag.Mask;
}

@inline
export function brk<B>(): void {
  fetch<B>();
  enterHandler<B>(status() | Flag.Break);
}

/** Only a reset restarts the chip. PC is left on the opcode. */
@inline
export function jam<B>(): void {
  implied<B>();
  Reg.pc = (Reg.pc - 1) & 0xffff;
  cpu.isJammed = true;
  control.stop = Stop.Jam;
  Slice.end();
}

/** SHA, SHX, SHY and TAS mask the byte with the address's high byte plus 1, and on a carry it becomes that byte. */
@inline
export function storeMasked<B>(base: u32, index: u32, value: u32): void {
  const address = indexed<B>(base, index);
  const masked = value & ((base >> 8) + 1);
  write<B>(select((masked << 8) | (address & 0xff), address, (address ^ base) > 0xff), masked);
}
