// The latest lessons of self-play. Each keeps only its inputs that are not 0, as an index beside the top half of the `f32`.

import { INPUT_COUNT, inputs } from '../inputs';
import { maskOf } from '../layers';

const CAPACITY = 1 << 20;
const WORDS: u32 = 1 << 28;

@unmanaged
export class Lesson {
  /** Of all the words ever written. */
  start: u64;
  length: i32;
  /** What p1's chance to win is taken to have been. */
  value: f32;
}

const LESSONS = heap.alloc(CAPACITY * offsetof<Lesson>());
const ENTRIES = heap.alloc(2 * WORDS);
heap.alloc(2 * WORDS);

let written: u64 = 0;
/** Lessons are numbered from 0, and those before `oldest` have been written over. */
export let lessonCount = 0;
export let oldest = 0;

@inline export function lessonAt(number: i32): Lesson {
  return changetype<Lesson>(LESSONS + (number & (CAPACITY - 1)) * offsetof<Lesson>());
}
@inline function entryAt(word: u64): usize {
  return ENTRIES + 4 * ((<u32>word) & (WORDS - 1));
}

/** Moves the inputs into a new lesson, and returns its number. */
export function keepLesson(): i32 {
  if (lessonCount - oldest == CAPACITY) oldest++;
  const lesson = lessonAt(lessonCount);
  lesson.start = written;
  for (let first = 0; first < INPUT_COUNT; first += 64) {
    for (let rest = maskOf(inputs.from(first), 64); rest; rest &= rest - 1) {
      const index = first + <i32>ctz(rest);
      store<u32>(entryAt(written++), ((reinterpret<u32>(inputs.get(index)) + 0x8000) & 0xffff0000) | index);
      inputs.set(index, 0);
    }
  }
  lesson.length = <i32>(written - lesson.start);
  while (written - lessonAt(oldest).start > <u64>WORDS) oldest++;
  return lessonCount++;
}

export function setLessonValue(number: i32, value: f32): void {
  lessonAt(number).value = value;
}

/** Writes a lesson into the inputs, or with a mask of 0 takes it out again. */
export function layOut(lesson: Lesson, mask: u32): void {
  for (let word = lesson.start; word < lesson.start + lesson.length; word++) {
    const entry = load<u32>(entryAt(word));
    inputs.set(entry & 0xffff, reinterpret<f32>(entry & mask));
  }
}
