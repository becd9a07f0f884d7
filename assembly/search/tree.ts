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

@unmanaged
export class Node {
  signature: u64;
  /** A node's children form a tree of their own, which branches on one bit of the signature at each level. */
  firstChild: usize;
  evenSibling: usize;
  oddSibling: usize;
  /** The address of a bandit for each menu, from the node's second visit on. */
  bandits: usize;

  static create(): Node {
    return changetype<Node>(allocate(32));
  }

  /** The address of the child with this signature. If there is none, it returns 0, and makes one for the next time. */
  @inline meet(signature: u64): usize {
    let link = changetype<usize>(this) + offsetof<Node>('firstChild');
    for (let bits = signature; load<usize>(link); bits >>= 1) {
      const child = load<usize>(link);
      if (changetype<Node>(child).signature == signature) return child;
      link = child + offsetof<Node>('evenSibling') + 4 * <usize>(bits & 1);
    }
    if (!hasRoom()) return 0;
    const child = Node.create();
    child.signature = signature;
    store<Node>(link, child);
    return 0;
  }
}
