// Runs a module's scheduler, and does what it stops for: hooks, breakpoints and compiling.
import { Mark, Stop, Unemulated } from '../../assembly/cpu/protocol.ts';
import { checkInteger } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { Compiler } from './compiler/compiler.ts';
import type { BankedAddress } from './symbols.ts';
import type { AccessHook, StopReason, UnemulatedHardware } from './types.ts';
import type { CpuExports, Loaded } from './wasm.ts';

/** Both cores give PC this number. */
export const PC = 0;

const REASONS: Partial<Record<Stop, StopReason>> = {
  [Stop.Limit]: 'limit',
  [Stop.Requested]: 'breakpoint',
  [Stop.Frame]: 'frame',
  [Stop.Jam]: 'jam',
  [Stop.Illegal]: 'illegal',
  [Stop.Returned]: 'target',
};

const HARDWARE: Record<Unemulated, UnemulatedHardware> = {
  [Unemulated.CartridgeWrites]: 'cartridge RAM',
  [Unemulated.Sound]: 'sound',
  [Unemulated.SerialBits]: 'serial bits',
};

export function reasonOf(stop: Stop): StopReason {
  return REASONS[stop]!;
}

export function hardwareOf(bits: number): UnemulatedHardware[] {
  return bits ? Object.values(HARDWARE).filter((_, bit) => (bits >> bit) & 1) : [];
}

/** Something to do before the instruction at an address: call a hook, or end the run. */
export interface Waypoint extends BankedAddress {
  readonly action: (() => void) | 'target' | 'breakpoint';
}

interface Watch {
  mark: Mark;
  /** A 1 for each canonical address that is watched, from `first` up. */
  covers: Uint8Array;
  first: number;
  hook: AccessHook;
}

export interface Wiring {
  /** The address lines that the chip has. */
  addressMask: number;
  /** A bank is switched in a window of 2 to this power addresses. */
  windowBits: number;
  /** Whether the cartridge acts on accesses that compiled code would make without it. */
  isSnooped?: boolean;
  /** The bank that is mapped at an address, or nothing where memory has no banks. */
  bankAt(address: number): number | undefined;
}

export class Driver {
  readonly wasm: CpuExports;
  readonly bytes: Uint8Array;
  readonly compiler: Compiler;
  /** Work to do once the current instruction is over. */
  readonly deferred: (() => void)[] = [];
  isRunning = false;
  isMidInstruction = false;
  readonly #wiring: Wiring;
  readonly #marks: Uint8Array;
  /** Lists here and in `#watches` are replaced, never changed, since a hook may remove itself. */
  readonly #waypoints = new Map<number, readonly Waypoint[]>();
  #watches: readonly Watch[] = [];
  #executeHooks = 0;
  #busByte = 0;
  #failure: { error: unknown } | undefined;

  constructor(loaded: Loaded<CpuExports>, wiring: Wiring) {
    const { wasm, host } = loaded;
    this.wasm = wasm;
    this.bytes = new Uint8Array(wasm.memory.buffer);
    this.#wiring = wiring;
    this.#marks = new Uint8Array(wasm.memory.buffer, wasm.marksAddress.value, 0x10000);
    this.compiler = new Compiler(loaded, this.#marks, wiring.windowBits);
    this.compiler.setWatching(wiring.isSnooped === true);
    host.access = (mark, address, value) => this.#access(mark, address, value);
  }

  get hasHooks(): boolean {
    return this.#executeHooks > 0 || this.#watches.length > 0;
  }

  /** Returns the function that removes it. */
  addWaypoint(waypoint: Waypoint): () => void {
    const key = waypoint.address & this.#wiring.addressMask;
    const hooks = Number(typeof waypoint.action === 'function');
    this.#setWaypoints(key, [...(this.#waypoints.get(key) ?? []), waypoint]);
    this.#executeHooks += hooks;
    return () => {
      const present = this.#waypoints.get(key);
      if (!present?.includes(waypoint)) return;
      this.#executeHooks -= hooks;
      this.#setWaypoints(key, present.toSpliced(present.indexOf(waypoint), 1));
    };
  }

  /** Returns the function that removes it. */
  addWatch(mark: Mark, from: number, to: number, hook: AccessHook): () => void {
    const addresses = new Uint16Array(to - from + 1).map((_, index) => this.wasm.canonical(from + index, mark)).sort();
    const watch = { mark, first: addresses[0], covers: new Uint8Array(addresses.at(-1)! - addresses[0] + 1), hook };
    for (const address of addresses) watch.covers[address - watch.first] = 1;
    this.#setWatches([...this.#watches, watch], watch);
    return () =>
      this.#setWatches(
        this.#watches.filter((other) => other !== watch),
        watch,
      );
  }

