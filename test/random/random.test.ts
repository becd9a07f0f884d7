import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, DISTINCT_LISTS, DIVIDER_STATES } from '../../js/random/index.ts';
import { cartwright } from '../cli.ts';
import measured from './fixtures/link-list.json';

const random = await createRandom();
const anyList = fc.uint8Array({ minLength: 9, maxLength: 10 });
const stateOf = ({ divider, hRandomAdd, hRandomSub, carry }) => ({ divider, hRandomAdd, hRandomSub, carry });

function plainStream(list, count) {
  const numbers = [...list].slice(0, 9);
  while (numbers.length < count) numbers.push((5 * numbers.at(-9) + 1) % 256);
  return numbers.slice(0, count);
}

describe('the link stream', () => {
  it('reads nine numbers, then five times each plus one', () => {
    const stream = random.stream([1, 2, 3, 4, 5, 6, 7, 8, 102, 77]);
    expect(Array.from({ length: 11 }, () => stream.next())).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 102, 6, 11]);
    expect(stream.count).toBe(11);
    expect(stream.peek(6)).toBe(255);
    expect(stream.list).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 102]);
  });

  it('peeks, jumps and takes as drawing would', () => {
    const property = fc.property(anyList, fc.nat(5000), fc.nat(5000), (list, skipped, taken) => {
      const numbers = plainStream(list, skipped + taken + 1);
      const stream = random.stream(list);
      expect(stream.peek(skipped)).toBe(numbers[skipped]);
      expect(stream.jump(skipped).take(taken).join()).toBe(numbers.slice(skipped, -1).join());
      expect(stream.next()).toBe(numbers.at(-1));
      expect(stream.jump(-stream.count).next()).toBe(list[0]);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('refuses a bad list or place, and stays where it was', () => {
    expect(() => random.stream([1, 2, 3])).toThrow('list must have 9 to 10 bytes, not 3');
    expect(() => random.stream([1, 2, 3, 4, 5, 6, 7, 8, 256])).toThrow('list[8] must be a whole number from 0 to 255');
    const stream = random.stream([1, 2, 3, 4, 5, 6, 7, 8, 9]).jump(2);
    expect(() => stream.jump(-3)).toThrow('draws must be');
    expect(stream.next()).toBe(3);
  });
});

describe('the divider', () => {
  it("gives the game's Random", () => {
    for (const vector of measured.randomVectors) {
      expect(random.call(stateOf(vector))).toMatchObject({
        value: vector.a,
        clocks: vector.clocks,
        state: { hRandomAdd: vector.hRandomAddOut, hRandomSub: vector.hRandomSubOut, carry: vector.carryOut },
      });
    }
  });

  it("gives the game's lists", () => {
    for (const { list, randomCalls, clocks, hRandomSubOut, ...vector } of measured.listVectors) {
      const expected = { list, randomCalls, clocks, state: { hRandomSub: hRandomSubOut } };
      expect(random.makeList(stateOf(vector))).toMatchObject(expected);
    }
  });

  it('refuses a state that no Game Boy has', () => {
    expect(() => random.makeList({ divider: 6, hRandomAdd: 0 })).toThrow('divider must be a multiple of 4, not 6');
    expect(() => random.call({ divider: 4, add: 0 })).toThrow('has no field "add"');
  });
});

describe('all the lists', () => {
  const { lists, weights } = random.allLists();

  it('are distinct', () => {
    const text = Buffer.from(lists).toString('latin1');
    const distinct = new Set(Array.from(weights, (_, index) => text.slice(9 * index, 9 * index + 9)));
    expect([distinct.size, DISTINCT_LISTS]).toEqual([measured.distinctFirstNine, measured.distinctFirstNine]);
  });

  it("have the game's histogram at each place", () => {
    expect(weights.reduce((sum, weight) => sum + weight, 0)).toBe(DIVIDER_STATES);
    for (let place = 0; place < 9; place++) {
      const histogram = measured.histograms[place].map(() => 0);
      weights.forEach((weight, index) => (histogram[lists[9 * index + place]] += weight));
      expect(histogram).toEqual(measured.histograms[place]);
    }
  });

  it('give a census of any number', () => {
    expect(random.census(8).slice(0, measured.histograms[8].length)).toEqual(measured.histograms[8]);
    const [first, tenth] = [random.census(0), random.census(2304 + 9)];
    expect(first.map((_, value) => tenth[(5 * value + 1) % 256])).toEqual(first);
  });
});

describe('the rng command', () => {
  const printed = (...args) => cartwright(['rng', ...args]).stdout;

  it('prints a stream', () => {
    const [{ divider, hRandomAdd, list }] = measured.listVectors;
    const made = JSON.parse(printed('--divider', divider, '--add', hRandomAdd, '--json'));
    expect(made).toEqual({ list, randomCalls: 10, skip: 0, numbers: plainStream(list, 18) });
    expect(printed('--list', '[102, 1, 2, 3, 4, 5, 6, 7, 0x10]', '--skip', '8', '--count', '2')).toContain(
      '9:  16  255',
    );
  });

  it('prints a census', () => {
    expect(printed('--number', '1', '--below', '153')).toMatch(/never 253, 254, 255.*60.48% of them, against 59.77%/s);
  });

  it('refuses flags that do not go together', () => {
    expect(cartwright(['rng', '--number', '1', '--skip', '3'])).toMatchObject({
      status: 2,
      stderr: 'cartwright: --skip does not go with --number\n',
    });
  });
});

it('refuses a misspelt option', () => expect(createRandom({ wsam: '' })).rejects.toThrow('the nearest is "wasm"'));
