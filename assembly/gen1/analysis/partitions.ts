// A way of reading a random byte sorts the 256 bytes into classes that decide the same thing.
import { read, Reading, REROLL } from '../draws';

/** One bit for each of the 256 bytes. */
@unmanaged
export class ByteSet {
  /** What the bytes decide. */
  value: u32;
  size: u32;

  @inline
  private get bits(): usize {
    return changetype<usize>(this) + offsetof<ByteSet>();
  }

  @inline
  copy(other: ByteSet): void {
    this.value = other.value;
    this.size = other.size;
    v128.store(this.bits, v128.load(other.bits));
    v128.store(this.bits, v128.load(other.bits, 16), 16);
  }

  add(byte: u32): void {
    const at = this.bits + (byte >> 3);
    store<u8>(at, (<u32>load<u8>(at)) | (1 << (byte & 7)));
    this.size++;
  }

  overlap(other: ByteSet): u32 {
    let size: u64 = 0;
    for (let at: usize = 0; at < 32; at += 8) size += popcnt(load<u64>(this.bits + at) & load<u64>(other.bits + at));
    return <u32>size;
  }

  /** Keeps the bytes that are in `other`, or those that are not. */
  narrow(other: ByteSet, inside: bool = true): void {
    this.size = inside ? this.overlap(other) : this.size - this.overlap(other);
    for (let at: usize = 0; at < 32; at += 8) {
      const bits = load<u64>(other.bits + at);
      store<u64>(this.bits + at, load<u64>(this.bits + at) & (inside ? bits : ~bits));
    }
  }
}

export const BYTE_SET_SIZE: u32 = <u32>offsetof<ByteSet>() + 32;

/** Followed by its classes. Class 0 is the bytes that are rerolled, and may be empty. */
@unmanaged
export class Partition {
  key: u32;
  /** The classes after the first. */
  ways: u32;

  @inline
  classAt(index: u32): ByteSet {
    return changetype<ByteSet>(changetype<usize>(this) + offsetof<Partition>() + index * BYTE_SET_SIZE);
  }
}

const LARGEST_PARTITION: u32 = <u32>offsetof<Partition>() + 257 * BYTE_SET_SIZE;
const SLOT_BITS: u32 = 12;
const ROOM: u32 = 1 << 20;
const SLOTS = memory.data(4 << SLOT_BITS, 4);
const ARENA = heap.alloc(ROOM);

let used: u32 = 0;

/** Valid until the next call. */
@inline
export function partitionOf(reading: Reading, given: u32): Partition {
  const key = (given << 3) | reading;
  const slot = SLOTS + 4 * ((key * 0x9e3779b1) >> (32 - SLOT_BITS));
  const known = load<Partition>(slot);
  return changetype<usize>(known) && known.key == key ? known : partitionInto(slot, key);
}

function partitionInto(slot: usize, key: u32): Partition {
  if (used + LARGEST_PARTITION > ROOM) {
    memory.fill(SLOTS, 0, 4 << SLOT_BITS);
    used = 0;
  }
  const partition = changetype<Partition>(ARENA + used);
  partition.key = key;
  partition.ways = 0;
  openClass(partition.classAt(0), REROLL);
  for (let byte: u32 = 0; byte < 256; byte++) {
    const value = read(key & 7, key >> 3, byte);
    let index: u32 = 0;
    while (index <= partition.ways && partition.classAt(index).value != value) index++;
    if (index > partition.ways) openClass(partition.classAt(++partition.ways), value);
    partition.classAt(index).add(byte);
  }
  used = <u32>(changetype<usize>(partition.classAt(partition.ways + 1)) - ARENA);
  store<Partition>(slot, partition);
  return partition;
}

function openClass(bytes: ByteSet, value: u32): void {
  memory.fill(changetype<usize>(bytes), 0, BYTE_SET_SIZE);
  bytes.value = value;
}
