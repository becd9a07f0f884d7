// The 6507 has 13 address lines. A12 selects the cartridge; below it A7 picks the RIOT over the TIA, and A9 the
// RIOT's registers over its RAM.
import { Scheme, Unemulated } from '../protocol';
import { endSlice } from '../shared/clock';
import { control, MEMORY, noteUnemulated } from '../shared/state';
import {
  cartridgeLocation,
  FIRST_HOTSPOT,
  isWritePort,
  snoop,
  storeInCartridge,
  touchHotspot,
  wiring,
} from './cartridge';
import { skipLaps } from './polling';
import { readRiot, writeRiot } from './riot';
import { floatingBits, readTia, writeTia } from './tia/bus';
import { tia } from './tia/sync';

export const RAM_SIZE: u32 = 0x80;

@inline
export function isCartridge(address: u32): bool {
  return (address & 0x1000) != 0;
}

/** In the cartridge, and below its hotspots. */
@inline
export function isPlainCartridge(address: u32): bool {
  return (address & 0x1fff) - 0x1000 < FIRST_HOTSPOT;
}

@inline
export function readRam(address: u32): u32 {
  return load<u8>(address & (RAM_SIZE - 1), MEMORY);
}

@inline
export function writeRam(address: u32, value: u32): void {
  store<u8>(address & (RAM_SIZE - 1), value, MEMORY);
}

@inline
export function isRam(address: u32): bool {
  return (address & 0x1280) == 0x80;
}

@inline
export function isTia(address: u32): bool {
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
  if (isRam(address)) return readRam(address);
  if (isTia(address)) return isDummy ? floatingBits(tia.dataBus) : readTia(address);
  if (next && address & 4) skipLaps(address, next);
  return readRiot(address);
}

export function writeDevice(address: u32, value: u32): void {
  if (!isCartridge(address)) showCartridge(address, true, value);
  if (isRam(address)) writeRam(address, value);
  else if (isTia(address)) writeTia(address & 0x3f, value);
  else if (!isCartridge(address)) writeRiot(address, value);
  else if (isWritePort(address)) storeInCartridge(address, value);
  else if (touchHotspot(address)) endSlice();
  else if (!wiring.ramSize) noteUnemulated(Unemulated.CartridgeWrites);
}
