// Each M-cycle is a read, a write or an idle one, so these are all of the SM83's timing.
import { bus, readStackPair, Template, writeStackPair } from '../shared/buses';
import { Slice } from '../shared/clock';
import { Reg } from './registers';

/** In T-cycles, which the clock counts. */
export const M_CYCLE = 4;

@inline
export function idle(): void {
  Slice.left -= M_CYCLE;
}

@inline
export function fetch<B>(): u32 {
  const value = bus<B>().fetch(Reg.pc);
  Reg.pc = (Reg.pc + 1) & 0xffff;
  idle();
  return value;
}

@inline
export function fetchWord<B>(): u32 {
  const low = fetch<B>();
  return low | (fetch<B>() << 8);
}

@inline
export function fetchSigned<B>(): u32 {
  return <i32>(<i8>fetch<B>());
}

@inline
export function read<B>(address: u32): u32 {
  const value = bus<B>().read(address);
  idle();
  return value;
}

@inline
export function write<B>(address: u32, value: u32): void {
  bus<B>().write(address, value);
  idle();
}

/** [HL+] or [HL-]: returns HL, and steps it. */
@inline
export function stepHl(step: i32): u32 {
  const address = Reg.hl;
  Reg.hl = (address + step) & 0xffff;
  return address;
}

/** A 16-bit increment or decrement. */
@inline
export function stepWord(value: u32, step: i32): u32 {
  idle();
  return (value + step) & 0xffff;
}

@inline
export function writeWord<B>(address: u32, value: u32): void {
  write<B>(address, value & 0xff);
  write<B>((address + 1) & 0xffff, value >> 8);
}

@inline
export function pushByte<B>(value: u32): void {
  Reg.sp = (Reg.sp - 1) & 0xffff;
  write<B>(Reg.sp, value);
}

@inline
export function push<B>(value: u32): void {
  idle();
  if (bus<B>() instanceof Template) {
    Reg.sp = (Reg.sp - 2) & 0xffff;
    writeStackPair(Reg.sp, value);
    Slice.left -= 2 * M_CYCLE;
  } else {
    pushByte<B>(value >> 8);
    pushByte<B>(value & 0xff);
  }
}

@inline
export function pop<B>(): u32 {
  const address = Reg.sp;
  if (bus<B>() instanceof Template) {
    Reg.sp = (address + 2) & 0xffff;
    Slice.left -= 2 * M_CYCLE;
    return readStackPair(address);
  }
  const low = read<B>(address);
  const high = read<B>((address + 1) & 0xffff);
  Reg.sp = (address + 2) & 0xffff;
  return low | (high << 8);
}
