// Calls one routine for each combination of inputs, every time from the same state.
import { Stop, SWEEP_PLACES, SWEEP_ROWS } from '../protocol';
import { keepBaseline, restoreBaseline } from './baseline';
import { now } from './clock';
import { readPlace, writePlace } from './places';
import { advance, hasReturned } from './scheduler';
import { control, settings } from './state';

@unmanaged
class SweptInput {
  place: u32;
  first: u32;
  last: u32;
  step: u32;
  value: u32;
}

@unmanaged
class Sweep {
  start: i64;
  inputs: u32;
  outputs: u32;
  unemulated: u32;
  rows: u32;
  hasHooks: bool;
  isInCall: bool;
  isDone: bool;
}

const sweep = changetype<Sweep>(memory.data(offsetof<Sweep>(), 8));
const INPUTS = memory.data(SWEEP_PLACES * offsetof<SweptInput>(), 4);
const OUTPUTS = memory.data(SWEEP_PLACES * 4, 4);
/** Columns of u32: the `Stop`, the cycles, each input, each output. */
export const COLUMNS = memory.data((2 + 2 * SWEEP_PLACES) * SWEEP_ROWS * 4, 16);

@inline
function inputAt(index: u32): SweptInput {
  return changetype<SweptInput>(INPUTS + index * offsetof<SweptInput>());
}

@inline
function record(column: u32, value: u32): void {
  store<u32>((column * SWEEP_ROWS + sweep.rows) * 4, value, COLUMNS);
}

/** Starts from the present state, which is at the routine's first instruction. */
export function beginSweep(maxCycles: u32, hasHooks: bool): void {
  memory.fill(changetype<usize>(sweep), 0, offsetof<Sweep>());
  sweep.start = now();
  sweep.hasHooks = hasHooks;
  settings.limit = sweep.start + maxCycles;
  keepBaseline();
}

/** `last` is a whole number of steps after `first`. */
export function addSweepInput(place: u32, first: u32, last: u32, step: u32): void {
  const input = inputAt(sweep.inputs++);
  input.place = place;
  input.first = input.value = first;
  input.last = last;
  input.step = step;
}

export function addSweepOutput(place: u32): void {
  store<u32>(OUTPUTS + sweep.outputs++ * 4, place);
}

function beginCall(): void {
  for (let index: u32 = 0; index < sweep.inputs; index++) writePlace(inputAt(index).place, inputAt(index).value);
  sweep.isInCall = true;
}

function finishCall(stop: Stop): void {
  sweep.unemulated |= control.unemulated;
  record(0, stop);
  record(1, <u32>(now() - sweep.start));
  for (let index: u32 = 0; index < sweep.inputs; index++) record(2 + index, inputAt(index).value);
  for (let index: u32 = 0; index < sweep.outputs; index++) {
    record(2 + sweep.inputs + index, readPlace(load<u32>(OUTPUTS + index * 4)));
  }
  sweep.rows++;
  sweep.isInCall = false;
  restoreBaseline(sweep.hasHooks);
}

/** Counts like an odometer, the last input fastest. Returns false when it has gone all the way round. */
function nextInputs(): bool {
  for (let index = sweep.inputs; index; index--) {
    const input = inputAt(index - 1);
    if (input.value != input.last) {
      input.value += input.step;
      return true;
    }
    input.value = input.first;
  }
  return false;
}

/** Goes on until the wrapper is needed: for a hook, for a sample, or to take the rows. */
export function advanceSweep(): Stop {
  while (!sweep.isDone && sweep.rows < <u32>SWEEP_ROWS) {
    if (!sweep.isInCall) beginCall();
    let stop = advance();
    if (stop == Stop.Mark && hasReturned()) stop = Stop.Returned;
    if (stop == Stop.Mark || stop == Stop.Sample || stop == Stop.Pause) return stop;
    finishCall(stop);
    sweep.isDone = !nextInputs();
  }
  return Stop.Rows;
}

/** Empties the buffer, and returns how many rows it held. */
export function takeRows(): u32 {
  const rows = sweep.rows;
  sweep.rows = 0;
  return rows;
}

/** Returns the `Unemulated` bits of all the calls. */
export function sweptUnemulated(): u32 {
  return sweep.unemulated;
}
