import { BUFFER_SIZE } from './constants';
import { DividerRandom } from './divider';
import { findLists, listInBlock } from './lists';
import { numberAt } from './stream';

export { decodeList, decodeParty, encodeList, encodeParty, unpatchParty } from './cable';
export { findLists, LIST_BLOCK } from './lists';
export { writeStream } from './stream';

/** Names the module for the wrapper. */
export const random = true;

export const BUFFERS = memory.data(3 * BUFFER_SIZE, 16);
export const DIVIDER = memory.data(offsetof<DividerRandom>(), 16);

/** For each list that starts with `first`, adds its weight to the u32 count of its number at `place`. */
export function countNumbers(first: u32, place: u32, counts: usize): void {
  for (let index = findLists(first); index--;) {
    const count = counts + 4 * numberAt(changetype<usize>(listInBlock(index)), place);
    store<u32>(count, load<u32>(count) + listInBlock(index).weight);
  }
}

export function callRandom(): u32 {
  return changetype<DividerRandom>(DIVIDER).next();
}

export function makeList(out: usize): void {
  changetype<DividerRandom>(DIVIDER).makeList(out);
}
