import { Mark } from '../protocol';
import { noteWrite } from './baseline';
import { MEMORY, NEVER, control } from './state';

/** 64 KiB of RAM and no devices. */
@global
@unmanaged
export class Board {
  @inline
  fetch(address: u32): u32 {
    return this.read(address);
  }

  @inline
  read(address: u32): u32 {
    return load<u8>(address, MEMORY);
  }

  @inline
  dummyRead(address: u32): u32 {
    return this.read(address);
  }

  @inline
  write(address: u32, value: u32): void {
    Board.poke(address, value);
  }

  /** Where an address's byte is kept, if it is plain memory that no other address can change; otherwise 0. */
  @inline
  static locate(address: u32): usize {
    return MEMORY + address;
  }

  /** Whether an address and the next are both plain RAM, and where in `MEMORY` the first then is. */
  @inline
  static isRamPair(address: u32): bool {
    return address != 0xffff;
  }

  @inline
  static ramOffset(address: u32): usize {
    return address;
  }

  /** The one address that stands for all its mirrors. */
  @inline
  static canonical(address: u32, _access: Mark): u32 {
    return address;
  }

  /** Reads with no side effect and in no time. */
  static peek(address: u32): u32 {
    return load<u8>(address, MEMORY);
  }

  @inline
  static poke(address: u32, value: u32): void {
    if (address > 0xff) noteWrite(address);
    store<u8>(address, value, MEMORY);
  }

  static memorySize(): usize {
    return 0x10000;
  }

  /** Brings the devices up to now, and sets `control.nextEvent`. */
  static catchUp(): void {
    control.nextEvent = NEVER;
  }

  /** Works out again whatever is derived from the state. */
  static remap(): void {}
}
