// The CPU runs in slices, each up to the next device event. It counts a slice down and ticks nothing else.
import { Stop } from '../protocol';
import { Control, control, settings, STATE } from './state';

/** The running CPU's copy of `control.left`. Devices see only `control`, so it is parked there around a call to one. */
export class Slice {
  static left: i32 = 0;

  @inline
  static park(): void {
    control.left = Slice.left;
  }

  @inline
  static resume(): void {
    Slice.left = control.left;
  }

  /** Returns to the scheduler after this instruction. */
  @inline
  static end(): void {
    control.cut += Slice.left;
    Slice.left = 0;
  }
}

/** Cycles since power-on. During a bus access, the cycle on which it begins. */
@inline
export function now(): i64 {
  return control.sliceEnd - <i64>(control.cut + control.left);
}

/** The low bits of `now()`, for a running CPU that has `left` cycles of its slice left. */
@inline
export function cycleAt(left: i32): i32 {
  return load<i32>(STATE, offsetof<Control>('sliceEnd')) - control.cut - left;
}

@inline
export function beginSlice(cycles: i32): void {
  control.sliceEnd = now() + cycles;
  control.left = cycles;
  control.cut = 0;
}

/** `Slice.end`, for a device or a hook. */
@inline
export function endSlice(): void {
  control.cut += control.left;
  control.left = 0;
}

export function requestStop(reason: Stop): void {
  control.stop = reason;
  endSlice();
}

export function countFrame(): void {
  if (<i64>++control.frames == settings.lastFrame) requestStop(Stop.Frame);
}
