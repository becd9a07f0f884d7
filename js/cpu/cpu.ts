import { Activity, Mark, RETURN_ADDRESS, Stop, SWEEP_PLACES } from '../../assembly/cpu/protocol.ts';
import { checkInteger, checkList, checkObject, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { Addressable } from './addressable.ts';
import { hardwareOf, PC, reasonOf, type Waypoint } from './driver.ts';
import { checkRange, type Collector, count, runSweep, type SweepPlan, tabulate } from './sweep.ts';
import type { Address, BankedAddress } from './symbols.ts';
import type {
  AccessHook,
  AddressRange,
  CallOptions,
  CallResult,
  Histogram,
  Place,
  RunOptions,
  RunResult,
  SweepOptions,
  SweepTable,
  TraceEntry,
} from './types.ts';

export const RUN_CYCLES = 1e9;
export const CALL_CYCLES = 1e7;
const RUN_OPTIONS = ['until', 'maxCycles', 'frames'];
const CALL_OPTIONS = ['inputs', 'outputs', 'maxCycles'];

export function checkHook<Hook>(hook: Hook): Hook {
  return typeof hook === 'function' ? hook : refuse('the hook', 'a function', hook);
}

/** `Infinity` stands for a limit that no run reaches. */
export function checkCycles(maxCycles: unknown): number {
  return maxCycles === Infinity ? Number.MAX_SAFE_INTEGER : checkInteger(maxCycles, 'maxCycles', 0);
}

/** What both cores and both machines can do. Each method that adds a hook or breakpoint returns its remover. */
export class Cpu<Registers> extends Addressable<Registers> {
  /** Runs one instruction, takes one interrupt or sleeps for one bus cycle. Returns the cycles that passed. */
  step(): number {
    const start = this.cycles;
    this.driver.run(1, 0, false);
    return this.cycles - start;
  }

  /** A run that starts where the last one stopped does not stop there again until it comes back. */
  run(options: RunOptions = {}): RunResult {
    const { targets, maxCycles, frames } = this.#checkRun(options);
    const start = this.cycles;
    const stop = this.#withTargets(targets, () => this.driver.run(maxCycles, frames, true));
    return this.#result(stop, start, this.driver.wasm.unemulated());
  }

  /** `run`, one instruction at a time. The generator's return value is the run's result. */
  trace(options: RunOptions = {}): Generator<TraceEntry<Registers>, RunResult> {
    const { targets, maxCycles, frames } = this.#checkRun(options);
    return this.#trace(targets, maxCycles, frames);
  }

  addBreakpoint(address: Address): () => void {
    return this.#addWaypoint(address, 'breakpoint');
  }

  /** Calls `hook` before each instruction at an address. It may change registers and memory, `return` or `stop`. */
  onExecute(address: Address, hook: () => void): () => void {
    return this.#addWaypoint(address, checkHook(hook));
  }

  /** Calls `hook` on the cycle of each read, fetches and dummy reads included. */
  onRead(range: AddressRange, hook: AccessHook): () => void {
    return this.#addWatch(Mark.Read, range, hook);
  }

  /** Calls `hook` on the cycle of each write, before the byte is stored. */
  onWrite(range: AddressRange, hook: AccessHook): () => void {
    return this.#addWatch(Mark.Write, range, hook);
  }

  /** In a read or write hook, replaces the byte that is being read or written. */
  substitute(value: number): void {
    this.driver.substitute(value);
  }

  /** In a hook, ends the run as a breakpoint would, once the current instruction is over. */
  stop(): void {
    this.driver.wasm.stop();
  }

  /** Makes a routine return as soon as it is called. */
  stub(routine: Address): () => void {
    return this.#addWaypoint(routine, () => this.driver.wasm.popReturn());
  }

  /** Returns from the current routine, as an RTS or RET here would. */
  return(): void {
    this.driver.refuseMidInstruction('return');
    this.driver.wasm.popReturn();
    this.driver.wasm.forgetArrival();
  }

  /** Maps an address's bank and sets PC to it, in no time. */
  jump(address: Address): void {
    this.driver.refuseMidInstruction('jump');
    this.#jump(this.resolve(address));
  }

  /** Maps a routine's bank, pushes a return address (PC by default) and goes to the routine, in no time. */
  enter(routine: Address, returnTo: Address = this.pc): void {
    this.driver.refuseMidInstruction('enter a routine');
    this.#enter(this.resolve(routine), this.resolve(returnTo).address);
  }

  /**
   * Runs a routine until it returns, and then puts back PC and any bank that was mapped for it. Its cycles count its return but no call.
   * Its other effects stay.
   */
  call(routine: Address, options: CallOptions = {}): CallResult<Registers> {
    this.driver.refuseWhileRunning('call a routine on');
    const { inputs = {}, outputs = [], maxCycles = CALL_CYCLES } = checkObject(options, 'the options', CALL_OPTIONS);
    const target = this.resolve(routine);
    const writes = Object.entries(checkObject(inputs, 'inputs')).map(([name, value]) => this.prepareWrite(name, value));
    const places = this.#checkOutputs(outputs, Infinity);
    const limit = checkCycles(maxCycles);
    const { pc, cycles: start, driver, board } = this;
    const bank = board.bankAt(target.address);
    for (const write of writes) write();
    this.#enter(target, RETURN_ADDRESS);
    const stop = this.#withTargets([{ address: RETURN_ADDRESS }], () => driver.run(limit, 0, true));
    const cycles = this.cycles - start;
    const values: Record<string, number> = {};
    for (const { name, code } of places) values[name] = driver.wasm.readPlace(code) >>> 0;
    if (stop === Stop.Returned) {
      if (bank !== undefined && bank !== (target.bank ?? bank)) board.selectBank(target.address, bank);
      this.pc = pc;
    }
    const unemulated = hardwareOf(driver.wasm.unemulated());
    return { reason: reasonOf(stop), cycles, registers: this.registers, outputs: values, unemulated };
  }

  /** Calls a routine for each combination of inputs, each time from the present state, which it leaves unchanged. */
  sweep(routine: Address, options: SweepOptions): SweepTable {
    return this.#sweep(routine, options, tabulate);
  }

  /** `sweep`, keeping only how often each combination of outputs came up. */
  histogram(routine: Address, options: SweepOptions): Histogram {
    return this.#sweep(routine, options, count);
  }

  /** Whether `frames` can end a run. */
  protected get hasFrames(): boolean {
    return this.board.rom.length > 0;
  }

  #checkRun(options: RunOptions): { targets: BankedAddress[]; maxCycles: number; frames: number } {
    const { until = [], maxCycles = RUN_CYCLES, frames } = checkObject(options, 'the options', RUN_OPTIONS);
    if (frames !== undefined && !this.hasFrames) throw new CartwrightError('argument', 'a bare core has no frames');
    return {
      targets: (Array.isArray(until) ? until : [until]).map((address) => this.resolve(address)),
      maxCycles: checkCycles(maxCycles),
      frames: frames === undefined ? 0 : checkInteger(frames, 'frames', 1, 2 ** 31),
    };
  }

  #withTargets<Result>(targets: BankedAddress[], work: () => Result): Result {
    const removers = targets.map(({ address, bank }) => this.driver.addWaypoint({ address, bank, action: 'target' }));
    try {
      return work();
    } finally {
      for (const remove of removers) remove();
    }
  }

  #result(stop: Stop, start: number, unemulated: number): RunResult {
    return { reason: reasonOf(stop), cycles: this.cycles - start, pc: this.pc, unemulated: hardwareOf(unemulated) };
  }

  *#trace(targets: BankedAddress[], maxCycles: number, frames: number): Generator<TraceEntry<Registers>, RunResult> {
    const { driver, board, cycles: start } = this;
    const firstFrame = driver.wasm.frames();
    let unemulated = 0;
    const runFor = (cycles: number): Stop => {
      const stop = this.#withTargets(targets, () =>
        driver.run(cycles, frames && frames + firstFrame - driver.wasm.frames(), true),
      );
      unemulated |= driver.wasm.unemulated();
      return stop;
    };
    // A run of no cycles serves the hooks here, so that each entry shows the instruction that really comes next.
    let stop = runFor(0);
    while (stop === Stop.Limit && this.cycles - start < maxCycles) {
      const before = {
        at: this.cycles,
        cycles: 0,
        registers: this.registers,
        ...(board.beam && { beam: board.beam() }),
      };
      const { at } = before;
      const [instruction] = this.disassemble();
      const activity = driver.wasm.activity();
      stop = runFor(activity === Activity.Sleep ? Math.min(driver.wasm.untilEvent(), start + maxCycles - at) : 1);
      before.cycles = this.cycles - at;
      if (activity === Activity.Instruction) yield Object.assign(instruction, before);
      else if (activity === Activity.Interrupt) yield { ...instruction, bytes: [], text: '(interrupt)', ...before };
    }
    return this.#result(stop, start, unemulated);
  }

  #addWaypoint(place: Address, action: Waypoint['action']): () => void {
    const { address, bank } = this.resolve(place);
    return this.driver.addWaypoint({ address, bank, action });
  }

  #addWatch(mark: Mark, range: AddressRange, hook: AccessHook): () => void {
    const ends = Array.isArray(range) ? (checkList(range, 'a range', 2, 2) as Address[]) : [range as Address];
    const [from, to = from] = ends.map((end) => this.resolve(end).address);
    return this.driver.addWatch(mark, from, checkInteger(to, 'the end of the range', from, 0xffff), checkHook(hook));
  }

  #jump({ address, bank }: BankedAddress): void {
    const { wasm } = this.driver;
    if (bank !== undefined && bank !== this.board.bankAt(address)) this.board.selectBank(address, bank);
    wasm.setRegister(PC, address);
    wasm.forgetArrival();
  }

  #enter(routine: BankedAddress, returnTo: number): void {
    this.#jump(routine);
    this.driver.wasm.pushReturn(returnTo);
  }

  #checkOutputs(outputs: unknown, most: number): SweepPlan['outputs'] {
    return (checkList(outputs, 'outputs', 0, most) as Place[]).map((name) => {
      const { code, max } = this.place(name);
      return { name: String(name), code, max };
    });
  }

  #sweep<Result>(routine: Address, options: SweepOptions, collect: (plan: SweepPlan) => Collector<Result>): Result {
    this.driver.refuseWhileRunning('sweep');
    const { inputs, outputs = [], maxCycles = CALL_CYCLES } = checkObject(options, 'the options', CALL_OPTIONS);
    const target = this.resolve(routine);
    const plan: SweepPlan = {
      inputs: [],
      outputs: this.#checkOutputs(outputs, SWEEP_PLACES),
      maxCycles: checkInteger(maxCycles, 'maxCycles', 0, 4e9),
    };
    const writes: (() => void)[] = [];
    for (const [name, value] of Object.entries(checkObject(inputs, 'inputs'))) {
      if (typeof value !== 'object' || value === null || 'length' in value) {
        writes.push(this.prepareWrite(name, value));
        continue;
      }
      const place = this.place(name);
      if (place.start) this.checkWritable(place.start, place.size);
      else if (['pc', 's', 'sp'].includes(place.register!))
        throw new CartwrightError('argument', `${name} cannot be swept: the call sets it`);
      plan.inputs.push(checkRange(name, place, value));
    }
    checkList(plan.inputs, 'the list of swept inputs', 0, SWEEP_PLACES);
    const collector = collect(plan);
    return this.state.preserve(() => {
      for (const write of writes) write();
      this.#enter(target, RETURN_ADDRESS);
      return this.#withTargets([{ address: RETURN_ADDRESS }], () => runSweep(this.driver, plan, collector));
    });
  }
}
