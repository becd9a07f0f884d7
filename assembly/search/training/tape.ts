// Notes each step of the network, so that the gradient can be had by going back over them.

import { Layers, dot, maskOf } from '../layers';
import { OUTPUT_COUNT, WEIGHT_COUNT, outputs } from '../network';
import { Row, reserve } from '../row';
import { WIDTH } from '../shape';

export const weights = reserve(WEIGHT_COUNT);
export const weightGradients = reserve(WEIGHT_COUNT);
const outputGradients = reserve(OUTPUT_COUNT);

@inline function isOutput(row: Row): bool {
  return row.address - outputs.address < <usize>(4 * OUTPUT_COUNT);
}

/** Of weights or outputs. */
@inline export function gradientOf(row: Row): Row {
  const shift = isOutput(row) ? outputGradients.address - outputs.address : weightGradients.address - weights.address;
  return changetype<Row>(row.address + shift);
}

enum Kind {
  Linear,
  Rectified,
  Pool,
  Score,
}

@unmanaged
class Step {
  kind: Kind;
  out: Row;
  start: Row;
  weights: Row;
  input: Row;
  count: i32;
}

const STEPS = memory.data(2048 * offsetof<Step>());
let end = STEPS;

function note(kind: Kind, out: Row, start: Row, table: Row, input: Row, count: i32): void {
  const step = changetype<Step>(end);
  step.kind = kind;
  step.out = out;
  step.start = start;
  step.weights = table;
  step.input = input;
  step.count = count;
  end += offsetof<Step>();
  gradientOf(out).clear(kind == Kind.Score ? 0 : WIDTH);
}

@unmanaged
export class TapedLayers {
  linear(out: Row, start: Row, table: Row, input: Row, count: i32): void {
    changetype<Layers>(0).linear(out, start, table, input, count);
    note(Kind.Linear, out, start, table, input, count);
  }
  rectified(out: Row, start: Row, table: Row, input: Row, count: i32): void {
    changetype<Layers>(0).rectified(out, start, table, input, count);
    note(Kind.Rectified, out, start, table, input, count);
  }
  pool(out: Row, input: Row): void {
    changetype<Layers>(0).pool(out, input);
    note(Kind.Pool, out, out, out, input, WIDTH);
  }
  score(out: Row, table: Row, input: Row): void {
    changetype<Layers>(0).score(out, table, input);
    note(Kind.Score, out, out, table, input, WIDTH);
  }
}

@inline function addScaled(sum: Row, row: Row, scale: v128): void {
  addEight(sum, row, scale, 0);
  addEight(sum, row, scale, 8);
  addEight(sum, row, scale, 16);
  addEight(sum, row, scale, 24);
}
@inline function addEight(sum: Row, row: Row, scale: v128, at: i32): void {
  sum.setLanes(at, f32x4.add(sum.lanes(at), f32x4.mul(row.lanes(at), scale)));
  sum.setLanes(at + 4, f32x4.add(sum.lanes(at + 4), f32x4.mul(row.lanes(at + 4), scale)));
}

/** An input of 0 needs no gradient: it is a feature, or a unit that is switched off. */
function goBackOverLayer(step: Step, gradient: Row): void {
  const tableGradient = gradientOf(step.weights),
    passesOn = isOutput(step.input);
  for (let at = 0; step.kind == Kind.Rectified && at < WIDTH; at += 4)
    gradient.setLanes(at, v128.and(gradient.lanes(at), f32x4.gt(step.out.lanes(at), f32x4.splat(0))));
  addScaled(gradientOf(step.start), gradient, f32x4.splat(1));
  for (let first = 0; first < step.count; first += 64) {
    for (let rest = maskOf(step.input.from(first), min(step.count - first, 64)); rest; rest &= rest - 1) {
      const index = first + <i32>ctz(rest);
      addScaled(tableGradient.from(index * WIDTH), gradient, step.input.splat(index));
      if (passesOn) gradientOf(step.input).add(index, dot(step.weights.from(index * WIDTH), gradient));
    }
  }
}

/** Adds to `weightGradients`, given the gradient of every score, and clears the tape. */
export function goBack(): void {
  while (end > STEPS) {
    const step = changetype<Step>((end -= offsetof<Step>())),
      gradient = gradientOf(step.out);
    if (step.kind == Kind.Pool) addScaled(gradientOf(step.input), gradient, f32x4.splat(1));
    else if (step.kind != Kind.Score) goBackOverLayer(step, gradient);
    else {
      addScaled(gradientOf(step.weights), step.input, gradient.splat(0));
      addScaled(gradientOf(step.input), step.weights, gradient.splat(0));
    }
  }
}
