// Adds up the probabilities of equal states. A state is kept as the words in which it differs from a base state,
// which are few, so comparing is exact and a large state costs no more room than a small one.
import { GOLDEN_GAMMA } from '../random/generator';
import { MOST_OUTCOMES } from './limits';

/** Followed by its changes, each a byte offset and the 32-bit word there. */
@unmanaged
export class MergedOutcome {
  weight: f64;
  hash: u32;
  changes: u32;
}

const HEADER_SIZE = offsetof<MergedOutcome>();
const CHANGE_SIZE: u32 = 8;
const ROOM: usize = 24 << 20;
const FEWEST_SLOTS: u32 = 256;
const MOST_SLOTS: u32 = 1 << 19;

// The system gives these pages only when they are first touched.
const SLOTS = heap.alloc(4 * MOST_SLOTS);
const ARENA = heap.alloc(ROOM);

let end = ARENA;
let count: u32 = 0;
let slotMask: u32 = 0;
let isFull = false;

export function clearOutcomes(): void {
  end = ARENA;
  count = 0;
  isFull = false;
  resize(FEWEST_SLOTS);
}

export function outcomesStart(): usize {
  return ARENA;
}

export function outcomesEnd(): usize {
  return end;
}

/** Whether an outcome has been lost to the limit. */
@inline
export function isOutOfRoom(): bool {
  return isFull;
}

/** `size` is a multiple of 4. The base must be the same for all the outcomes since `clearOutcomes`. */
export function addOutcome(state: usize, base: usize, size: u32, weight: f64): void {
  if (end + HEADER_SIZE + 2 * size > ARENA + ROOM) {
    isFull = true;
    return;
  }
  const outcome = changetype<MergedOutcome>(end);
  describe(outcome, state, base, size);
  const slot = slotOf(outcome);
  const known = load<usize>(slot);
  if (known) {
    changetype<MergedOutcome>(known).weight += weight;
  } else if (count == MOST_OUTCOMES) {
    isFull = true;
  } else {
    outcome.weight = weight;
    store<usize>(slot, end);
    end = endOf(outcome);
    if (++count > slotMask >> 2 && slotMask + 1 < MOST_SLOTS) resize(2 * (slotMask + 1));
  }
}

@inline
function describe(outcome: MergedOutcome, state: usize, base: usize, size: u32): void {
  const first = changetype<usize>(outcome) + HEADER_SIZE;
  let next = first;
  let hash: u64 = 0;
  for (let block: u32 = 0; block < size; block += 16) {
    let differing = i32x4.bitmask(i32x4.ne(v128.load(state + block), v128.load(base + block)));
    for (; differing; differing &= differing - 1) {
      const offset = block + 4 * ctz(differing);
      if (offset >= size) break;
      const change = (<u64>offset) | ((<u64>load<u32>(state + offset)) << 32);
      store<u64>(next, change);
      next += CHANGE_SIZE;
      hash = (rotl(hash, 29) ^ change) * GOLDEN_GAMMA;
    }
  }
  outcome.hash = <u32>(((hash ^ (hash >> 32)) * GOLDEN_GAMMA) >> 32);
  outcome.changes = <u32>(next - first) / CHANGE_SIZE;
}

/** The slot that holds an equal outcome, or else the empty one where this belongs. */
@inline
function slotOf(outcome: MergedOutcome): usize {
  let index = outcome.hash & slotMask;
  let known = load<usize>(SLOTS + 4 * index);
  while (known && !areEqual(changetype<MergedOutcome>(known), outcome)) {
    index = (index + 1) & slotMask;
    known = load<usize>(SLOTS + 4 * index);
  }
  return SLOTS + 4 * index;
}

@inline
function areEqual(a: MergedOutcome, b: MergedOutcome): bool {
  if (a.hash != b.hash || a.changes != b.changes) return false;
  let difference: u64 = 0;
  for (let at = HEADER_SIZE, last = HEADER_SIZE + a.changes * CHANGE_SIZE; at < last; at += CHANGE_SIZE) {
    difference |= load<u64>(changetype<usize>(a) + at) ^ load<u64>(changetype<usize>(b) + at);
  }
  return difference == 0;
}

@inline
function endOf(outcome: MergedOutcome): usize {
  return changetype<usize>(outcome) + HEADER_SIZE + outcome.changes * CHANGE_SIZE;
}

function resize(slots: u32): void {
  memory.fill(SLOTS, 0, 4 * slots);
  slotMask = slots - 1;
  for (let at = ARENA; at < end; at = endOf(changetype<MergedOutcome>(at))) {
    store<usize>(slotOf(changetype<MergedOutcome>(at)), at);
  }
}
