import { Row, reserve } from './row';

/** An entry starts with its key, and is a whole number of vectors. */
const KEY_SIZE = 4;

/** Keeps answers that depend on nothing but their key, so that having one or not never changes a result. */
@unmanaged
export class Cache {
  private entries: Row;
  private mask: i32;
  private size: i32;

  /** `count` is a power of two, and `size` counts the `f32` in an answer. */
  static of(count: i32, size: i32): Cache {
    const cache = changetype<Cache>(reserve(4));
    cache.entries = reserve(count * (KEY_SIZE + size));
    cache.mask = count - 1;
    cache.size = KEY_SIZE + size;
    return cache;
  }

  /** Where the answer is, or is to go. */
  @inline entry(key: u64): Row {
    return this.entries.from((i32(key >> 40) & this.mask) * this.size + KEY_SIZE);
  }
  @inline has(key: u64): bool {
    return load<u64>(this.entry(key).from(-KEY_SIZE).address) == key;
  }
  /** Empties the entry for a key. Call `keep` once it is filled in, which a content's callback may prevent. */
  open(key: u64): Row {
    this.entry(key).from(-KEY_SIZE).clear(this.size);
    return this.entry(key);
  }
  @inline keep(key: u64): void {
    store<u64>(this.entry(key).from(-KEY_SIZE).address, key);
  }
}

/** Stirs one more value into a key. */
@inline export function stir(key: u64, value: u64): u64 {
  const product = (key ^ value) * 0x9e3779b97f4a7c15;
  return product ^ (product >> 29);
}
