// Bus cycles and addressing modes. The 6502 reads or writes on every cycle, so these are all of its timing.
import { bus } from '../shared/buses';
import { Slice } from '../shared/clock';
import { Reg } from './registers';

const STACK: u32 = 0x100;

@inline
export function fetch<B>(): u32 {
  const value = bus<B>().fetch(Reg.pc);
  Reg.pc = (Reg.pc + 1) & 0xffff;
  Slice.left--;
  return value;
}

@inline
export function read<B>(address: u32): u32 {
  const value = bus<B>().read(address);
  Slice.left--;
  return value;
}

/** A read whose byte is thrown away. A device still sees it. */
@inline
export function dummyRead<B>(address: u32): void {
  bus<B>().dummyRead(address);
  Slice.left--;
}

@inline
export function write<B>(address: u32, value: u32): void {
  bus<B>().write(address, value);
  Slice.left--;
}

/** The first half of a read-modify-write: the old byte is written back while the new one is worked out. */
@inline
export function take<B>(address: u32): u32 {
  const value = read<B>(address);
  write<B>(address, value);
  Reg.target = address;
  return value;
}

/** The second half. Returns the byte, for the undocumented opcodes that go on to use it. */
@inline
export function putBack<B>(value: u32): u32 {
  write<B>(Reg.target, value);
  return value;
}

@inline
export function push<B>(value: u32): void {
  write<B>(STACK | Reg.s, value);
  Reg.s = (Reg.s - 1) & 0xff;
}

@inline
export function pull<B>(): u32 {
  Reg.s = (Reg.s + 1) & 0xff;
  return read<B>(STACK | Reg.s);
}

@inline
export function dummyPull<B>(): void {
  dummyRead<B>(STACK | Reg.s);
}

/** The pointer's high byte comes from the same page as its low byte, even from $xxFF. */
@inline
export function readPointer<B>(address: u32): u32 {
  const low = read<B>(address);
  return low | (read<B>((address & 0xff00) | ((address + 1) & 0xff)) << 8);
}

@inline
export function implied<B>(): void {
  dummyRead<B>(Reg.pc);
}

@inline
export function zeroPage<B>(): u32 {
  return fetch<B>();
}

@inline
function zeroPageIndexed<B>(index: u32): u32 {
  const base = fetch<B>();
  dummyRead<B>(base);
  return (base + index) & 0xff;
}

@inline
export function zeroPageX<B>(): u32 {
  return zeroPageIndexed<B>(Reg.x);
}

@inline
export function zeroPageY<B>(): u32 {
  return zeroPageIndexed<B>(Reg.y);
}

@inline
export function absolute<B>(): u32 {
  const low = fetch<B>();
  return low | (fetch<B>() << 8);
}

/** The index is added to the low byte first, and that address is read while the high byte is carried into. */
@inline
export function indexed<B>(base: u32, index: u32): u32 {
  const address = (base + index) & 0xffff;
  dummyRead<B>((base & 0xff00) | (address & 0xff));
  return address;
}

/** An instruction that only reads skips that cycle if there is no carry. */
@inline
function indexedEarly<B>(base: u32, index: u32): u32 {
  return (base & 0xff) + index > 0xff ? indexed<B>(base, index) : base + index;
}

@inline
export function absoluteX<B>(): u32 {
  return indexed<B>(absolute<B>(), Reg.x);
}

@inline
export function absoluteY<B>(): u32 {
  return indexed<B>(absolute<B>(), Reg.y);
}

@inline
export function absoluteXEarly<B>(): u32 {
  return indexedEarly<B>(absolute<B>(), Reg.x);
}

@inline
export function absoluteYEarly<B>(): u32 {
  return indexedEarly<B>(absolute<B>(), Reg.y);
}

/** (zp) */
@inline
export function indirect<B>(): u32 {
  return readPointer<B>(fetch<B>() & 0xff);
}

/** (zp,X) */
@inline
export function indirectX<B>(): u32 {
  return readPointer<B>(zeroPageX<B>());
}

/** (zp),Y */
@inline
export function indirectY<B>(): u32 {
  return indexed<B>(indirect<B>(), Reg.y);
}

@inline
export function indirectYEarly<B>(): u32 {
  return indexedEarly<B>(indirect<B>(), Reg.y);
}
