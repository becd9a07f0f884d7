import { checkInteger } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { hex } from '../core/format.ts';
import { Driver, PC, type Wiring } from './driver.ts';
import { checkBytes, type Names, type RegisterTable, type ResolvedPlace, resolvePlace } from './places.ts';
import type { Beam } from './screen.ts';
import { State } from './snapshot.ts';
import { type Address, type BankedAddress, formatAddress, Symbols } from './symbols.ts';
import type { Instruction, Place } from './types.ts';
import type { CpuExports, Loaded } from './wasm.ts';

/** Decodes the instruction whose bytes `next` gives. `name` gives an address as a symbol, or else in hexadecimal. */
export type Decoder = (
  next: () => number,
  address: number,
  name: (address: number, digits: number, isWrite?: boolean) => string,
) => string;

export interface Chip extends Names {
  /** The ones that `registers`, a call and a trace report. */
  reported: readonly string[];
  decode: Decoder;
}

export interface Board extends Wiring {
  rom: Uint8Array;
  /** Tells apart the snapshots of one ROM in different cartridges. */
  variant?: number;
  isRom(address: number): boolean;
  /** Checks a bank, and drops it where memory has no banks. */
  normalise(place: BankedAddress): BankedAddress;
  /** Where a byte of a given bank is in the module's memory. */
  locate(address: number, bank: number): number;
  selectBank(address: number, bank: number): void;
  beam?(): Beam;
  /** Whether a name is the one for an access, where reads and writes reach different registers. */
  suits?(symbol: string, address: number, isWrite: boolean): boolean;
}

const MOST_REMEMBERED = 4096;

export const FLAT_RAM: Board = {
  rom: new Uint8Array(),
  addressMask: 0xffff,
  windowBits: 16,
  bankAt: () => undefined,
  isRom: () => false,
  normalise: ({ address }) => ({ address }),
  locate: () => 0,
  selectBank: () => {},
};

/** A CPU's registers and memory, apart from running it. */
export class Addressable<Registers> {
  readonly symbols = new Symbols();
  protected readonly driver: Driver;
  protected readonly board: Board;
  readonly #chip: Chip;
  /** Places already read, for as long as the symbols stay as they are. */
  readonly #places = new Map<Place, ResolvedPlace>();
  #revision = 0;
  protected readonly state: State;

  constructor(loaded: Loaded<CpuExports>, chip: Chip, board: Board) {
    this.driver = new Driver(loaded, board);
    this.board = board;
    this.#chip = chip;
    this.state = new State(loaded, board.rom, board.variant);
  }

  /** Cycles since power-on. In a read or write hook, the cycle on which the access begins. */
  get cycles(): number {
    return this.driver.wasm.cycles();
  }

  /** Setting it also wakes a CPU that is halted or jammed. */
  get pc(): number {
    return this.driver.wasm.getRegister(PC);
  }

  set pc(address: number) {
    this.setRegister('pc', address);
  }

