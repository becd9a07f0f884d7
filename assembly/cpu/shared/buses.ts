import { Mark } from '../protocol';
import { noteWrite } from './baseline';
import { Slice } from './clock';
import { marksAt, MEMORY } from './state';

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
function isWatched(mark: Mark, address: u32): bool {
  return (marksAt(Board.canonical(address, mark)) & mark) != 0;
}

@inline
function watch(mark: Mark, address: u32, value: u32): u32 {
  return isWatched(mark, address) ? callHooks(mark, address, value) : value;
}

/** The board's bus, with read and write hooks. */
@unmanaged
export class Watched {
  @inline
  fetch(address: u32): u32 {
    return this.read(address);
  }

  read(address: u32): u32 {
    if (isDefined(Board.isTaken)) {
      if (Board.isTaken(address)) return watch(Mark.Read, address, Board.takenByte());
    }
    return watch(
      Mark.Read,
      address,
      isDefined(Interpreted) ? bus<Interpreted>().read(address) : bus<Board>().read(address),
    );
  }

  dummyRead(address: u32): u32 {
    const value = isDefined(Interpreted) ? bus<Interpreted>().dummyRead(address) : bus<Board>().dummyRead(address);
    return watch(Mark.Read, address, value);
  }

  write(address: u32, value: u32): void {
    const byte = watch(Mark.Write, address, value);
    if (isDefined(Board.isTaken)) {
      if (Board.isTaken(address)) return;
    }
    if (isDefined(Interpreted)) bus<Interpreted>().write(address, byte);
    else bus<Board>().write(address, byte);
  }
}

// The compiler answers these while it specialises the template; they are never called.

/** The byte of the program at an address, as a constant. */
@external('compiler', 'codeByte')
declare function codeByte(address: u32): u32;

/** Whether one or two bytes from an address may hold a byte that `codeByte` has made a constant. */
@external('compiler', 'holdsCode')
declare function holdsCode(address: u32, size: u32): bool;

@external('compiler', 'expectReturn')
declare function expectReturn(address: u32): void;

/** Whether the code is for a machine that has read or write hooks, or a cartridge that watches the bus. */
@external('compiler', 'isWatching')
declare function isWatching(): bool;

/**
 * Leaves the whole instruction to the interpreter, which alone calls hooks. No register has changed yet, and what an
 * instruction stores before its last access it would store again the same.
 */
@external('compiler', 'giveUp')
declare function giveUp(): void;

/** Tells the compiler where a call comes back to. On any other bus it is nothing. */
@inline
export function noteCall<Bus>(returnAddress: u32): void {
  if (bus<Bus>() instanceof Template) expectReturn(returnAddress);
}

@inline
function avoidHooks(mark: Mark, address: u32): void {
  if (!isWatching()) return;
  if (isWatched(mark, address)) giveUp();
  if (isDefined(Board.isSnooped)) {
    if (Board.isSnooped(address, mark)) giveUp();
  }
}

/** The board's bus, as compiled code uses it. The compiler does the inlining, which keeps the template small. */
@unmanaged
export class Template {
  fetch(address: u32): u32 {
    avoidHooks(Mark.Read, address);
    return isDefined(Board.drive) ? Board.drive(codeByte(address)) : codeByte(address);
  }

  read(address: u32): u32 {
    avoidHooks(Mark.Read, address);
    return bus<Board>().read(address);
  }

  dummyRead(address: u32): u32 {
    avoidHooks(Mark.Read, address);
    return bus<Board>().dummyRead(address);
  }

  write(address: u32, value: u32): void {
    avoidHooks(Mark.Write, address);
    if (holdsCode(address, 1)) Slice.end();
    bus<Board>().write(address, value);
  }
}

// A stack is nearly always plain memory. Compiled code moves both its bytes at once, and has no path for anything else.

@inline
export function readStackPair(address: u32): u32 {
  avoidHooks(Mark.Read, address);
  avoidHooks(Mark.Read, (address + 1) & 0xffff);
  if (Board.isRamPair(address)) return load<u16>(Board.ramOffset(address), MEMORY);
  const location = Board.locate(address);
  if (!(u32(location != 0) & u32((address & 0xff) < 0xfe))) giveUp();
  return load<u16>(location);
}

@inline
export function writeStackPair(address: u32, value: u32): void {
  const second = (address + 1) & 0xffff;
  avoidHooks(Mark.Write, address);
  avoidHooks(Mark.Write, second);
  if (!Board.isRamPair(address)) giveUp();
  if (holdsCode(address, 2)) giveUp();
  noteWrite(Board.ramOffset(address));
  noteWrite(Board.ramOffset(address) + 1);
  store<u16>(Board.ramOffset(address), value, MEMORY);
}
