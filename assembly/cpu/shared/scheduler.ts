import { ENTRY_SLOTS, Mark, RETURN_ADDRESS, Stop } from '../protocol';
import { Template, Watched } from './buses';
import { beginSlice, now, Slice } from './clock';
import { control, marksAt, settings } from './state';

/** V8 swaps in optimised code only between calls, so no call may run for long. */
const LONGEST_SLICE: i64 = 0x10000;
/** In bus cycles. A prime, so that no loop keeps in step with it. */
const SAMPLE_PERIOD = 8191;

/** For each slot, the function table's index of a compiled region, or 0. */
export const ENTRIES = memory.data(ENTRY_SLOTS * 2, 16);

@inline
function isClearAhead(): bool {
  return Slice.left > 0 && !(marksAt(Core.livePc()) & (Mark.Stop | Mark.Entry));
}

/** Runs at least one instruction, and goes on to the end of the slice or to a mark. */
export function interpret(): void {
  Core.load();
  do {
    if (isDefined(Interpreted)) Core.execute<Interpreted>(Core.fetch<Interpreted>());
    else Core.execute<Board>(Core.fetch<Board>());
  } while (isClearAhead());
  Core.save();
}

export function executeWatched(opcode: u32): void {
  Core.execute<Watched>(opcode);
}

export function interpretWatched(): void {
  Core.load();
  do executeWatched(Core.fetch<Watched>());
  while (isClearAhead());
  Core.save();
}

// The build moves these three out of the module's code and into data for the compiler.

export function templateEnter(): void {
  Core.load();
}

export function templateStep(): void {
  Core.execute<Template>(Core.fetch<Template>());
}

export function templateLeave(): void {
  Core.save();
}

/** Goes from one compiled region to the next. Returns whether any of them ran; one that is out of date declines. */
@inline
function runCompiled(): bool {
  let ran = false;
  for (let pc = Core.pc(); (marksAt(pc) & (Mark.Stop | Mark.Entry)) == Mark.Entry; pc = Core.pc()) {
    const location = Board.locate(pc);
    const region = <u32>load<u16>((location & (ENTRY_SLOTS - 1)) * 2, ENTRIES);
    const before = control.left + control.cut;
    if (region) call_indirect<void>(region, location - pc);
    if (control.left + control.cut == before) break;
    ran = true;
    if (control.left <= 0) break;
  }
  return ran;
}

/** Returns whether a sample is due. */
@inline
function runSlice(cycles: i32): bool {
  if (isDefined(Board.isContended)) {
    if (Board.isContended()) {
      interpretWatched();
      return false;
    }
  }
  if (runCompiled()) return false;
  const granted = min(cycles, settings.untilSample);
  beginSlice(granted);
  settings.stintStart = Core.pc();
  if (settings.hasAccessHooks) interpretWatched();
  else interpret();
  settings.untilSample -= granted - control.left - control.cut;
  if (settings.untilSample > 0) return false;
  settings.untilSample = SAMPLE_PERIOD * Core.BUS_CYCLE;
  return true;
}

/** Runs until `settings.limit`, or until the wrapper is needed. */
export function advance(): Stop {
  while (true) {
    const time = now();
    if (time >= control.nextEvent) Board.catchUp();
    const stop = control.stop;
    control.stop = Stop.None;
    if (stop) return stop;

    const pc = Core.pc();
    const isResuming = control.served == pc + 1;
    const isBusy = !isResuming && Core.isBusy();
    if (!isResuming && !isBusy && marksAt(pc) & Mark.Stop) {
      control.served = pc + 1;
      return Stop.Mark;
    }
    if (time >= settings.limit) return Stop.Limit;

    control.served = 0;
    const cycles = <i32>min(min(settings.limit, control.nextEvent) - time, LONGEST_SLICE);
    beginSlice(cycles);
    if (isBusy) Core.attend();
    else if (Core.isIrregular()) Core.stepIrregular();
    else if (runSlice(cycles)) return Stop.Sample;
  }
}

@inline
export function hasReturned(): bool {
  return Core.pc() == RETURN_ADDRESS;
}
