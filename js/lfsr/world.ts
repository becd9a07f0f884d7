import { checkInteger, checkList, checkObject, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { checkFits, checkSteps, type Count, type Whole, type Word } from './numbers.ts';
import { Register } from './register.ts';

export interface Field {
  /** The state's bits that make the field, the most significant first: `[5, 4, 3]`, or one bit alone. */
  bits: number | readonly number[];
  /** What each number that the bits can make stands for. Without it the field is that number. */
  values?: readonly unknown[];
}

export type Fields = Record<string, Field>;

export type Decoded<F extends Fields> = {
  -readonly [K in keyof F]: F[K] extends { values: readonly (infer V)[] } ? V : number;
};

export type Place<F extends Fields, W extends Word = Word> = Decoded<F> & {
  /** Steps from the start. It is negative behind the start, and does not wrap round. */
  index: Count;
  state: W;
};

export interface WalkOptions {
  /** The index of the first place. Defaults to 0. */
  from?: Count;
  /** Steps from each place to the next; negative goes backwards. Defaults to 1. */
  stride?: Count;
  /** Defaults to one lap: the walk ends when it would come to a place a second time. */
  count?: number;
}

interface Reader {
  name: string;
  bits: bigint[];
  values?: unknown[];
}

const WIDEST_FIELD = 32;

function checkField(name: string, field: unknown, width: number): Reader {
  if (name === 'index' || name === 'state') refuse("a field's name", 'other than "index" and "state"', name);
  const { bits, values } = checkObject(field, `field ${name}`, ['bits', 'values']);
  const positions = checkList(typeof bits === 'number' ? [bits] : bits, `${name}.bits`, 1, WIDEST_FIELD);
  if (new Set(positions).size < positions.length) throw new CartwrightError('argument', `${name}.bits repeats a bit`);
  const count = 2 ** positions.length;
  return {
    name,
    bits: positions.map((bit) => BigInt(checkInteger(bit, `a bit of ${name}`, 0, width - 1))),
    values: values === undefined ? undefined : [...checkList(values, `${name}.values`, count, count)],
  };
}

function asIndex(index: bigint): Count {
  return Number.isSafeInteger(Number(index)) ? Number(index) : index;
}

/** A row of places, one for each state of a register, each described by bit fields of its state. */
export class World<F extends Fields, W extends Word = Word> {
  readonly #start: Register<W>;
  readonly #readers: Reader[];

  /** Place 0 is the register's present state. The register itself is not moved. */
  constructor(register: Register<W>, fields: F) {
    if (!(register instanceof Register)) refuse('register', 'a register', register);
    this.#start = register.clone();
    this.#readers = Object.entries(checkObject(fields, 'fields')).map(([name, field]) =>
      checkField(name, field, register.width),
    );
  }

  /** How many places there are before the world repeats. */
  get size(): Count {
    return this.#start.period;
  }

  decode(state: Whole): Decoded<F> {
    const word = checkFits(state, 'state', this.#start.width);
    const entries = this.#readers.map(({ name, bits, values }) => {
      const number = bits.reduce((high, bit) => high * 2 + Number((word >> bit) & 1n), 0);
      return [name, values ? values[number] : number];
    });
    return Object.fromEntries(entries) as Decoded<F>;
  }

  at(index: Count): Place<F, W> {
    const state = this.#start.peek(checkSteps(index, 'index'));
    return { index, state, ...this.decode(state) };
  }

  /** The first place forwards of the start that has this state, or null. */
  indexOf(state: Whole): Count | null {
    return this.#start.distanceTo(state);
  }

  walk(options: WalkOptions = {}): Generator<Place<F, W>> {
    const { from = 0, stride = 1, count } = checkObject(options, 'options', ['from', 'stride', 'count']);
    const limit = count === undefined ? undefined : checkInteger(count, 'count', 0);
    return this.#walk(checkSteps(from, 'from'), checkSteps(stride, 'stride'), limit);
  }

  *#walk(from: bigint, stride: bigint, count: number | undefined): Generator<Place<F, W>> {
    const cursor = this.#start.clone();
    const leadIn = cursor.leadIn;
    let lapStart: W | undefined;
    for (let index = from, taken = 0; taken !== count; index += stride, taken++) {
      const state = cursor.jump(taken ? stride : from);
      if (count === undefined && state === lapStart) return;
      if (!leadIn || !stride || index >= leadIn) lapStart ??= state;
      yield { index: asIndex(index), state, ...this.decode(state) };
    }
  }
}
