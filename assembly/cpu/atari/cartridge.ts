// The bank schemes, and where each 128-byte page of the cartridge's 4 KiB is kept.
import { ROM_START, Scheme } from '../protocol';
import { noteWrite } from '../shared/baseline';
import { BOARD_STATE, MEMORY } from '../shared/state';

const SPACE: u32 = 0x1000;
const PAGE_BITS = 7;
const PAGES: u32 = SPACE >> PAGE_BITS;
const KIB: u32 = 0x400;
/** No cartridge has a hotspot below this offset. */
export const FIRST_HOTSPOT: u32 = 0xfe0;
/** An FE cartridge watches the stack here, where JSR and RTS put the high byte of an address next on the bus. */
const FE_TRIGGER: u32 = 0x01fe;

/** After the RIOT's RAM and the TIA's picture, in the board's memory. */
export const CARTRIDGE_RAM_OFFSET: usize = 0x300;
export const CARTRIDGE_RAM = MEMORY + CARTRIDGE_RAM_OFFSET;

@unmanaged
export class AtariCartridge {
  /** The bank at the start of the space, and an E0's next two. */
  bank: u8;
  secondBank: u8;
  thirdBank: u8;
  ramBank: u8;
  /** A 3E has RAM in place of `bank`. */
  showsRam: bool;
  /** An FE is about to choose its bank. */
  isTriggered: bool;
}

@unmanaged
class Wiring {
  scheme: Scheme;
  banks: u32;
  bankSize: u32;
  ramSize: u32;
  firstHotspot: u32;
}

export const cartridge = changetype<AtariCartridge>(BOARD_STATE + 64);
export const wiring = changetype<Wiring>(memory.data(offsetof<Wiring>(), 4));
/** For each page, what to add to an offset to find its byte. */
const LOCATIONS = memory.data(PAGES * 4, 16);
/** The same, but 0 where RAM is written: the cartridge has no line that tells a read from a write. */
const READABLE = memory.data(PAGES * 4, 16);

@inline
function entryOf(address: u32): usize {
  return (address >> (PAGE_BITS - 2)) & ((PAGES - 1) * 4);
}

@inline
export function cartridgeLocation(address: u32): usize {
  return load<usize>(entryOf(address), LOCATIONS) + (address & (SPACE - 1));
}

@inline
export function isBelowHotspots(address: u32): bool {
  return (address & (SPACE - 1)) < FIRST_HOTSPOT;
}

/** What `readPage` needs to find the byte at an address, or 0 where RAM is written. */
@inline
export function readablePage(address: u32): usize {
  return load<usize>(entryOf(address), READABLE);
}

@inline
export function readPage(page: usize, address: u32): u32 {
  return load<u8>(page + (address & (SPACE - 1)));
}

@inline
export function isWritePort(address: u32): bool {
  return !readablePage(address);
}

function map(offset: u32, size: u32, location: usize, isReadable: bool = true): void {
  for (let entry = entryOf(offset), end = entry + (size >> (PAGE_BITS - 2)); entry < end; entry += 4) {
    store<usize>(entry, location - offset, LOCATIONS);
    store<usize>(entry, isReadable ? location - offset : 0, READABLE);
  }
}

/** Many games switch several times a frame, so this sets four pages at once. */
function mapRom(offset: u32, bank: u32): void {
  const pages = i32x4.splat(ROM_START + (bank % wiring.banks) * wiring.bankSize - offset);
  for (let entry = entryOf(offset), end = entry + (wiring.bankSize >> (PAGE_BITS - 2)); entry < end; entry += 16) {
    v128.store(entry, pages, LOCATIONS);
    v128.store(entry, pages, READABLE);
  }
}

function mapRam(writePort: u32, readPort: u32, size: u32, start: u32): void {
  map(writePort, size, CARTRIDGE_RAM + start, false);
  map(readPort, size, CARTRIDGE_RAM + start);
}

