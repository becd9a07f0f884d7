import { checkObject } from '../core/check.ts';
import { instantiate, type LoadOptions } from '../core/load.ts';
import type { Bytes } from './bytes.ts';
import { Cable } from './cable.ts';
import { Core, type RandomExports } from './core.ts';
import { allLists, callRandom, census, makeList } from './divider.ts';
import type { AllLists, DividerState, MadeList, RandomCall } from './divider.ts';
import { LinkStream } from './stream.ts';

export {
  DISTINCT_LISTS,
  DIVIDER_STATES,
  NO_DATA_BYTE,
  PREAMBLE_BYTE,
  STREAM_PERIOD,
} from '../../assembly/random/constants.ts';
export { CartwrightError, type ErrorCode } from '../core/errors.ts';
export type { PartyBlocks } from './cable.ts';
export { readParty, writeParty, type Party, type PartyMember } from './party.ts';
export type { AllLists, Bytes, Cable, DividerState, LinkStream, MadeList, RandomCall };

/** The random numbers of Pokémon Red and Blue. */
class Random {
  readonly #core: Core;
  readonly cable: Cable;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
    this.cable = new Cable(core);
  }

  /** `BattleRandom` in a link battle, on a list of nine or ten bytes. */
  stream(list: Bytes): LinkStream {
    return new LinkStream(this.#core, list);
  }

  /** One call of the divider-based `Random`, from its first instruction. */
  call(state: DividerState): RandomCall {
    return callRandom(this.#core, state);
  }

  /** The list that the Cable Club makes, from its loop's first call to `Random`. */
  makeList(state: DividerState): MadeList {
    return makeList(this.#core, state);
  }

  /** Every list that the game can make, in order of first number. */
  allLists(): AllLists {
    return allLists(this.#core);
  }

  /** For each byte, how many divider states make it the number that follows `place` draws. */
  census(place: number): number[] {
    return census(this.#core, place);
  }
}
export type { Random };

export async function createRandom(options: LoadOptions = {}): Promise<Random> {
  checkObject(options, 'options', ['wasm']);
  const source = options.wasm ?? new URL('../../build/random.wasm', import.meta.url);
  return new Random(new Core(await instantiate<RandomExports>('random', source)));
}
