// The Game Boy's memory map.
import { Mark } from '../protocol';
import { noteWrite } from '../shared/baseline';
import { endSlice, now, Slice } from '../shared/clock';
import { control, MEMORY, NEVER } from '../shared/state';
import { cpu, pendingInterrupts, Sleep } from '../sm83/registers';
import {
  CONSOLE_MEMORY,
  locateDirect,
  peekCartridgeRam,
  pokeCartridgeRam,
  registers,
  remapCartridge,
  wiring,
  writeMapper,
} from './cartridge';
import { byteInTransit, sharesBus } from './dma';
import { peekPort, readPort, syncDevices, writePort } from './io';
import { activeLines } from './joypad';
import { emptyJournal, storeVideo } from './journal';
import { isOamLocked, isVramLocked } from './lcd';
import { serial } from './serial';
import { timer } from './timer';
import { dma, isCopying, lcd, OAM_ADDRESS, OAM_SIZE } from './video';

const ROM_END: u32 = 0x8000;
const ECHO: u32 = 0xe000;
const PORTS: u32 = 0xff00;
const DIV: u32 = 0xff04;

@inline
function isHighRam(address: u32): bool {
  return address - 0xff80 < 0x7f;
}

@inline
function isWorkRam(address: u32): bool {
  return address - 0xc000 < 0x2000;
}

/** Work RAM or high RAM. With no branch in the test, compiled code has one path fewer. */
@inline
function isPlainRam(address: u32): bool {
  return <bool>(u32(isWorkRam(address)) | u32(isHighRam(address)));
}

/** ROM or work RAM, with a bit for each eighth of the address space. */
@inline
function isRomOrWorkRam(address: u32): u32 {
  return (0b0100_1111 >> (address >> 13)) & 1;
}

@inline
function isDirect(address: u32): bool {
  return <bool>(isRomOrWorkRam(address) | u32(isHighRam(address)));
}

@inline
function isVram(address: u32): bool {
  return address >> 13 == 4;
}

@inline
function isCartridgeRam(address: u32): bool {
  return address >> 13 == 5;
}

@inline
function storeAt(offset: usize, value: u32): void {
  noteWrite(offset);
  store<u8>(offset, value, MEMORY);
}

@inline
function isEcho(address: u32): bool {
  return address >= ECHO && address < OAM_ADDRESS;
}

/** Where a byte of video RAM, echoed RAM or OAM is kept; or 0. */
@inline
function locateInConsole(address: u32): usize {
  return address < OAM_ADDRESS + OAM_SIZE ? MEMORY - CONSOLE_MEMORY + Board.canonical(address, Mark.Read) : 0;
}

function peekIndirect(address: u32): u32 {
  if (isCartridgeRam(address)) return peekCartridgeRam(address);
  const location = locateInConsole(address);
  return location ? load<u8>(location) : 0;
}

function pokeIndirect(address: u32, value: u32): void {
  if (isCartridgeRam(address)) return pokeCartridgeRam(address, value);
  const location = locateInConsole(address);
  if (!location) return;
  noteWrite(location - MEMORY);
  if (isEcho(address)) store<u8>(location, value);
  else storeVideo(location, value);
}

/** An event can fall inside an instruction, before its access. */
@inline
function syncIfDue(): void {
  if (now() >= control.nextEvent) syncDevices();
}

@inline
function isLocked(address: u32, isWrite: bool): bool {
  if (isVram(address)) return isVramLocked(isWrite);
  return isCartridgeRam(address) ? !registers.isRamEnabled : address >= OAM_ADDRESS && isOamLocked(isWrite);
}

export function readDevice(address: u32): u32 {
  syncIfDue();
  if (address >= PORTS) return readPort(address);
  return isLocked(address, false) ? 0xff : peekIndirect(address);
}

