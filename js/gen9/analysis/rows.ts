// A table of millions of chances, each with two whole numbers, that sorts several times as fast as an array of objects.

/** A row is a double, and then the two numbers. */
const WORDS = 4;
/** Of the sort. More would spread its writes beyond the cache. */
const MOST_DIGIT_BITS = 11;

export class Rows {
  count = 0;
  private words = new Int32Array(64 * WORDS);
  private doubles = new Float64Array(this.words.buffer);

  add(p: number, first: number, second: number): void {
    const at = this.count++ * WORDS;
    if (at === this.words.length) {
      const larger = new Int32Array(4 * at);
      larger.set(this.words);
      this.words = larger;
      this.doubles = new Float64Array(larger.buffer);
    }
    this.doubles[at >> 1] = p;
    this.words[at + 2] = first;
    this.words[at + 3] = second;
  }

  /** The likeliest first. Positive doubles sort as their bits do, so this is a radix sort, of an even number of passes. */
  sortedAs<T>(make: (p: number, first: number, second: number) => T): T[] {
    const { count, doubles } = this;
    const bits = Math.min(MOST_DIGIT_BITS, 33 - Math.clz32(count));
    let [from, to] = [this.words.subarray(0, count * WORDS), new Int32Array(count * WORDS)];
    for (let word = 0; word < 2; word++) {
      for (let shift = 0; shift < 32; shift += bits) {
        sortByDigit(from, to, word, shift, (1 << bits) - 1);
        [from, to] = [to, from];
      }
    }
    const items = Array<T>(count);
    for (let row = 0; row < count; row++)
      items[row] = make(doubles[2 * row], from[WORDS * row + 2], from[WORDS * row + 3]);
    return items;
  }
}

function sortByDigit(from: Int32Array, to: Int32Array, word: number, shift: number, mask: number): void {
  const starts = new Int32Array(mask + 1);
  for (let at = word; at < from.length; at += WORDS) starts[(from[at] >>> shift) & mask] += WORDS;
  for (let digit = mask, end = 0; digit >= 0; digit--) {
    end += starts[digit];
    starts[digit] = end - starts[digit];
  }
  for (let at = 0; at < from.length; at += WORDS) {
    const place = (starts[(from[at + word] >>> shift) & mask] += WORDS) - WORDS;
    to[place] = from[at];
    to[place + 1] = from[at + 1];
    to[place + 2] = from[at + 2];
    to[place + 3] = from[at + 3];
  }
}
