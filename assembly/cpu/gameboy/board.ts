// The Game Boy's memory map. Video RAM and OAM are never locked, since nothing is drawn.
import { Mark, Unemulated } from '../protocol';
import { noteWrite } from '../shared/baseline';
import { endSlice, now, Slice } from '../shared/clock';
import { control, MEMORY, noteUnemulated } from '../shared/state';
import { cpu, pendingInterrupts, Sleep } from '../sm83/registers';
import {
  CONSOLE_MEMORY,
  locateCartridgeRam,
  locateDirect,
  registers,
  remapCartridge,
  showsClock,
  wiring,
  writeMapper,
} from './cartridge';
import { OAM, OAM_SIZE, peekPort, readPort, syncDevices, writePort } from './io';
import { activeLines } from './joypad';
import { lcd } from './lcd';
import { serial } from './serial';
import { timer } from './timer';

const ROM_END: u32 = 0x8000;
const ECHO: u32 = 0xe000;
const PORTS: u32 = 0xff00;
const DIV: u32 = 0xff04;

@inline
function isHighRam(address: u32): bool {
  return address - 0xff80 < 0x7f;
}

/** Video RAM, work RAM or high RAM. With no branch in the test, compiled code has one path fewer. */
@inline
function isPlainRam(address: u32): bool {
  return <bool>(u32((address & 0xa000) == 0x8000) | u32(isHighRam(address)));
}

/** ROM or plain RAM. */
@inline
function isDirect(address: u32): bool {
  return <bool>(u32((address & 0xa000) != 0xa000) | u32(isHighRam(address)));
}

@inline
function storeAt(offset: usize, value: u32): void {
  noteWrite(offset);
  store<u8>(offset, value, MEMORY);
}

@inline
function isEcho(address: u32): bool {
  return address >= ECHO && address < OAM;
}

/** Where a byte of cartridge RAM, echoed RAM or OAM is kept; or 0. */
function locateIndirect(address: u32): usize {
  if (address < ECHO) return locateCartridgeRam(address);
  return address < OAM + OAM_SIZE ? MEMORY - CONSOLE_MEMORY + Board.canonical(address, Mark.Read) : 0;
}

function peekIndirect(address: u32): u32 {
  const location = locateIndirect(address);
  return location ? load<u8>(location) : address < ECHO ? 0xff : 0;
}

function pokeIndirect(address: u32, value: u32): void {
  const location = locateIndirect(address);
  if (location) storeAt(location - MEMORY, value);
}

/** An event can fall inside an instruction, before its access. */
@inline
function syncIfDue(): void {
  if (now() >= control.nextEvent) syncDevices();
}

export function readDevice(address: u32): u32 {
  if (address >= PORTS) {
    syncIfDue();
    return readPort(address);
  }
  if (address < ECHO && !registers.isRamEnabled) return 0xff;
  if (address < ECHO && showsClock()) noteUnemulated(Unemulated.RealTimeClock);
  return peekIndirect(address);
}

/** A write that may change the code that is running, by a bank or by an echo, ends the slice. */
export function writeDevice(address: u32, value: u32): void {
  if (address >= PORTS) {
    syncIfDue();
    writePort(address, value);
  } else if (address < ROM_END) {
    // The saved PC is where the running code was entered, and compiled code never leaves that quarter.
    const running = locateDirect(cpu.pc);
    writeMapper(address, value);
    if (locateDirect(cpu.pc) != running) endSlice();
  } else if (address >= ECHO || registers.isRamEnabled) {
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
    if ((address & 0xa000) != 0xa000 || isHighRam(address)) return load<u8>(locateDirect(address));
    return readSlowly(address);
  }

  @inline
  read(address: u32): u32 {
    return isDirect(address) ? load<u8>(locateDirect(address)) : readSlowly(address);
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
    serial.event += cycles;
    control.nextEvent += cycles;
  }
}
