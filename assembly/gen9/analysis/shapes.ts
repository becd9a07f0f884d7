// A shape gives the chance of each HP from the lowest up. Equal shapes are one, so a state holds only a shape's place, and
// what has been worked out for it is not worked out again.

import { Outcomes, noteOverflow } from '../../battle/outcomes';

/** Followed by its shares, which add up to 1. The first and the last are not 0. */
@unmanaged
export class Shape {
  length: i32;

  @inline address(index: i32): usize {
    return changetype<usize>(this) + 8 + 8 * index;
  }
  @inline share(index: i32): f64 {
    return load<f64>(this.address(index));
  }
}

/** Some values of HP, with their chance in all. */
@unmanaged
export class Spread {
  weight: f64;
  lowest: i32;
  shape: u32;
}

const ROOM = 16 << 20;
const LARGEST_SHAPE = 1 << 16;
/** Shares that differ by less than this part of themselves differ only by rounding. */
const ROUNDING = 1e-13;

export const SHAPES = heap.alloc(ROOM + LARGEST_SHAPE);
let used: u32 = 0;

// The shape at 0 is that of a certain HP, and is always there.
const CERTAIN_SIZE = 16;
openDraft(1);
addToDraft(0, 1);

enum Question {
  Likeness,
  Below,
  Above,
  Sum,
}

const ANSWERS = Outcomes.withRoom(10);
const QUESTION = memory.data(8, 8);

/** Its weight is 0 if the question is new. */
function answerTo(question: Question, about: u64): Spread {
  store<u64>(QUESTION, (about << 2) | question);
  return changetype<Spread>(ANSWERS.add(QUESTION, 0).tail);
}

@inline export function shapeAt(place: u32): Shape {
  return changetype<Shape>(SHAPES + place);
}

export function clearShapes(): void {
  ANSWERS.clear(8, offsetof<Spread>());
  used = CERTAIN_SIZE;
}

/** Starts a shape, with all its shares 0. */
export function openDraft(length: i32): void {
  shapeAt(used).length = length;
  memory.fill(shapeAt(used).address(0), 0, 8 * length);
}

@inline export function addToDraft(index: i32, share: f64): void {
  store<f64>(shapeAt(used).address(index), shapeAt(used).share(index) + share);
}

/** Adds a whole shape, from `index` on. */
export function layOnDraft(index: i32, place: u32, weight: f64): void {
  const shape = shapeAt(place);
  for (let at = 0; at < shape.length; at++) addToDraft(index + at, weight * shape.share(at));
}

/** Makes a spread of the draft's shares from `start` to before `end`, where index 0 stands for `lowest` HP. */
export function closeDraft(spread: Spread, lowest: i32, start: i32 = 0, end: i32 = shapeAt(used).length): void {
  const draft = shapeAt(used);
  while (start < end - 1 && !draft.share(start)) start++;
  while (start < end - 1 && !draft.share(end - 1)) end--;
  let weight: f64 = 0,
    moment: f64 = 0;
  for (let at = start; at < end; at++) moment += weight += draft.share(at);
  draft.length = end - start;
  for (let at = 0; at < draft.length; at++) store<f64>(draft.address(at), draft.share(start + at) / weight);
  spread.weight = weight;
  spread.lowest = lowest + start;
  spread.shape = draft.length > 1 ? keepDraft((moment / weight) * Math.PI + draft.share(0) * Math.E) : 0;
}

function keepDraft(likeness: f64): u32 {
  const draft = shapeAt(used),
    known = answerTo(Question.Likeness, reinterpret<u64>(likeness) >> 16);
  if (known.shape && areAlike(shapeAt(known.shape), draft)) return known.shape;
  if (used > <u32>ROOM) {
    noteOverflow();
    return 0;
  }
  known.shape = used;
  used += 8 + 8 * draft.length;
  return known.shape;
}

function areAlike(a: Shape, b: Shape): bool {
  if (a.length != b.length) return false;
  for (let at = 0; at < a.length; at++) if (abs(a.share(at) - b.share(at)) > ROUNDING * a.share(at)) return false;
  return true;
}

/** The first `count` shares of a shape, or with `isAbove` the others. Its `lowest` counts from the shape's. */
export function partOf(place: u32, count: i32, isAbove: bool): Spread {
  const part = answerTo(isAbove ? Question.Above : Question.Below, ((<u64>place) << 30) | count);
  if (part.weight) return part;
  const length = shapeAt(place).length;
  openDraft(length);
  layOnDraft(0, place, 1);
  closeDraft(part, 0, isAbove ? count : 0, isAbove ? length : count);
  return part;
}

/** The sum of two independent amounts. Its `lowest` is 0, unless a share is too small for a double. */
export function sumOf(first: u32, second: u32): Spread {
  const sum = answerTo(Question.Sum, ((<u64>first) << 30) | second),
    shape = shapeAt(second);
  if (sum.weight) return sum;
  openDraft(shapeAt(first).length + shape.length - 1);
  for (let at = 0; at < shape.length; at++) if (shape.share(at)) layOnDraft(at, first, shape.share(at));
  closeDraft(sum, 0);
  return sum;
}
