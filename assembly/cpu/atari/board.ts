// The 6507 has 13 address lines. A12 selects the cartridge; below it A7 picks the RIOT over the TIA, and A9 the
// RIOT's registers over its RAM.
import { cpu, Reg } from '../mos6502/registers';
import { Mark, ROM_START, Scheme, Unemulated } from '../protocol';
import { endSlice, now, Slice } from '../shared/clock';
import { control, MEMORY, noteUnemulated } from '../shared/state';
import {
  CARTRIDGE_RAM_OFFSET,
  cartridgeLocation,
  FIRST_HOTSPOT,
  followJump,
  isSnooped,
  isWritePort,
  remapCartridge,
  snoop,
  storeInCartridge,
  touchHotspot,
  wiring,
} from './cartridge';
import { skipLaps } from './polling';
import { peekRiot, readRiot, writeRiot } from './riot';
import { floatingBits, isOnlyLogged, readTia, writeTia } from './tia/bus';
import { emptyLog, logWrite, TRIM_PERIOD, trimLog } from './tia/log';
import { Register } from './tia/registers';
import { noteRecentLine, tia, waitForLine, waitJustBegun } from './tia/sync';

export const RAM_SIZE: u32 = 0x80;

@inline
function isCartridge(address: u32): bool {
  return (address & 0x1000) != 0;
}

@inline
function isBelowHotspots(address: u32): bool {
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

/** An FE chooses its bank once the instruction is over, so this also makes an event due. */
@inline
function showCartridge(address: u32, isWrite: bool, value: u32): void {
  if (wiring.scheme < Scheme.Fe || !snoop(address, isWrite, value)) return;
  if (wiring.scheme == Scheme.Fe) control.nextEvent = 0;
  endSlice();
}

/** Reading where RAM is written stores whatever is left on the bus. */
function readCartridge(address: u32, isDummy: bool): u32 {
  if (touchHotspot(address)) endSlice();
  else if (isWritePort(address) && !isDummy) storeInCartridge(address, tia.dataBus);
  return load<u8>(cartridgeLocation(address));
}

/**
 * This and `writeDevice` take any address, though plain memory is usually dealt with before them. `next` is PC, or 0
 * where each instruction has to be seen to run.
 */
export function readDevice(address: u32, isDummy: bool, next: u32): u32 {
  if (isCartridge(address)) return readCartridge(address, isDummy);
  showCartridge(address, false, 0);
  if (isRam(address)) return load<u8>(address & (RAM_SIZE - 1), MEMORY);
  if (isTia(address)) return isDummy ? floatingBits() : readTia(address);
  if (next && address & 4) skipLaps(address, next);
  return readRiot(address);
}

export function writeDevice(address: u32, value: u32): void {
  if (!isCartridge(address)) showCartridge(address, true, value);
  if (isRam(address)) store<u8>(address & (RAM_SIZE - 1), value, MEMORY);
  else if (isTia(address)) writeTia(address & 0x3f, value);
  else if (!isCartridge(address)) writeRiot(address, value);
  else if (isWritePort(address)) storeInCartridge(address, value);
  else if (touchHotspot(address)) endSlice();
  else if (!wiring.ramSize) noteUnemulated(Unemulated.CartridgeWrites);
}

@inline
function readCartridgeOrDevice(address: u32, isDummy: bool, next: u32): u32 {
  if (isBelowHotspots(address) && (isDummy || !isWritePort(address))) return load<u8>(cartridgeLocation(address));
  Slice.park();
  const value = readDevice(address, isDummy, next);
  Slice.resume();
  return value;
}

@inline
function readBus(address: u32, isDummy: bool): u32 {
  if (isRam(address)) return Board.drive(load<u8>(address & (RAM_SIZE - 1), MEMORY));
  return Board.drive(readCartridgeOrDevice(address, isDummy, isDummy ? 0 : Reg.pc));
}

function readParked(address: u32, isDummy: bool): u32 {
  return Board.drive(readDevice(address, isDummy, 0));
}

/** The interpreter's bus. With all this decoding in each of its accesses, it would be slow to build and to start. */
@global
@unmanaged
export class Interpreted {
  @inline
  fetch(address: u32): u32 {
    return Board.drive(readCartridgeOrDevice(address, false, 0));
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

/** The bus of compiled code. The members are described in shared/flat.ts. */
@global
@unmanaged
export class Board {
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
    } else if (isTia(address) && isOnlyLogged(address & 0x3f)) {
      logWrite(address & 0x3f, value, Slice.left);
    } else if (isTia(address) && (address & 0x3f) == Register.Wsync) {
      Slice.left = waitForLine(Slice.left + waitJustBegun(Slice.left));
    } else {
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
    return isBelowHotspots(address) && cartridgeLocation(address) >= <usize>ROM_START ? cartridgeLocation(address) : 0;
  }

  /** Whether compiled code must leave an access to the interpreter, on a machine whose cartridge watches the bus. */
  @inline
  static isSnooped(address: u32, access: Mark): bool {
    return isSnooped(address, access == Mark.Write);
  }

  @inline
  static canonical(address: u32, access: Mark): u32 {
    const tiaLines: u32 = access == Mark.Read ? 0x0f : 0x3f;
    const riotLines = select<u32>(0x297, 0x287, u32(access == Mark.Write) & (address >> 2));
    const lines = select(tiaLines, select<u32>(0xff, riotLines, isRam(address)), isTia(address));
    return select(address | 0xf000, address & lines, isCartridge(address));
  }

  static peek(address: u32): u32 {
    if (isCartridge(address)) return load<u8>(cartridgeLocation(address));
    if (isRam(address)) return load<u8>(address & (RAM_SIZE - 1), MEMORY);
    return isTia(address) ? readTia(address) : peekRiot(address);
  }

  static poke(address: u32, value: u32): void {
    if (isRam(address)) return store<u8>(address & (RAM_SIZE - 1), value, MEMORY);
    if (!isCartridge(address)) writeDevice(address, value);
    else if (cartridgeLocation(address) < <usize>ROM_START) storeInCartridge(address, value);
    if (isTia(address)) trimLog();
  }

  static memorySize(): usize {
    return CARTRIDGE_RAM_OFFSET + max<u32>(wiring.ramSize, 0x100);
  }

  static catchUp(): void {
    followJump(cpu.pc);
    trimLog();
    noteRecentLine();
    control.nextEvent = now() + TRIM_PERIOD;
  }

  static remap(): void {
    remapCartridge();
    emptyLog();
    noteRecentLine();
  }
}
