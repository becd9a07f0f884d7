// The mappers, and where each 16 KiB quarter of the address space is kept.
import { Mapper, ROM_START } from '../protocol';
import { noteWrite } from '../shared/baseline';
import { BOARD_STATE, MEMORY } from '../shared/state';
import { ClockRegister, latchClock, readClock, writeClock } from './clock-chip';

const ROM_BANK: u32 = 0x4000;
const RAM_BANK: u32 = 0x2000;

/** The console's own memory, $8000 to $FFFF, comes first. */
export const CONSOLE_MEMORY: u32 = 0x8000;
export const CARTRIDGE_RAM = MEMORY + CONSOLE_MEMORY;

@unmanaged
export class MapperRegisters {
  romBank: u16;
  /** On an MBC1, also the top two bits of the ROM bank. */
  ramBank: u8;
  isRamEnabled: bool;
  /** An MBC1's mode 1, in which `ramBank` applies to RAM and to $0000-$3FFF. */
  isAdvanced: bool;
}

@unmanaged
class Wiring {
  mapper: Mapper;
  romBanks: u32;
  ramSize: u32;
  hasClock: bool;
  /** The motor takes the top bit of the RAM bank. */
  hasRumble: bool;
}

export const registers = changetype<MapperRegisters>(BOARD_STATE + 68);
export const wiring = changetype<Wiring>(memory.data(offsetof<Wiring>(), 4));
/** For each quarter, what to add to an address to find its byte. */
const QUARTERS = memory.data(16, 4);

@inline
export function locateDirect(address: u32): usize {
  return load<usize>((address >> 14) << 2, QUARTERS) + address;
}

/** The bank of ROM, or of cartridge RAM, that is mapped at an address. */
export function bankAt(address: u32): u32 {
  if (address >= 0x8000) return <u32>(max(locateCartridgeRam(address), CARTRIDGE_RAM) - CARTRIDGE_RAM) / RAM_BANK;
  return <u32>(locateDirect(address) - ROM_START) / ROM_BANK;
}

@inline
function isMbc1(): bool {
  return wiring.mapper == Mapper.Mbc1 || wiring.mapper == Mapper.Mbc1Multi;
}

/** An MBC1's second register goes above this many bits of its first. A cartridge of several games wires only four. */
@inline
function lowerBits(): u32 {
  return wiring.mapper == Mapper.Mbc1 ? 5 : wiring.mapper == Mapper.Mbc1Multi ? 4 : 9;
}

export function remapCartridge(): void {
  const upperBits = isMbc1() ? ((<u32>registers.ramBank) & 3) << lowerBits() : 0;
  const selected = registers.romBank || wiring.mapper == Mapper.Mbc5 ? <u32>registers.romBank : 1;
  const low = (registers.isAdvanced ? upperBits : 0) & (wiring.romBanks - 1);
  const high = (upperBits | (selected & ((1 << lowerBits()) - 1))) & (wiring.romBanks - 1);
  store<usize>(QUARTERS, ROM_START + low * ROM_BANK);
  store<usize>(QUARTERS, ROM_START + high * ROM_BANK - ROM_BANK, 4);
  store<usize>(QUARTERS, MEMORY - 0x8000, 8);
  store<usize>(QUARTERS, MEMORY - 0x8000, 12);
}

function writeRomBank(address: u32, value: u32): void {
  const bank = <u32>registers.romBank;
  if (isMbc1()) registers.romBank = <u16>(value & 0x1f);
  else if (wiring.mapper == Mapper.Mbc2) registers.romBank = <u16>(value & 0x0f);
  else if (wiring.mapper == Mapper.Mbc3) registers.romBank = <u16>(value & (wiring.romBanks > 0x80 ? 0xff : 0x7f));
  else registers.romBank = <u16>(address < 0x3000 ? (bank & 0x100) | value : (bank & 0xff) | ((value & 1) << 8));
}

export function writeMapper(address: u32, value: u32): void {
  if (wiring.mapper == Mapper.None) return;
  // An MBC2 has two registers, and tells them apart by A8.
  if (wiring.mapper == Mapper.Mbc2 && address >= 0x4000) return;
  const isEnable = wiring.mapper == Mapper.Mbc2 ? !(address & 0x100) : address < 0x2000;
  if (isEnable) registers.isRamEnabled = (value & 0x0f) == 0x0a;
  else if (address < 0x4000) writeRomBank(address, value);
  else if (address < 0x6000) registers.ramBank = <u8>(value & (isMbc1() ? 0x03 : wiring.hasRumble ? 0x07 : 0x0f));
  else if (isMbc1()) registers.isAdvanced = (value & 1) != 0;
  else if (wiring.hasClock) latchClock(value);
  remapCartridge();
}

/** Makes the writes that select a ROM bank. */
export function selectBank(bank: u32): void {
  // Where the fifth bit is not wired, it still keeps 0 from becoming 1.
  writeMapper(0x2100, (bank & 0xff) | (wiring.mapper == Mapper.Mbc1Multi ? 0x10 : 0));
  if (wiring.mapper == Mapper.Mbc5) writeMapper(0x3000, bank >> 8);
  if (isMbc1() && wiring.romBanks > 0x20) writeMapper(0x4000, bank >> lowerBits());
}

@inline
function showsClock(): bool {
  return wiring.mapper == Mapper.Mbc3 && <i32>registers.ramBank >= ClockRegister.Seconds;
}

/** Where a byte of $A000-$BFFF is kept, enabled or not; or 0. */
function locateCartridgeRam(address: u32): usize {
  if (!wiring.ramSize || showsClock()) return 0;
  const bank = isMbc1() && !registers.isAdvanced ? 0 : <u32>registers.ramBank;
  return CARTRIDGE_RAM + ((bank * RAM_BANK + (address & (RAM_BANK - 1))) & (wiring.ramSize - 1));
}

/** An MBC2's RAM has only the low four bits. */
export function peekCartridgeRam(address: u32): u32 {
  const location = locateCartridgeRam(address);
  if (location) return (<u32>load<u8>(location)) | (wiring.mapper == Mapper.Mbc2 ? 0xf0 : 0);
  return wiring.hasClock && showsClock() ? readClock(registers.ramBank) : 0xff;
}

export function pokeCartridgeRam(address: u32, value: u32): void {
  const location = locateCartridgeRam(address);
  if (location) {
    noteWrite(location - MEMORY);
    store<u8>(location, value);
  } else if (wiring.hasClock && showsClock()) {
    writeClock(registers.ramBank, value);
  }
}

export function insertCartridge(mapper: Mapper, romBanks: u32, ramSize: u32, hasClock: bool, hasRumble: bool): void {
  wiring.hasClock = hasClock;
  wiring.hasRumble = hasRumble;
  wiring.mapper = mapper;
  wiring.romBanks = romBanks;
  wiring.ramSize = ramSize;
  registers.romBank = 1;
  registers.isRamEnabled = mapper == Mapper.None;
  remapCartridge();
}