/** A write that may change the code that is running, by a bank or by an echo, ends the slice. */
export function writeDevice(address: u32, value: u32): void {
  if (address >= ROM_END) syncIfDue();
  if (address >= PORTS) {
    writePort(address, value);
  } else if (address < ROM_END) {
    // The saved PC is where the running code was entered, and compiled code never leaves that quarter.
    const running = locateDirect(cpu.pc);
    writeMapper(address, value);
    if (locateDirect(cpu.pc) != running) endSlice();
  } else if (!isLocked(address, true)) {
    pokeIndirect(address, value);
    if (isEcho(address)) endSlice();
  }
}

/** With a key held, STOP only halts. It skips a byte unless an interrupt is pending. */
export function stopClock(): u32 {
  if (activeLines()) cpu.sleep = <u8>(pendingInterrupts() ? Sleep.Awake : Sleep.Halted);
  else writeDevice(DIV, 0);
  return u32(!pendingInterrupts());
}

@inline
function readSlowly(address: u32): u32 {
  Slice.park();
  const value = readDevice(address);
  Slice.resume();
  return value;
}

/** The members are described in shared/flat.ts. */
@global
@unmanaged
export class Board {
  @inline
  fetch(address: u32): u32 {
    if (isRomOrWorkRam(address) || isHighRam(address)) return load<u8>(locateDirect(address));
    return readSlowly(address);
  }

  @inline
  read(address: u32): u32 {
    if (isWorkRam(address)) return load<u8>(address - CONSOLE_MEMORY, MEMORY);
    if (address < ROM_END) return load<u8>(locateDirect(address));
    return isHighRam(address) ? load<u8>(address - CONSOLE_MEMORY, MEMORY) : readSlowly(address);
  }

  @inline
  dummyRead(address: u32): u32 {
    return this.read(address);
  }

  @inline
  write(address: u32, value: u32): void {
    if (isPlainRam(address)) return storeAt(address - CONSOLE_MEMORY, value);
    Slice.park();
    writeDevice(address, value);
    Slice.resume();
  }

  @inline
  static locate(address: u32): usize {
    return isDirect(address) ? locateDirect(address) : 0;
  }

  @inline
  static isRamPair(address: u32): bool {
    return <bool>(u32(address - 0xc000 < 0x1fff) | u32(address - 0xff80 < 0x7e));
  }

  @inline
  static ramOffset(address: u32): usize {
    return address - CONSOLE_MEMORY;
  }

  @inline
  static canonical(address: u32, _access: Mark): u32 {
    return isEcho(address) ? address - 0x2000 : address;
  }

  static peek(address: u32): u32 {
    if (isDirect(address)) return load<u8>(locateDirect(address));
    return address >= PORTS ? peekPort(address) : peekIndirect(address);
  }

  static poke(address: u32, value: u32): void {
    if (isPlainRam(address)) storeAt(address - CONSOLE_MEMORY, value);
    else if (address >= PORTS) writeDevice(address, value);
    else if (address >= ROM_END) pokeIndirect(address, value);
  }

  static memorySize(): usize {
    return CONSOLE_MEMORY + wiring.ramSize;
  }

  @inline
  static catchUp(): void {
    syncDevices();
  }

  static remap(): void {
    remapCartridge();
    emptyJournal();
  }

  /** While a DMA runs, the CPU uses the watched bus, which asks the next two. */
  @inline
  static isContended(): bool {
    return isCopying();
  }

  @inline
  static isTaken(address: u32): bool {
    Slice.park();
    return isCopying() && sharesBus(address);
  }

  @inline
  static takenByte(): u32 {
    return byteInTransit();
  }

  /** Returns how many bytes STOP skips. */
  @inline
  static stopClock(): u32 {
    return stopClock();
  }

  /** While the clock is stopped, every device's schedule slips. */
  static freeze(cycles: i32): void {
    timer.origin += cycles;
    timer.countedAt += cycles;
    timer.reloadAt += cycles;
    lcd.origin += cycles;
    lcd.event += cycles;
    if (serial.event != NEVER) serial.event += cycles;
    dma.startsAt += cycles;
    dma.endsAt += cycles;
    control.nextEvent += cycles;
  }
}
