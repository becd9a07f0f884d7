/** An array of u64 at a fixed address. */
@final @unmanaged
export class Words {
  @inline @operator('[]')
  get(index: u32): u64 {
    return load<u64>(changetype<usize>(this) + (index << 3));
  }

  @inline @operator('[]=')
  set(index: u32, value: u64): void {
    store<u64>(changetype<usize>(this) + (index << 3), value);
  }
}

/** Room for one job's input, table or result. Every job gets the same address. */
export function scratch(bytes: u32): usize {
  const start = (__heap_base + 63) & ~63;
  const missing = <i32>((start + bytes + 0xffff) >> 16) - memory.size();
  if (missing > 0) memory.grow(missing);
  return start;
}

export function zeroedWords(count: u32): Words {
  const start = scratch(count << 3);
  memory.fill(start, 0, count << 3);
  return changetype<Words>(start);
}
