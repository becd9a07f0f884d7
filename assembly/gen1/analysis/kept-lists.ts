// The game's lists, kept from the second time that they are asked for: one question does not pay for the 8 MB.
import { DISTINCT_LISTS, PREAMBLE_BYTE } from '../../random/constants';
import { findLists as makeLists, LIST_BLOCK, LIST_SIZE } from '../../random/lists';

@unmanaged
class Block {
  address: usize;
  count: u32;
}

const BLOCKS = memory.data(PREAMBLE_BYTE * offsetof<Block>(), 4);
let free = heap.alloc(DISTINCT_LISTS * LIST_SIZE);

/** Fills `LIST_BLOCK` with the lists whose first number is `first`, and returns how many there are. */
export function findLists(first: u32): u32 {
  const block = changetype<Block>(BLOCKS + first * offsetof<Block>());
  const size = block.count * LIST_SIZE;
  if (block.address) {
    memory.copy(LIST_BLOCK, block.address, size);
    return block.count;
  }
  block.count = makeLists(first);
  if (size) {
    memory.copy(free, LIST_BLOCK, size);
    block.address = free;
    free += size;
  }
  return block.count;
}
