// The 6507 has 13 address lines. A12 selects the cartridge; below it A7 picks the RIOT over the TIA, and A9 the
// RIOT's registers over its RAM.
import { Mark, Unemulated } from '../protocol';
import { endSlice, Slice } from '../shared/clock';
import { control, MEMORY, NEVER, noteUnemulated } from '../shared/state';
import { cartridge, FIRST_HOTSPOT, romLocation, selectBank, touchHotspot } from './cartridge';
import { peekRiot, readRiot, writeRiot } from './riot';
import { peekTia, readTia, tia, TiaRegister, writeTia } from './tia';

export const RAM_SIZE: u32 = 0x80;

@inline
function isCartridge(address: u32): bool {
  return (address & 0x1000) != 0;
}

@inline
function isPlainRom(address: u32): bool {
  return (address & 0x1fff) - 0x1000 < FIRST_HOTSPOT;
}

@inline
function isRam(address: u32): bool {
  return (address & 0x1280) == 0x80;
}

@inline
function isTia(address: u32): bool {
  return (address & 0x1080) == 0;
}

/** The TIA's registers for picture and sound. */
@inline
function ignoresWrites(address: u32): bool {
  return isTia(address) && (address & 0x3f) > <u32>TiaRegister.Rsync;
}

/** This and `writeDevice` take any address, though plain memory is usually dealt with before them. */
export function readDevice(address: u32, isDummy: bool): u32 {
  if (isRam(address)) return load<u8>(address & (RAM_SIZE - 1), MEMORY);
  if (isTia(address)) return isDummy ? peekTia(address) : readTia(address);
  if (!isCartridge(address)) return readRiot(address);
  if (touchHotspot(address)) endSlice();
  return load<u8>(romLocation(address));
}

export function writeDevice(address: u32, value: u32): void {
  if (isRam(address)) store<u8>(address & (RAM_SIZE - 1), value, MEMORY);
  else if (isTia(address)) writeTia(address, value);
  else if (!isCartridge(address)) writeRiot(address, value);
  else if (touchHotspot(address)) endSlice();
  else noteUnemulated(Unemulated.CartridgeWrites);
}

@inline
function readRomOrDevice(address: u32, isDummy: bool): u32 {
  if (isPlainRom(address)) return load<u8>(romLocation(address));
  Slice.park();
  const value = readDevice(address, isDummy);
  Slice.resume();
  return value;
}

@inline
function readBus(address: u32, isDummy: bool): u32 {
  return Board.drive(isRam(address) ? load<u8>(address & (RAM_SIZE - 1), MEMORY) : readRomOrDevice(address, isDummy));
}

function readParked(address: u32, isDummy: bool): u32 {
  return Board.drive(readDevice(address, isDummy));
}

/** The interpreter's bus. With all this decoding in each of its accesses, it would be slow to build and to start. */
@global
@unmanaged
export class Interpreted {
  @inline
  fetch(address: u32): u32 {
    return Board.drive(readRomOrDevice(address, false));
  }

  @inline
  read(address: u32, isDummy: bool = false): u32 {
    Slice.park();
    const value = readParked(address, isDummy);
    Slice.resume();
    return value;
  }

  @inline
  dummyRead(address: u32): u32 {
    return this.read(address, true);
  }

  @inline
  write(address: u32, value: u32): void {
    Slice.park();
    writeDevice(address, value);
    Slice.resume();
  }
}

/** The members are described in shared/flat.ts. */
@global
@unmanaged
export class Board {
  @inline
  fetch(address: u32): u32 {
    return Board.drive(readRomOrDevice(address, false));
  }

  @inline
  read(address: u32): u32 {
    return readBus(address, false);
  }

  @inline
  dummyRead(address: u32): u32 {
    return readBus(address, true);
  }

  @inline
  write(address: u32, value: u32): void {
    if (isRam(address)) {
      store<u8>(address & (RAM_SIZE - 1), value, MEMORY);
    } else if (!ignoresWrites(address)) {
      Slice.park();
      writeDevice(address, value);
      Slice.resume();
    }
  }

  /** Puts a byte on the data bus, which keeps the last one. */
  @inline
  static drive(value: u32): u32 {
    tia.dataBus = <u8>value;
    return value;
  }

  @inline
  static locate(address: u32): usize {
    return isPlainRom(address) ? romLocation(address) : 0;
  }

  @inline
  static canonical(address: u32, access: Mark): u32 {
    const tiaLines: u32 = access == Mark.Read ? 0x0f : 0x3f;
    const riotLines = select<u32>(0x297, 0x287, u32(access == Mark.Write) & (address >> 2));
    const lines = select(tiaLines, select<u32>(0xff, riotLines, isRam(address)), isTia(address));
    return select(address | 0xf000, address & lines, isCartridge(address));
  }

  static peek(address: u32): u32 {
    if (isCartridge(address)) return load<u8>(romLocation(address));
    if (isRam(address)) return load<u8>(address & (RAM_SIZE - 1), MEMORY);
    return isTia(address) ? peekTia(address) : peekRiot(address);
  }

  static poke(address: u32, value: u32): void {
    if (!isCartridge(address)) writeDevice(address, value);
  }

  static memorySize(): usize {
    return RAM_SIZE;
  }

  /** Nothing here can interrupt the 6507. */
  static catchUp(): void {
    control.nextEvent = NEVER;
  }

  static remap(): void {
    selectBank(cartridge.bank);
  }
}
