// Lists reach WASM a block at a time, whether they are all that the game can make or the caller's own.
import { BLOCK_CAPACITY, LIST_LENGTH, PREAMBLE_BYTE } from '../../../assembly/random/constants.ts';
import { WeightedList } from '../../../build/gen1.layout.ts';
import { checkList, checkObject, refuse } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import { checkBytes, checkLinkList, type Bytes } from '../../random/bytes.ts';
import type { AllLists } from '../../random/divider.ts';
import type { Gen1Core } from '../core.ts';

/** Lists one by one, or nine bytes each in one array. */
export type Lists = readonly Bytes[] | Uint8Array;
export type WeightedLists = AllLists;

export function packLists(lists: unknown): Uint8Array {
  if (lists instanceof Uint8Array) {
    return lists.length % LIST_LENGTH ? refuse('the length of lists', 'a multiple of 9', lists.length) : lists;
  }
  const given = checkList(lists, 'lists');
  const packed = new Uint8Array(given.length * LIST_LENGTH);
  for (const [index, list] of given.entries()) packed.set(checkLinkList(list, `lists[${index}]`), index * LIST_LENGTH);
  return packed;
}

/** Lists without weights are equally likely. */
export function weighLists(given: unknown): WeightedLists {
  const isBare = given instanceof Uint8Array || Array.isArray(given);
  const fields = isBare ? { lists: given, weights: undefined } : checkObject(given, 'lists');
  const lists = packLists(fields.lists);
  const count = lists.length / LIST_LENGTH;
  const weights = Uint8Array.from(checkBytes(fields.weights ?? new Uint8Array(count).fill(1), 'weights', count));
  return weights.some(Boolean) ? { lists, weights } : badInput('there is no list to play on');
}

/** Fills the module's block again and again, and yields how many lists it holds. */
export function* listBlocks({ wasm, memory }: Gen1Core, own?: WeightedLists): Generator<number> {
  if (!own) {
    for (let first = 0; first < PREAMBLE_BYTE; first++) yield wasm.findLists(first);
    return;
  }
  const { lists, weights } = own;
  const block = wasm.LIST_BLOCK.value;
  for (let index = 0; index < weights.length;) {
    let count = 0;
    for (; index < weights.length && count < BLOCK_CAPACITY; index++) {
      if (!weights[index]) continue;
      const at = block + WeightedList.SIZE * count++;
      for (let place = 0; place < LIST_LENGTH; place++) memory.setUint8(at + place, lists[index * LIST_LENGTH + place]);
      memory.setUint32(at + WeightedList.weight, weights[index], true);
    }
    yield count;
  }
}
