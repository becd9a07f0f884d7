// The interpreter's bus. Each access tests only for what it most likely is: with the whole decoding in each, the
// interpreter would be slow to build and to start.
import { Slice } from '../shared/clock';
import { readablePage, readPage } from './cartridge';
import { isPlainCartridge, readDevice, readRam, writeDevice, writeRam } from './devices';
import { tia } from './tia/sync';

/** Puts a byte on the data bus, which keeps the last one. */
@inline
function drive(value: u32): u32 {
  tia.dataBus = <u8>value;
  return value;
}

/** Not its mirror in the stack's page, where an FE cartridge watches. */
@inline
function isUnwatchedRam(address: u32): bool {
  return (address & 0x1f80) == 0x80;
}

@inline
function plainPage(address: u32): usize {
  return isPlainCartridge(address) ? readablePage(address) : 0;
}

function readParked(address: u32, isDummy: bool): u32 {
  if (isUnwatchedRam(address)) return drive(readRam(address));
  const page = plainPage(address);
  return drive(page ? readPage(page, address) : readDevice(address, isDummy, 0));
}

@inline
function readAnywhere(address: u32, isDummy: bool): u32 {
  Slice.park();
  const value = readParked(address, isDummy);
  Slice.resume();
  return value;
}

@global
@unmanaged
export class Interpreted {
  @inline
  fetch(address: u32, isDummy: bool = false): u32 {
    const page = plainPage(address);
    return page ? drive(readPage(page, address)) : readAnywhere(address, isDummy);
  }

  @inline
  read(address: u32): u32 {
    return isUnwatchedRam(address) ? drive(readRam(address)) : readAnywhere(address, false);
  }

  /** Most are of the byte at PC. */
  @inline
  dummyRead(address: u32): u32 {
    return this.fetch(address, true);
  }

  @inline
  write(address: u32, value: u32): void {
    if (isUnwatchedRam(address)) return writeRam(address, value);
    Slice.park();
    writeDevice(address, value);
    Slice.resume();
  }
}
