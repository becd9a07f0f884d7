import {
  BUFFER_SIZE,
  LIST_BLOCK_LENGTH,
  PARTY_BLOCK_LENGTH,
  PARTY_DATA_LENGTH,
  PATCH_LIST_LENGTH,
  PREAMBLE_BYTE,
  SENT_LIST_LENGTH,
} from '../../assembly/random/constants.ts';
import { checkInteger, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { checkBytes, type Bytes } from './bytes.ts';
import type { Core } from './core.ts';

export interface PartyBlocks<T extends Bytes = Uint8Array> {
  /** The preamble and the party, with 0xFF for each 0xFE among its Pokémon. */
  party: T;
  /** Where those bytes are. */
  patchList: T;
}

/** The blocks that two Game Boys exchange before a battle or a trade. */
export class Cable {
  readonly #core: Core;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
  }

  /** The preamble and the ten numbers. */
  encodeList(list: Bytes): Uint8Array {
    const { wasm, bytes, buffers } = this.#core;
    const [input, block] = buffers;
    checkBytes(list, 'list', SENT_LIST_LENGTH);
    list.forEach((value, index) => checkInteger(value, `list[${index}]`, 0, PREAMBLE_BYTE - 1));
    bytes.set(list, input);
    wasm.encodeList(input, block);
    return this.#core.read(block, LIST_BLOCK_LENGTH);
  }

  /**
   * The list as the other Game Boy reads it. It skips leading zeros with the preamble, so the result may be shifted and
   * have fewer than ten numbers; the game fills up with whatever follows the block in its memory.
   */
  decodeList(block: Bytes): number[] {
    const { wasm, bytes, buffers } = this.#core;
    const [input, list] = buffers;
    bytes.set(checkBytes(block, 'block', 0, BUFFER_SIZE), input);
    return [...this.#core.read(list, wasm.decodeList(input, block.length, list))];
  }

  /** `data` is the 415 bytes from the trainer's name to the last nickname, as in the game's memory. */
  encodeParty(data: Bytes): PartyBlocks {
    const { wasm, bytes, buffers } = this.#core;
    const [input, party, patchList] = buffers;
    bytes.set(checkBytes(data, 'data', PARTY_DATA_LENGTH), input);
    if (!wasm.encodeParty(input, party, patchList)) {
      throw new CartwrightError('limit', 'the party has more 0xFE bytes than the 188 that a patch list can hold');
    }
    return {
      party: this.#core.read(party, PARTY_BLOCK_LENGTH),
      patchList: this.#core.read(patchList, PATCH_LIST_LENGTH),
    };
  }

  /** The 415 bytes as the other Game Boy reads them: padding and no-data bytes dropped, and the patches undone. */
  decodeParty(blocks: PartyBlocks<Bytes>): Uint8Array {
    const { wasm, bytes, buffers } = this.#core;
    const [data, party, patchList] = buffers;
    checkObject(blocks, 'blocks', ['party', 'patchList']);
    bytes.set(checkBytes(blocks.party, 'party', 0, BUFFER_SIZE), party);
    bytes.set(checkBytes(blocks.patchList, 'patchList', 0, BUFFER_SIZE), patchList);
    const length = wasm.decodeParty(party, blocks.party.length, data);
    if (length < PARTY_DATA_LENGTH) {
      throw new CartwrightError('input', `the party block ends after ${length} of its ${PARTY_DATA_LENGTH} data bytes`);
    }
    if (!wasm.unpatchParty(patchList, blocks.patchList.length, data)) {
      throw new CartwrightError('input', 'the patch list lacks one of its two terminators, or points past the party');
    }
    return this.#core.read(data, PARTY_DATA_LENGTH);
  }
}
