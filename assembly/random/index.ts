import { BUFFER_SIZE } from './constants';
import { DividerRandom } from './divider';
import { LinkStream } from './stream';

export { decodeList, decodeParty, encodeList, encodeParty, unpatchParty } from './cable';
export { findLists, LIST_BLOCK } from './lists';

export const BUFFERS = memory.data(3 * BUFFER_SIZE, 16);
export const DIVIDER = memory.data(offsetof<DividerRandom>(), 16);

const stream = changetype<LinkStream>(memory.data(offsetof<LinkStream>(), 16));

/** Writes `count` numbers of the stream of `list`, from the one at `place`. */
export function writeStream(list: usize, place: i32, out: usize, count: u32): void {
  stream.start(list);
  stream.jump(place);
  for (let at = out; at < out + count; at++) store<u8>(at, stream.next());
}

export function callRandom(): u32 {
  return changetype<DividerRandom>(DIVIDER).next();
}

export function makeList(out: usize): void {
  changetype<DividerRandom>(DIVIDER).makeList(out);
}

