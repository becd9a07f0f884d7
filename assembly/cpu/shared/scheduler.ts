import { ENTRY_SLOTS, Mark, RETURN_ADDRESS, Stop, TRAIL_LENGTH } from '../protocol';
import { Template, Watched } from './buses';
import { beginSlice, now, Slice } from './clock';
import { control, marksAt, settings } from './state';

/** V8 swaps in optimised code only between calls, so no call may run for long. */
const LONGEST_SLICE: i64 = 0x40000;
/** In bus cycles. A prime, so that no loop keeps in step with it. */
const SAMPLE_PERIOD = 8191;

/** For each slot, the function table's index of a compiled region, or 0. */
export const ENTRIES = memory.data(ENTRY_SLOTS * 2, 16);
/** The location of each instruction on the trail. */
export const TRAIL = memory.data(TRAIL_LENGTH * 4, 16);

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
  if (isDefined(Held)) Held.resume();
}

export function templateStep(): void {
  Core.execute<Template>(Core.fetch<Template>());
}

export function templateLeave(): void {
  if (isDefined(Held)) Held.park();
  Core.save();
}

/** Goes from one compiled region to the next, until there is none or one that is out of date declines. */
@inline
function runCompiled(): void {
  for (let pc = Core.pc(); (marksAt(pc) & (Mark.Stop | Mark.Entry)) == Mark.Entry; pc = Core.pc()) {
    const location = Board.locate(pc);
    const region = <u32>load<u16>((location & (ENTRY_SLOTS - 1)) * 2, ENTRIES);
    const before = control.left + control.cut;
    if (region) call_indirect<void>(region, location - pc);
    if (control.left + control.cut == before || control.left <= 0) return;
  }
}

/** Runs at least one instruction. The slice is cut short at the next sample, and made whole again if that is not reached. */
@inline
function runInterpreted(): void {
  const before = control.left + control.cut;
  const beyond = max(control.left - settings.untilSample, 0);
  control.left -= beyond;
  const cut = (control.cut += beyond);
  settings.stintStart = Core.pc();
  if (settings.hasAccessHooks) interpretWatched();
  else interpret();
  settings.untilSample -= before - control.left - control.cut;
  if (control.cut != cut || control.left <= 0) return;
  control.left += beyond;
  control.cut -= beyond;
}

function extendTrail(): void {
  store<u32>(4 * (TRAIL_LENGTH - settings.trailLeft--), Board.locate(Core.pc()), TRAIL);
  beginSlice(1);
  if (settings.hasAccessHooks) interpretWatched();
  else interpret();
}

@inline
function mayGoOn(): bool {
  return control.left > 0 && !(marksAt(Core.pc()) & Mark.Stop);
}

/** Returns whether a sample is due. */
@inline
function runSlice(): bool {
  if (isDefined(Board.isContended)) {
    if (Board.isContended()) {
      interpretWatched();
      return false;
    }
  }
  if (settings.trailLeft) {
    extendTrail();
    return false;
  }
  do {
    const left = control.left;
    runCompiled();
    if (control.left != left && !mayGoOn()) return false;
    runInterpreted();
  } while (mayGoOn());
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
    beginSlice(<i32>min(min(settings.limit, control.nextEvent) - time, LONGEST_SLICE));
    if (isBusy) Core.attend();
    else if (Core.isIrregular()) Core.stepIrregular();
    else if (runSlice()) return Stop.Sample;
  }
}

@inline
export function hasReturned(): bool {
  return Core.pc() == RETURN_ADDRESS;
}