export function remapCartridge(): void {
  mapRom(0, cartridge.bank);
  if (wiring.bankSize < SPACE) mapRom(SPACE - wiring.bankSize, wiring.banks - 1);
  if (wiring.scheme == Scheme.E0) {
    mapRom(KIB, cartridge.secondBank);
    mapRom(2 * KIB, cartridge.thirdBank);
  } else if (wiring.scheme == Scheme.E7) {
    if (cartridge.bank == wiring.banks - 1) mapRam(0, KIB, KIB, 0);
    mapRam(0x800, 0x900, 0x100, KIB + ((<u32>cartridge.ramBank) & 3) * 0x100);
  } else if (wiring.scheme == Scheme.ThreeE) {
    if (cartridge.showsRam) mapRam(KIB, 0, KIB, (<u32>cartridge.ramBank * KIB) % wiring.ramSize);
  } else if (wiring.ramSize) {
    mapRam(0, wiring.ramSize, wiring.ramSize, 0);
  }
}

/** Maps a bank of ROM at an address, which must be in a part that can be switched. */
export function selectBank(address: u32, bank: u32): void {
  store<u8>(changetype<usize>(cartridge) + (address & (SPACE - 1)) / wiring.bankSize, bank % wiring.banks);
  cartridge.showsRam = false;
  remapCartridge();
}

export function insertCartridge(scheme: Scheme, banks: u32, bankSize: u32, ramSize: u32, firstHotspot: u32): void {
  wiring.scheme = scheme;
  wiring.banks = banks;
  wiring.bankSize = bankSize;
  wiring.ramSize = ramSize;
  wiring.firstHotspot = firstHotspot;
}

export function powerOnCartridge(bank: u32): void {
  if (wiring.scheme == Scheme.E0) {
    cartridge.secondBank = 5;
    cartridge.thirdBank = 6;
  }
  selectBank(0, bank);
}

/** $FE0-$FE7 choose the lower half, whose last choice is RAM, and $FE8-$FEB choose a page of more RAM. */
function touchE7(hotspot: u32): bool {
  // A smaller ROM lacks the first banks.
  const missing: u32 = 8 - wiring.banks;
  if (hotspot >= 12 || (hotspot < missing && missing > 2)) return false;
  if (hotspot < 8) cartridge.bank = <u8>(hotspot < missing ? hotspot : hotspot - missing);
  else cartridge.ramBank = <u8>(hotspot - 8);
  remapCartridge();
  return true;
}

/** Any access to a hotspot switches. Returns whether this address is one. */
export function touchHotspot(address: u32): bool {
  const hotspot = (address & (SPACE - 1)) - wiring.firstHotspot;
  if (wiring.scheme == Scheme.E7) return touchE7(hotspot);
  if (hotspot >= (wiring.scheme == Scheme.E0 ? 3 * wiring.banks : wiring.banks)) return false;
  selectBank((hotspot / wiring.banks) * KIB, hotspot);
  return true;
}

export function storeInCartridge(address: u32, value: u32): void {
  noteWrite(cartridgeLocation(address) - MEMORY);
  store<u8>(cartridgeLocation(address), value);
}

/** Whether the cartridge acts on an access outside its own space, other than a 3E's writes to unused addresses. */
@inline
export function isSnooped(address: u32, isWrite: bool): bool {
  if (isWrite && !(address & 0x1fc0)) return wiring.scheme == Scheme.ThreeF;
  return (address & 0x1fff) == FE_TRIGGER && wiring.scheme == Scheme.Fe;
}

/** Shows the cartridge an access outside its own space. Returns whether it acts on it. */
export function snoop(address: u32, isWrite: bool, value: u32): bool {
  const isThreeE = wiring.scheme == Scheme.ThreeE && isWrite && (address & 0x1ffe) == 0x3e;
  if (!isThreeE && !isSnooped(address, isWrite)) return false;
  if (wiring.scheme == Scheme.Fe) {
    cartridge.isTriggered = true;
  } else if (isThreeE && !(address & 1)) {
    cartridge.ramBank = <u8>value;
    cartridge.showsRam = true;
    remapCartridge();
  } else {
    selectBank(0, value);
  }
  return true;
}

/** After a JSR or RTS that triggers an FE, $Fxxx is in its first bank and $Dxxx in its second. */
export function followJump(pc: u32): void {
  if (cartridge.isTriggered) selectBank(0, u32(!(pc & 0x2000)));
  cartridge.isTriggered = false;
}