  /** A copy of the registers. */
  get registers(): Registers {
    const copy: Record<string, number> = {};
    for (const name of this.#chip.reported) copy[name] = this.driver.wasm.getRegister(this.#chip.registers[name][0]);
    return copy as Registers;
  }

  /** Reads a register, or up to four bytes as one number, in no time and with no effect on any device. */
  peek(place: Place): number {
    if (place === ((place as number) & 0xffff)) return this.driver.wasm.peek(place);
    return this.driver.wasm.readPlace(this.place(place).code) >>> 0;
  }

  /** Writes a register, RAM or a device's register, in no time and with no hook. */
  poke(place: Place, value: number): void {
    this.prepareWrite(place, value)();
  }

  /** A copy of some bytes, from the address's own bank if it names one. */
  read(start: Address, length: number): Uint8Array {
    const place = this.resolve(start);
    const bytes = new Uint8Array(checkInteger(length, 'the length', 0, 0x10000 - place.address));
    return bytes.map((_, offset) => this.#byteAt(place, offset));
  }

  write(start: Address, bytes: ArrayLike<number>): void {
    this.#prepareBytes(this.resolve(start), checkBytes(bytes, 'the bytes'))();
  }

  /** Decodes `count` instructions, from PC by default. */
  disassemble(start: Address = this.pc, count = 1): Instruction[] {
    let place = this.resolve(start);
    const instructions: Instruction[] = [];
    for (let left = checkInteger(count, 'the count', 0, 0x10000); left; left--) {
      const instruction = this.#decode(place);
      instructions.push(instruction);
      place = { address: (place.address + instruction.bytes.length) & 0xffff, bank: place.bank };
    }
    return instructions;
  }

  /** The whole state but the ROM, hooks, breakpoints and symbols. */
  snapshot(): Uint8Array {
    this.driver.refuseMidInstruction('take a snapshot');
    return this.state.snapshot();
  }

  restore(snapshot: Uint8Array | ArrayBuffer): void {
    this.driver.refuseWhileRunning('restore');
    this.state.restore(snapshot);
  }

  protected setRegister(name: string, value: number | boolean): void {
    const [id, max] = this.#chip.registers[name];
    this.driver.wasm.setRegister(
      id,
      checkInteger(max === 1 && typeof value === 'boolean' ? +value : value, name, 0, max),
    );
    if (id === PC && !this.driver.isRunning) this.driver.wasm.forgetArrival();
  }

  protected resolve(address: Address): BankedAddress {
    const place = this.symbols.resolve(address);
    return place.bank === undefined ? place : this.board.normalise(place);
  }

  /** The module reaches a place through the bus, so one in a bank that is not mapped is refused. */
  protected place(place: Place): ResolvedPlace {
    if (this.#places.size === MOST_REMEMBERED || this.#revision !== this.symbols.revision) this.#places.clear();
    this.#revision = this.symbols.revision;
    let resolved = this.#places.get(place);
    if (!resolved)
      this.#places.set(
        place,
        (resolved = resolvePlace(place, this.#chip, this.symbols, (address) => this.resolve(address))),
      );
    const { start } = resolved;
    if (start?.bank === undefined || start.bank === this.board.bankAt(start.address)) return resolved;
    throw new CartwrightError('argument', `${place} is in bank ${start.bank}, which is not mapped; use read or write`);
  }

  protected checkWritable({ address, bank }: BankedAddress, length: number): void {
    if (address + length > 0x10000)
      throw new CartwrightError('argument', `${length} bytes from ${formatAddress({ address, bank })} run past $FFFF`);
    for (let at = address; at < address + length; at++) {
      if (this.board.isRom(at))
        throw new CartwrightError('argument', `$${hex(at, 4)} is in ROM, which cannot be written`);
    }
  }

  /** Checks a write, and returns the function that makes it. */
  protected prepareWrite(name: Place, value: unknown): () => void {
    const { code, max, start, size, register } = this.place(name);
    if (start && typeof value === 'object') return this.#prepareBytes(start, checkBytes(value, String(name)));
    const checked = checkInteger(value, String(name), 0, max);
    if (register) return () => this.setRegister(register, checked);
    if (start) this.checkWritable(start, size);
    return () => this.driver.wasm.writePlace(code, checked);
  }

  #prepareBytes(start: BankedAddress, bytes: ArrayLike<number>): () => void {
    this.checkWritable(start, bytes.length);
    return () => {
      for (let offset = 0; offset < bytes.length; offset++) {
        const location = this.#locate(start, offset);
        if (location) this.driver.bytes[location] = bytes[offset];
        else this.driver.wasm.poke(start.address + offset, bytes[offset]);
      }
    };
  }

  #shareWindow(one: number, other: number): boolean {
    return (one ^ other) >> this.board.windowBits === 0;
  }

  /** Where a byte is if a bank was named for it, or 0. */
  #locate({ address, bank }: BankedAddress, offset: number): number {
    const at = address + offset;
    return bank === undefined || !this.#shareWindow(at, address) ? 0 : this.board.locate(at, bank);
  }

  #byteAt(start: BankedAddress, offset: number): number {
    const location = this.#locate(start, offset);
    return location ? this.driver.bytes[location] : this.driver.wasm.peek((start.address + offset) & 0xffff);
  }

  #decode(start: BankedAddress): Instruction {
    const { address } = start;
    const bankOf = (target: number): number | undefined =>
      (this.#shareWindow(target, address) ? start.bank : undefined) ?? this.board.bankAt(target);
    const nameOf = (target: number, isWrite = false): string | undefined =>
      this.symbols
        .namesOf({ address: target, bank: bankOf(target) })
        .find((symbol) => this.board.suits?.(symbol, target, isWrite) ?? true);
    const bytes: number[] = [];
    const next = (): number => bytes[bytes.push(this.#byteAt(start, bytes.length)) - 1];
    const text = this.#chip.decode(
      next,
      address,
      (target, digits, isWrite) => nameOf(target, isWrite) ?? `$${hex(target, digits)}`,
    );
    const instruction: Instruction = { address, bytes, text };
    const bank = bankOf(address);
    const label = nameOf(address);
    if (bank !== undefined) instruction.bank = bank;
    if (label !== undefined) instruction.label = label;
    return instruction;
  }
}

/** Gives a class a checked property for each of a chip's registers. */
export function defineRegisters(prototype: object, registers: RegisterTable): void {
  type Self = { driver: Driver; setRegister(name: string, value: number): void };
  for (const [name, [id]] of Object.entries(registers)) {
    Object.defineProperty(prototype, name, {
      get(this: Self) {
        return this.driver.wasm.getRegister(id);
      },
      set(this: Self, value: number) {
        this.setRegister(name, value);
      },
    });
  }
}
