// What all four modules export.
import { Activity, Mark, Stop, TRAIL_LENGTH } from '../protocol';
import { BASELINE } from './baseline';
import { now, requestStop } from './clock';
import { ENTRIES, TRAIL } from './scheduler';
import { control, HEADER_SIZE, MARKS, MEMORY, settings, STATE } from './state';
import { COLUMNS } from './sweep';

export { checksum } from './checksum';
export { readPlace, writePlace } from './places';
export { advance, interpret, interpretWatched, templateEnter, templateLeave, templateStep } from './scheduler';
export { addSweepInput, addSweepOutput, advanceSweep, beginSweep, sweptUnemulated, takeRows } from './sweep';

export const stateAddress = STATE;
/** Room for a copy of the state, free outside a sweep. */
export const spareAddress = BASELINE;
export const memoryAddress = MEMORY;
export const marksAddress = MARKS;
export const entriesAddress = ENTRIES;
export const trailAddress = TRAIL;
export const columnsAddress = COLUMNS;

export function stateSize(): usize {
  return HEADER_SIZE + Board.memorySize();
}

/** Call this after writing a snapshot over the state. */
export function remap(): void {
  Board.remap();
}

export function cycles(): f64 {
  return <f64>now();
}

export function frames(): u32 {
  return control.frames;
}

export function unemulated(): u32 {
  return control.unemulated;
}

/** With `frames` at 0, no frame ends the run. */
export function beginRun(maxCycles: f64, frames: u32): void {
  settings.limit = now() + <i64>maxCycles;
  settings.lastFrame = frames ? <i64>(control.frames + frames) : -1;
  settings.untilSample = max(settings.untilSample, 1);
  control.unemulated = 0;
  control.stop = Stop.None;
}

export function activity(): Activity {
  if (control.served == Core.pc() + 1 || !Core.isBusy()) return Activity.Instruction;
  return Core.isAsleep() ? Activity.Sleep : Activity.Interrupt;
}

export function untilEvent(): f64 {
  return <f64>max<i64>(control.nextEvent - now(), 1);
}

export function stintStart(): u32 {
  return settings.stintStart;
}

export function beginTrail(): void {
  settings.trailLeft = TRAIL_LENGTH;
}

export function stop(): void {
  requestStop(Stop.Requested);
}

/** Hands control to the wrapper after this instruction, without ending the run. */
export function pause(): void {
  if (!control.stop) requestStop(Stop.Pause);
}

/** Lets the next instruction's mark be reported again. */
export function forgetArrival(): void {
  control.served = 0;
}

export function setAccessHooks(present: bool): void {
  settings.hasAccessHooks = present;
}

export function getRegister(register: u32): u32 {
  return Core.getRegister(register);
}

export function setRegister(register: u32, value: u32): void {
  Core.setRegister(register, value);
}

export function peek(address: u32): u32 {
  return Board.peek(address);
}

export function poke(address: u32, value: u32): void {
  Board.poke(address, value);
}

export function locate(address: u32): usize {
  return Board.locate(address);
}

export function canonical(address: u32, access: Mark): u32 {
  return Board.canonical(address, access);
}

/** Pushes a return address as the CPU's own call would, in no time. */
export function pushReturn(address: u32): void {
  Core.pushReturn(address);
}

/** Returns from a routine, in the time that the CPU's own return takes. */
export function popReturn(): void {
  Core.popReturn();
}
