// The tree. A node stands for all positions that are alike, and holds no state: each iteration plays down from the root
// with fresh luck, so chance needs no nodes of its own.

import { reserve } from './row';

/** Once it is full, search goes on in the tree as it stands. */
const TREE_SIZE = 60 << 20;
/** Enough for one expansion, and for all that the root may add later. */
const SPARE = 1 << 20;
const TREE = reserve(TREE_SIZE >> 2).address;

let used: usize = 0;

export function clearTree(): void {
  used = 0;
}

@inline export function hasRoom(): bool {
  return used < <usize>(TREE_SIZE - SPARE);
}

/** Zeroed. `size` is a multiple of 16. */
@inline export function allocate(size: usize): usize {
  const start = TREE + used;
  for (let at: usize = 0; at < size; at += 16) v128.store(start + at, i32x4.splat(0));
  used += size;
  return start;
}

/** Entries form a tree of their own, which branches on one bit of the key at each level. */
@unmanaged
export class Entry {
  key: u64;
  even: usize;
  odd: usize;
}
const ENTRY_SIZE = 32;

/** The place that holds the address of the entry with this key, or 0 if there is none. */
@inline export function linkTo(first: usize, key: u64): usize {
  let link = first;
  for (let bits = key; load<usize>(link) && load<Entry>(link).key != key; bits >>= 1)
    link = load<usize>(link) + offsetof<Entry>('even') + 4 * <usize>(bits & 1);
  return link;
}

/** Fills an empty link, if there is room. */
@inline export function addEntry(link: usize, key: u64): void {
  if (!hasRoom()) return;
  store<usize>(link, allocate(ENTRY_SIZE));
  load<Entry>(link).key = key;
}

@unmanaged
export class Node extends Entry {
  children: usize;
  /** The address of a bandit for each menu, from the node's second visit on. */
  bandits: usize;

  static create(): Node {
    return changetype<Node>(allocate(ENTRY_SIZE));
  }

  /** The child with this signature. If there is none, it returns null, and makes one for the next time. */
  @inline meet(signature: u64): Node {
    const link = linkTo(changetype<usize>(this) + offsetof<Node>('children'), signature),
      child = load<Node>(link);
    if (!child) addEntry(link, signature);
    return child;
  }
}
