// The network's arithmetic. It is plain `f32` in a fixed order, so every machine gets the same bits.

import { Row } from './row';
import { WIDTH } from './shape';

@inline function nonZero(input: Row, at: i32): v128 {
  const zero = i32x4.splat(0);
  return i16x8.narrow_i32x4_s(i32x4.ne(input.lanes(at), zero), i32x4.ne(input.lanes(at + 4), zero));
}

/** A bit for each of up to 64 inputs that is not 0. Most are 0, and cost nothing more. */
@inline export function maskOf(input: Row, count: i32): u64 {
  let mask: u64 = 0;
  for (let at = 0; at < count; at += 16) {
    mask |= u64(i8x16.bitmask(i8x16.narrow_i16x8_s(nonZero(input, at), nonZero(input, at + 8)))) << u64(at);
  }
  return mask;
}

@inline function plus(sum: v128, weights: v128, x: v128): v128 {
  return f32x4.add(sum, f32x4.mul(weights, x));
}

function accumulate(out: Row, start: Row, weights: Row, input: Row, count: i32, floor: f32): void {
  let a = start.lanes(0),
    b = start.lanes(4),
    c = start.lanes(8),
    d = start.lanes(12),
    e = start.lanes(16),
    f = start.lanes(20),
    g = start.lanes(24),
    h = start.lanes(28);
  for (let first = 0; first < count; first += 64) {
    for (let rest = maskOf(input.from(first), min(count - first, 64)); rest; rest &= rest - 1) {
      const index = first + <i32>ctz(rest),
        x = input.splat(index),
        row = weights.from(index * WIDTH).address;
      a = plus(a, v128.load(row), x);
      b = plus(b, v128.load(row, 16), x);
      c = plus(c, v128.load(row, 32), x);
      d = plus(d, v128.load(row, 48), x);
      e = plus(e, v128.load(row, 64), x);
      f = plus(f, v128.load(row, 80), x);
      g = plus(g, v128.load(row, 96), x);
      h = plus(h, v128.load(row, 112), x);
    }
  }
  const least = f32x4.splat(floor);
  out.setLanes(0, f32x4.pmax(least, a));
  out.setLanes(4, f32x4.pmax(least, b));
  out.setLanes(8, f32x4.pmax(least, c));
  out.setLanes(12, f32x4.pmax(least, d));
  out.setLanes(16, f32x4.pmax(least, e));
  out.setLanes(20, f32x4.pmax(least, f));
  out.setLanes(24, f32x4.pmax(least, g));
  out.setLanes(28, f32x4.pmax(least, h));
}

@inline function sumOfLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function dot(a: Row, b: Row): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < WIDTH; at += 4) sum = plus(sum, a.lanes(at), b.lanes(at));
  return sumOfLanes(sum);
}

/** The steps of which the network is made. The trainer has a version that notes each, to go back over them. */
@unmanaged
export class Layers {
  /** `out = start + input × weights`, for a count of inputs that is a multiple of 16. */
  @inline linear(out: Row, start: Row, weights: Row, input: Row, count: i32): void {
    accumulate(out, start, weights, input, count, f32.MIN_SAFE_INTEGER);
  }
  /** The same, but never below 0. */
  @inline rectified(out: Row, start: Row, weights: Row, input: Row, count: i32): void {
    accumulate(out, start, weights, input, count, 0);
  }
  /** `out += input`. */
  @inline pool(out: Row, input: Row): void {
    for (let at = 0; at < WIDTH; at += 4) out.setLanes(at, f32x4.add(out.lanes(at), input.lanes(at)));
  }
  /** One number, `input · weights`. */
  @inline score(out: Row, weights: Row, input: Row): void {
    out.set(0, dot(weights, input));
  }
}
