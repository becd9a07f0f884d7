// Adds up the probabilities of equal states. A state is kept as the words in which it differs from the first one,
// which are few, so comparing is exact and a large state costs no more room than a small one.
import { GOLDEN_GAMMA } from '../random/generator';
import { MOST_OUTCOMES } from './limits';

/** Followed by its changes, each a byte offset and the 32-bit word there, and then by its tail. */
@unmanaged
export class MergedOutcome {
  weight: f64;
  hash: u32;
  changes: u16;
  /** In bytes. */
  tailSize: u16;

  @inline
  get firstChange(): usize {
    return changetype<usize>(this) + HEADER_SIZE;
  }

  /** Room for the caller's own sums, which start at zero. */
  @inline
  get tail(): usize {
    return this.firstChange + <u32>this.changes * CHANGE_SIZE;
  }

  @inline
  get next(): MergedOutcome {
    return changetype<MergedOutcome>(this.tail + <u32>this.tailSize);
  }
}

const HEADER_SIZE: u32 = 16;
const CHANGE_SIZE: u32 = 8;
/** Up to this size all the words are kept, since loops of one length are quicker than shorter ones that vary. */
const SMALL_STATE: u32 = 24;
const LARGEST_OUTCOME: u32 = 1 << 14;
const FEWEST_SLOTS: u32 = 256;
const MOST_SLOTS: u32 = 1 << 19;

@lazy let isFull = false;

/** Whether any table has lost an outcome to its limit. */
@inline
export function isOutOfRoom(): bool {
  return isFull;
}

export function noteOverflow(): void {
  isFull = true;
}

export function forgetOverflow(): void {
  isFull = false;
}

/** The first state in full, followed by the outcomes in the order in which they came. */
@unmanaged
export class Outcomes {
  base: usize;
  end: MergedOutcome;
  count: u32;
  /** Of a state. */
  size: u32;
  private tailSize: u32;
  private limit: usize;
  private slots: usize;
  private slotMask: u32;

  /** The system gives the pages only when they are first touched. */
  static withRoom(megabytes: u32): Outcomes {
    const table = changetype<Outcomes>(heap.alloc(offsetof<Outcomes>()));
    table.slots = heap.alloc(4 * MOST_SLOTS);
    table.base = heap.alloc(megabytes << 20);
    table.limit = table.base + (megabytes << 20) - LARGEST_OUTCOME;
    return table;
  }

  @inline
  get first(): MergedOutcome {
    return changetype<MergedOutcome>(this.base + this.size);
  }

  /** Both sizes are multiples of 8. */
  clear(size: u32, tailSize: u32 = 0): void {
    this.size = size;
    this.tailSize = tailSize;
    this.end = this.first;
    this.count = 0;
    this.resize(FEWEST_SLOTS);
  }

  /** Returns the outcome that the state counts as. */
  add(state: usize, weight: f64): MergedOutcome {
    const outcome = this.end;
    if (!this.count) memory.copy(this.base, state, this.size);
    describe(outcome, state, this.base, this.size);
    const slot = this.slotOf(outcome);
    const known = load<MergedOutcome>(slot);
    if (changetype<usize>(known)) {
      known.weight += weight;
      return known;
    }
    outcome.weight = weight;
    outcome.tailSize = <u16>this.tailSize;
    for (let at: u32 = 0; at < this.tailSize; at += 8) store<u64>(outcome.tail + at, 0);
    if (this.count == MOST_OUTCOMES || changetype<usize>(outcome.next) > this.limit) isFull = true;
    else this.keep(outcome, slot);
    return outcome;
  }

  private keep(outcome: MergedOutcome, slot: usize): void {
    store<MergedOutcome>(slot, outcome);
    this.end = outcome.next;
    const slots = this.slotMask + 1;
    if (++this.count > slots >> 2 && slots < MOST_SLOTS) this.resize(min(4 * slots, MOST_SLOTS));
  }

  /** Writes an outcome's whole state. */
  write(outcome: MergedOutcome, state: usize): void {
    memory.copy(state, this.base, this.size);
    for (let at = outcome.firstChange; at < outcome.tail; at += CHANGE_SIZE) {
      store<u32>(state + load<u32>(at), load<u32>(at, 4));
    }
  }

  /** The slot that holds an equal outcome, or else the empty one where this belongs. */
  @inline
  private slotOf(outcome: MergedOutcome): usize {
    let index = outcome.hash & this.slotMask;
    let known = load<usize>(this.slots + 4 * index);
    while (known && !areEqual(changetype<MergedOutcome>(known), outcome)) {
      index = (index + 1) & this.slotMask;
      known = load<usize>(this.slots + 4 * index);
    }
    return this.slots + 4 * index;
  }

  private resize(slots: u32): void {
    memory.fill(this.slots, 0, 4 * slots);
    this.slotMask = slots - 1;
    for (let outcome = this.first; outcome != this.end; outcome = outcome.next) {
      store<MergedOutcome>(this.slotOf(outcome), outcome);
    }
  }
}

export function outcomesStart(table: Outcomes): usize {
  return table.base;
}

export function outcomesEnd(table: Outcomes): usize {
  return changetype<usize>(table.end);
}

@inline
function describe(outcome: MergedOutcome, state: usize, base: usize, size: u32): void {
  let next = outcome.firstChange;
  let hash: u64 = 0;
  for (let block: u32 = 0; block < size; block += 64) {
    let words = (1 << min<u32>((size - block) >> 2, 16)) - 1;
    if (size > SMALL_STATE) words &= differingWords(state + block, base + block);
    for (; words; words &= words - 1) {
      const offset = block + 4 * ctz(words);
      const change = (<u64>offset) | ((<u64>load<u32>(state + offset)) << 32);
      store<u64>(next, change);
      next += CHANGE_SIZE;
      hash = (rotl(hash, 29) ^ change) * GOLDEN_GAMMA;
    }
  }
  outcome.hash = <u32>(((hash ^ (hash >> 32)) * GOLDEN_GAMMA) >> 32);
  outcome.changes = <u16>((next - outcome.firstChange) / CHANGE_SIZE);
}

/** A bit for each of the next 16 words. */
@inline
function differingWords(a: usize, b: usize): u32 {
  const low = i16x8.narrow_i32x4_s(equalWords(a, b), equalWords(a + 16, b + 16));
  const high = i16x8.narrow_i32x4_s(equalWords(a + 32, b + 32), equalWords(a + 48, b + 48));
  return ~i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

@inline
function equalWords(a: usize, b: usize): v128 {
  return i32x4.eq(v128.load(a), v128.load(b));
}

@inline
function areEqual(a: MergedOutcome, b: MergedOutcome): bool {
  if (a.hash != b.hash || a.changes != b.changes) return false;
  let difference: u64 = 0;
  for (let at: u32 = 0, last = <u32>a.changes * CHANGE_SIZE; at < last; at += CHANGE_SIZE) {
    difference |= load<u64>(a.firstChange + at) ^ load<u64>(b.firstChange + at);
  }
  return difference == 0;
}
