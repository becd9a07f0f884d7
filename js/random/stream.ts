import { LIST_LENGTH, STREAM_PERIOD } from '../../assembly/random/constants.ts';
import { checkInteger } from '../core/check.ts';
import { checkLinkList, type Bytes } from './bytes.ts';
import type { Core } from './core.ts';

const MOST_TAKEN = 2 ** 30;

/** The numbers that `BattleRandom` returns in a link battle. */
export class LinkStream {
  /** One whole period, so that any place is a look-up. */
  readonly #period: Uint8Array;
  #count = 0;
  #index = 0;

  /** @internal */
  constructor(core: Core, list: Bytes) {
    const [input, output] = core.buffers;
    core.bytes.set(checkLinkList(list, 'list'), input);
    core.wasm.writeStream(input, output);
    this.#period = core.read(output, STREAM_PERIOD);
  }

  /** The nine numbers that the stream started with. */
  get list(): number[] {
    return [...this.#period.subarray(0, LIST_LENGTH)];
  }

  /** How many numbers have been drawn: a record's `rn`. */
  get count(): number {
    return this.#count;
  }

  next(): number {
    const value = this.#period[this.#index];
    this.#count++;
    if (++this.#index === STREAM_PERIOD) this.#index = 0;
    return value;
  }

  /** The number that follows `ahead` more draws, without drawing any. */
  peek(ahead = 0): number {
    return this.#period[(this.#index + (checkInteger(ahead, 'ahead', 0) % STREAM_PERIOD)) % STREAM_PERIOD];
  }

  /** Skips numbers, or goes back if `draws` is negative. Any distance takes the same time. */
  jump(draws: number): this {
    this.#count += checkInteger(draws, 'draws', -this.#count, Number.MAX_SAFE_INTEGER - this.#count);
    this.#index = this.#count % STREAM_PERIOD;
    return this;
  }

  /** Draws the next `count` numbers at once. */
  take(count: number): Uint8Array {
    const numbers = new Uint8Array(checkInteger(count, 'count', 0, MOST_TAKEN));
    const head = this.#period.subarray(this.#index, this.#index + count);
    numbers.set(head);
    numbers.set(this.#period.subarray(0, Math.min(this.#index, count - head.length)), head.length);
    for (let filled = STREAM_PERIOD; filled < count; filled *= 2) numbers.copyWithin(filled, 0, filled);
    this.jump(count);
    return numbers;
  }
}
