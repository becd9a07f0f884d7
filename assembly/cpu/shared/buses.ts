import { Mark } from '../protocol';
import { Slice } from './clock';
import { journal } from './journal';
import { marksAt } from './state';

/** A bus has no fields, so any pointer will do; the type alone picks the code. */
@inline
export function bus<Bus>(): Bus {
  return changetype<Bus>(0);
}

/** Calls the user's hooks, and returns the byte that goes on. */
@external('host', 'access')
declare function access(mark: Mark, address: u32, value: u32): u32;

function callHooks(mark: Mark, address: u32, value: u32): u32 {
  Core.save();
  const result = access(mark, address, value);
  Core.load();
  return result;
}

@inline
function watch(mark: Mark, address: u32, value: u32): u32 {
  return marksAt(Board.canonical(address, mark)) & mark ? callHooks(mark, address, value) : value;
}

/** The board's bus, with read and write hooks and the journal. */
@unmanaged
export class Watched {
  @inline
  fetch(address: u32): u32 {
    return this.read(address);
  }

  read(address: u32): u32 {
    return watch(Mark.Read, address, bus<Board>().read(address));
  }

  dummyRead(address: u32): u32 {
    return watch(Mark.Read, address, bus<Board>().dummyRead(address));
  }

  write(address: u32, value: u32): void {
    journal(Board.locate(address));
    bus<Board>().write(address, watch(Mark.Write, address, value));
  }

  @inline
  expectReturn(_address: u32): void {}
}

// The compiler answers these three while it specialises the template; they are never called.

/** The byte of the program at an address, as a constant. */
@external('compiler', 'codeByte')
declare function codeByte(address: u32): u32;

/** Whether an address may hold a byte that `codeByte` has made a constant. */
@external('compiler', 'holdsCode')
declare function holdsCode(address: u32): bool;

@external('compiler', 'expectReturn')
declare function expectReturn(address: u32): void;

/** The board's bus, as compiled code uses it. */
@unmanaged
export class Template {
  @inline
  fetch(address: u32): u32 {
    return Board.drive(codeByte(address));
  }

  @inline
  read(address: u32): u32 {
    return bus<Board>().read(address);
  }

  @inline
  dummyRead(address: u32): u32 {
    return bus<Board>().dummyRead(address);
  }

  @inline
  write(address: u32, value: u32): void {
    bus<Board>().write(address, value);
    if (holdsCode(address)) Slice.end();
  }

  @inline
  expectReturn(address: u32): void {
    expectReturn(address);
  }
}
