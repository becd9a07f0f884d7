// The trainer's module: fits the network to lessons by AdamW. It is built by scripts/train, and is not shipped.

import { nextBelow, nextShare, seedChance } from '../chance';
import { Standing } from '../features';
import { INPUT_COUNT, inputs } from '../inputs';
import { WEIGHT_COUNT, readOptions, readPosition, readTraits, useWeights, values } from '../network';
import { higher, reserve } from '../row';
import { MENUS, PLACES } from '../shape';
import { Lesson, layOut, lessonAt, lessonCount, oldest } from './notebook';
import { TapedLayers, goBack, gradientOf, weightGradients, weights } from './tape';

export { keepLesson, setLessonValue } from './notebook';

const FIRST_WEIGHTS: f32 = 0.17;
/** The value's errors are far smaller than the prior's, and matter more. */
const VALUE_EMPHASIS: f32 = 8;
const MOMENTUM: f32 = 0.9;
const SQUARES_KEPT: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.02;
/** The weights that play are a running mean of those in training, which takes out the noise of the last batches. */
const MEAN_KEPT: f32 = 0.99;

const momenta = reserve(WEIGHT_COUNT);
const squares = reserve(WEIGHT_COUNT);
const means = reserve(WEIGHT_COUNT);

let batches = 0;
let valueLoss: f64 = 0;
let priorLoss: f64 = 0;

export function inputsAddress(): usize {
  return inputs.address;
}
export function inputCount(): i32 {
  return INPUT_COUNT;
}
export function meansAddress(): usize {
  return means.address;
}

/** Starts from the weights at `meansAddress`, with random ones in place of those that are 0. */
export function begin(seed: f64): void {
  seedChance(<u64>seed);
  for (let index = 0; index < WEIGHT_COUNT; index++)
    weights.set(index, means.get(index) ? means.get(index) : FIRST_WEIGHTS * (2 * nextShare() - 1));
  useWeights(weights);
}

function studyMenu(menu: i32): void {
  const scores = readOptions<TapedLayers>(menu),
    targets = inputs.targets(menu),
    count = inputs.rowCount(menu);
  let highest = f32.NEGATIVE_INFINITY,
    total: f32 = 0,
    targetTotal: f32 = 0;
  for (let row = 0; row < count; row++) highest = higher(highest, scores.get(row));
  for (let row = 0; row < count; row++) {
    scores.set(row, Mathf.exp(scores.get(row) - highest));
    total += scores.get(row);
    targetTotal += targets.get(row);
  }
  for (let row = 0; row < count; row++) {
    const prior = scores.get(row) / total,
      target = targets.get(row) / targetTotal;
    gradientOf(scores).set(row, prior - target);
    if (target > 0.01) priorLoss += target * Mathf.log(target / (prior + 1e-9));
  }
}

function study(lesson: Lesson): void {
  layOut(lesson, 0xffff0000);
  for (let place = 0; place < PLACES; place++)
    if (inputs.standing(place).get(Standing.Hp)) readTraits<TapedLayers>(place);
  const error: f32 = 1 / (1 + Mathf.exp(-readPosition<TapedLayers>())) - lesson.value;
  valueLoss += error * error;
  gradientOf(values()).set(0, VALUE_EMPHASIS * error);
  gradientOf(values()).set(1, -VALUE_EMPHASIS * error);
  for (let menu = 0; menu < MENUS; menu++) if (inputs.rowCount(menu)) studyMenu(menu);
  goBack();
  layOut(lesson, 0);
}

@inline function blend(old: v128, fresh: v128, kept: f32): v128 {
  return f32x4.add(f32x4.mul(old, f32x4.splat(kept)), f32x4.mul(fresh, f32x4.splat(1 - kept)));
}

function descend(rate: f32): void {
  const warmth: f32 = Mathf.sqrt(1 - Mathf.pow(SQUARES_KEPT, f32(++batches))),
    stride = f32x4.splat(rate * warmth),
    shrink = f32x4.splat(1 - rate * WEIGHT_DECAY),
    // Keeps sums that only ever shrink from becoming denormal, which is very slow.
    tiny = f32x4.splat(1e-12);
  for (let at = 0; at < WEIGHT_COUNT; at += 4) {
    const gradient = f32x4.add(weightGradients.lanes(at), tiny),
      momentum = blend(momenta.lanes(at), gradient, MOMENTUM),
      square = blend(squares.lanes(at), f32x4.mul(gradient, gradient), SQUARES_KEPT),
      change = f32x4.div(f32x4.mul(stride, momentum), f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-3))),
      weight = f32x4.sub(f32x4.mul(weights.lanes(at), shrink), change);
    momenta.setLanes(at, momentum);
    squares.setLanes(at, square);
    weights.setLanes(at, weight);
    means.setLanes(at, blend(means.lanes(at), weight, MEAN_KEPT));
  }
  weightGradients.clear(WEIGHT_COUNT);
}

/** One step on a batch drawn from the latest `window` lessons. */
export function learn(size: i32, window: i32, rate: f32): void {
  const reach = min(window, lessonCount - oldest);
  for (let n = 0; n < size; n++) study(lessonAt(lessonCount - 1 - nextBelow(reach)));
  descend(rate);
}

// Each is a sum since it was last taken.
export function takeValueLoss(): f64 {
  const loss = valueLoss;
  valueLoss = 0;
  return loss;
}
export function takePriorLoss(): f64 {
  const loss = priorLoss;
  priorLoss = 0;
  return loss;
}
