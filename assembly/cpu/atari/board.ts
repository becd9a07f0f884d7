// The board as compiled code and the scheduler see it.
import { cpu, Reg } from '../mos6502/registers';
import { Mark, ROM_START } from '../protocol';
import { now, Slice } from '../shared/clock';
import { control } from '../shared/state';
import {
  CARTRIDGE_RAM_OFFSET,
  cartridgeLocation,
  followJump,
  isBelowHotspots,
  isSnooped,
  readablePage,
  readPage,
  remapCartridge,
  storeInCartridge,
  wiring,
} from './cartridge';
import { isCartridge, isPlainCartridge, isRam, isTia, readDevice, readRam, writeDevice, writeRam } from './devices';
import { peekRiot } from './riot';
import { floatingBits, isOnlyLogged, readTia } from './tia/bus';
import { emptyLog, log, logWrite, TRIM_PERIOD, trimLog } from './tia/log';
import { Register } from './tia/registers';
import { noteRecentLine, tia, waitForLine, waitJustBegun } from './tia/sync';

/** What nearly every instruction changes. Compiled code holds it in registers, and parks it with `Slice.left`. */
@global
export class Held {
  static dataBus: u32 = 0;
  static logEnd: usize = 0;

  @inline
  static park(): void {
    tia.dataBus = <u8>Held.dataBus;
    log.end = Held.logEnd;
  }

  @inline
  static resume(): void {
    Held.dataBus = tia.dataBus;
    Held.logEnd = log.end;
  }
}

/** The order of the tests lets the compiler decide most of them from the bounds of an indexed address. */
@inline
function readBus(address: u32, isDummy: bool): u32 {
  if (!isCartridge(address)) {
    if (isRam(address)) return readRam(address);
    if (isDummy && isTia(address)) return floatingBits(Held.dataBus);
  } else if (isBelowHotspots(address)) {
    if (isDummy) return load<u8>(cartridgeLocation(address));
    const page = readablePage(address);
    if (page) return readPage(page, address);
  }
  Slice.park();
  Held.park();
  const value = readDevice(address, isDummy, isDummy ? 0 : Reg.pc);
  Slice.resume();
  Held.resume();
  return value;
}

/** The members are described in shared/flat.ts. */
@global
@unmanaged
export class Board {
  @inline
  read(address: u32): u32 {
    return Board.drive(readBus(address, false));
  }

  @inline
  dummyRead(address: u32): u32 {
    return Board.drive(readBus(address, true));
  }

  @inline
  write(address: u32, value: u32): void {
    if (isRam(address)) {
      writeRam(address, value);
    } else if (isTia(address) && isOnlyLogged(address & 0x3f)) {
      Held.logEnd = logWrite(address & 0x3f, value, Held.logEnd, Slice.left);
    } else if (isTia(address) && (address & 0x3f) == Register.Wsync) {
      Slice.left = waitForLine(Slice.left + waitJustBegun(Slice.left));
    } else {
      Slice.park();
      Held.park();
      writeDevice(address, value);
      Slice.resume();
      Held.resume();
    }
  }

  @inline
  static drive(value: u32): u32 {
    return (Held.dataBus = value);
  }

  @inline
  static locate(address: u32): usize {
    return isPlainCartridge(address) && cartridgeLocation(address) >= <usize>ROM_START ? cartridgeLocation(address) : 0;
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
    if (isRam(address)) return readRam(address);
    return isTia(address) ? readTia(address) : peekRiot(address);
  }

  static poke(address: u32, value: u32): void {
    if (isRam(address)) return writeRam(address, value);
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