  /** Changes the byte of the access that a hook is being told of. */
  substitute(value: number): void {
    if (!this.isMidInstruction)
      throw new CartwrightError('argument', 'only a read or write hook can substitute a byte');
    this.#busByte = checkInteger(value, 'the byte', 0, 0xff);
  }

  refuseWhileRunning(what: string): void {
    if (this.isRunning) throw new CartwrightError('argument', `a hook cannot ${what} the CPU that called it`);
  }

  refuseMidInstruction(what: string): void {
    if (!this.isMidInstruction) return;
    throw new CartwrightError(
      'argument',
      `a read or write hook cannot ${what}: it runs in the middle of an instruction`,
    );
  }

  run(maxCycles: number, frames: number, heedsBreakpoints: boolean): Stop {
    this.refuseWhileRunning('run');
    this.wasm.beginRun(maxCycles, frames);
    return this.drive(this.wasm.advance, heedsBreakpoints);
  }

  /** Calls `advance` until the run is over. A target gives `Stop.Returned` and a breakpoint `Stop.Requested`. */
  drive(advance: () => Stop, heedsBreakpoints: boolean): Stop {
    this.isRunning = true;
    try {
      for (;;) {
        let stop = advance();
        if (this.#failure || this.deferred.length) this.#settle();
        if (stop === Stop.Mark) stop = this.#arrive(heedsBreakpoints);
        if (stop === Stop.Sample) this.compiler.sample(this.wasm.getRegister(PC));
        if (stop !== Stop.None && stop !== Stop.Sample && stop !== Stop.Pause) return stop;
      }
    } finally {
      this.isRunning = false;
    }
  }

  /** Throws what a read or write hook threw, now that its instruction is over. */
  throwFailure(): void {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure.error;
  }

  #settle(): void {
    this.throwFailure();
    for (const work of this.deferred.splice(0)) work();
  }

  #arrive(heedsBreakpoints: boolean): Stop {
    const pc = this.wasm.getRegister(PC);
    const mapped = this.#wiring.bankAt(pc);
    let stop = Stop.None;
    for (const { bank, action } of this.#waypoints.get(pc & this.#wiring.addressMask) ?? []) {
      if (bank !== undefined && mapped !== undefined && bank !== mapped) continue;
      if (action === 'target') stop = Stop.Returned;
      else if (action === 'breakpoint') stop ||= heedsBreakpoints ? Stop.Requested : Stop.None;
      else if (this.wasm.getRegister(PC) === pc) action();
    }
    return stop;
  }

  #access(mark: Mark, address: number, value: number): number {
    const canonical = this.wasm.canonical(address, mark);
    this.isMidInstruction = true;
    this.#busByte = value;
    try {
      for (const { mark: watched, first, covers, hook } of this.#watches) {
        if (watched !== mark || canonical < first || !covers[canonical - first]) continue;
        hook(address, this.#busByte);
      }
    } catch (error) {
      this.#failure ??= { error };
      this.wasm.pause();
    }
    this.isMidInstruction = false;
    return this.#busByte;
  }

  #setWaypoints(key: number, waypoints: readonly Waypoint[]): void {
    if (waypoints.length) this.#waypoints.set(key, waypoints);
    else this.#waypoints.delete(key);
    for (let address = key; address <= 0xffff; address += this.#wiring.addressMask + 1) {
      this.#marks[address] = (this.#marks[address] & ~Mark.Stop) | (waypoints.length ? Mark.Stop : 0);
      if (waypoints.length) this.compiler.avoid(address);
    }
  }

  #setWatches(watches: readonly Watch[], { mark, first, covers }: Watch): void {
    this.#watches = watches;
    for (let address = first; address < first + covers.length; address++) {
      const isWatched = watches.some((watch) => watch.mark === mark && watch.covers[address - watch.first]);
      this.#marks[address] = (this.#marks[address] & ~mark) | (isWatched ? mark : 0);
    }
    this.wasm.setAccessHooks(watches.length > 0);
    this.compiler.setWatching(watches.length > 0 || this.#wiring.isSnooped === true);
  }
}
