// Attacks sampled in JavaScript alone, random numbers included. Each function counts the same things as `sample`.

export interface Attack {
  /** The 39 rolls of an ordinary hit, then those of a critical one. */
  rolls: readonly number[];
  criticalThreshold: number;
  hitThreshold: number;
}

export interface Counts {
  damage: Uint32Array;
  draws: Uint32Array;
}

export type Sampler = (attack: Attack, samples: number) => Counts;

const ROLLS = 39;
const KEPT_CLOCKS = 476;
const REROLL_CLOCKS = 456;

function emptyCounts({ rolls }: Attack): Counts {
  return { damage: new Uint32Array(Math.max(...rolls) + 1), draws: new Uint32Array(256) };
}

function xorshift(bits: number): number {
  const first = bits ^ (bits << 13);
  const second = first ^ (first >>> 17);
  return second ^ (second << 5);
}

interface Stream {
  count: number;
  start(): void;
  next(): number;
}

class ListStream implements Stream {
  count = 0;
  private index = 0;
  private bits = 1;
  private readonly list = new Uint8Array(9);

  start(): void {
    const { list } = this;
    do {
      this.bits = xorshift(this.bits);
      let clock = (this.bits >>> 8) & 0xfffc;
      let sum = this.bits & 255;
      for (let made = 0; made < 9;) {
        sum = (sum + (clock >> 8)) & 255;
        clock += sum < 253 ? KEPT_CLOCKS : REROLL_CLOCKS;
        if (sum < 253) list[made++] = sum++;
      }
    } while (!list[0]);
    this.count = this.index = 0;
  }

  next(): number {
    const value = this.list[this.index];
    this.list[this.index] = 5 * value + 1;
    this.index = this.index === 8 ? 0 : this.index + 1;
    this.count++;
    return value;
  }
}

class ByteStream implements Stream {
  count = 0;
  private bits = 1;

  start(): void {
    this.count = 0;
  }

  next(): number {
    this.count++;
    return (this.bits = xorshift(this.bits)) >>> 24;
  }
}

/** The game's own loop, one number at a time. */
function plainLoop(stream: Stream, attack: Attack, samples: number): Counts {
  const { rolls, criticalThreshold, hitThreshold } = attack;
  const counts = emptyCounts(attack);
  for (let left = samples; left; left--) {
    stream.start();
    const first = stream.next();
    const critical = (((first << 3) | (first >> 5)) & 255) < criticalThreshold;
    let roll = 0;
    while (roll < 217) {
      const byte = stream.next();
      roll = (byte >> 1) | ((byte & 1) << 7);
    }
    counts.damage[stream.next() < hitThreshold ? rolls[roll - 217 + (critical ? ROLLS : 0)] : 0]++;
    counts.draws[stream.count]++;
  }
  return counts;
}

export const plainOnLists: Sampler = (attack, samples) => plainLoop(new ListStream(), attack, samples);
export const plainOnBytes: Sampler = (attack, samples) => plainLoop(new ByteStream(), attack, samples);

// The tuned samplers have no rejection loop to mispredict. They count keys, and work out the damage at the end.
// A key is the count of draws, a miss in bit 7, the kept byte less 179 in bits 1-6, and a critical hit in bit 0.
const KEYS = new Int32Array(65536);
/** What a byte has become after each number of rounds, and sixteen times the rounds until a damage roll keeps it. */
const AFTER = new Uint8Array(32 * 256);
const WAIT = new Int32Array(256);
const LIST = new Int32Array(16);
for (let byte = 0; byte < 256; byte++) {
  for (let round = 0, value = byte; round < 32; round++, value = (5 * value + 1) & 255)
    AFTER[256 * round + byte] = value;
  while (!(AFTER[16 * WAIT[byte] + byte] & 1 && AFTER[16 * WAIT[byte] + byte] >= 179)) WAIT[byte] += 16;
}
const LATER_WAIT = WAIT.slice();
const NEVER = 4096;
WAIT.fill(-NEVER, 253);

function keyOf(first: number, kept: number, accuracy: number, criticalThreshold: number, hitThreshold: number): number {
  const critical = ((((first << 3) | (first >> 5)) & 255) - criticalThreshold) >>> 31;
  return (kept - 179) | critical | (((hitThreshold - 1 - accuracy) >> 31) & 128);
}

function countKeys(attack: Attack): Counts {
  const counts = emptyCounts(attack);
  for (let key = 0; key < KEYS.length; key++) {
    if (!KEYS[key]) continue;
    counts.damage[key & 128 ? 0 : attack.rolls[((key & 127) >> 1) + (key & 1) * ROLLS]] += KEYS[key];
    counts.draws[key >> 8] += KEYS[key];
  }
  KEYS.fill(0);
  return counts;
}

/** The wait of a list's number, with its place. A number that the game would reroll comes before all others. */
function waitOf(sum: number, place: number): number {
  return (WAIT[sum & 255] + place) | 0;
}

function lesser(a: number, b: number): number {
  const gap = (b - a) | 0;
  return (a + (gap & (gap >> 31))) | 0;
}

/** Writes the list's numbers after the first, rerolls and all, and returns the least of their waits. */
function waitWithRerolls(first: number, firstClock: number): number {
  let least = NEVER;
  for (let place = 1, sum = first, clock = firstClock; place < 9; place++) {
    sum = (sum + 1 + ((clock += KEPT_CLOCKS) >> 8)) & 255;
    while (sum >= 253) sum = (sum + ((clock += REROLL_CLOCKS) >> 8)) & 255;
    LIST[place] = sum;
    least = lesser(least, waitOf(sum, place));
  }
  return least;
}

/** Finds the first kept number as the least of nine look-ups. Nine lists in ten have no reroll, and take no branch. */
export const tunedOnLists: Sampler = (attack, samples) => {
  const { criticalThreshold, hitThreshold } = attack;
  for (let left = samples | 0, bits = 1; left;) {
    bits = xorshift(bits);
    let clock = (bits >>> 8) & 0xfffc;
    let first = (bits + (clock >> 8)) & 255;
    while (first >= 253) first = (first + ((clock += REROLL_CLOCKS) >> 8)) & 255;
    if (!first) continue;
    const a = (LIST[1] = (first + 1 + ((clock + KEPT_CLOCKS) >> 8)) & 255);
    const b = (LIST[2] = (a + 1 + ((clock + 2 * KEPT_CLOCKS) >> 8)) & 255);
    const c = (LIST[3] = (b + 1 + ((clock + 3 * KEPT_CLOCKS) >> 8)) & 255);
    const d = (LIST[4] = (c + 1 + ((clock + 4 * KEPT_CLOCKS) >> 8)) & 255);
    const e = (LIST[5] = (d + 1 + ((clock + 5 * KEPT_CLOCKS) >> 8)) & 255);
    const f = (LIST[6] = (e + 1 + ((clock + 6 * KEPT_CLOCKS) >> 8)) & 255);
    const g = (LIST[7] = (f + 1 + ((clock + 7 * KEPT_CLOCKS) >> 8)) & 255);
    const h = (LIST[8] = (g + 1 + ((clock + 8 * KEPT_CLOCKS) >> 8)) & 255);
    const early = lesser(lesser(waitOf(a, 1), waitOf(b, 2)), lesser(waitOf(c, 3), waitOf(d, 4)));
    let least = lesser(early, lesser(lesser(waitOf(e, 5), waitOf(f, 6)), lesser(waitOf(g, 7), waitOf(h, 8))));
    if (least < 0) least = waitWithRerolls(first, clock);
    const tenth = (LIST[9] = (5 * first + 1) & 255);
    least = lesser(least, LATER_WAIT[tenth] + 9);
    LIST[10] = (5 * LIST[1] + 1) & 255;
    const round = least >> 4;
    const place = least & 15;
    const kept = AFTER[(round << 8) | LIST[place]];
    const accuracy = AFTER[(round << 8) | LIST[place + 1]];
    const key = ((9 * round + place + 2) << 8) | keyOf(first, kept, accuracy, criticalThreshold, hitThreshold);
    KEYS[key] = (KEYS[key] + 1) | 0;
    left = (left - 1) | 0;
  }
  return countKeys(attack);
};

/** Tests 32 bytes at a time within words, then takes one attack for each kept byte among them. */
export const tunedOnBytes: Sampler = (attack, samples) => {
  const { criticalThreshold, hitThreshold } = attack;
  for (let left = samples | 0, bits = 1, other = 2, waited = 0; left;) {
    let kept = 0;
    for (let word = 0; word < 8; word++) {
      LIST[word] = bits = xorshift(bits);
      kept |= (((bits & 0x7f7f7f7f) + 0x4d4d4d4d) & bits & (bits << 7) & 0x80808080) >>> word;
    }
    let last = -1;
    for (; kept && left; left = (left - 1) | 0) {
      const place = Math.clz32(kept);
      kept ^= 0x80000000 >>> place;
      other = xorshift(other);
      const byte = (LIST[place & 7] >>> (24 - (place & 24))) & 255;
      const key =
        ((waited + place - last + 2) << 8) | keyOf(other & 255, byte, other >>> 24, criticalThreshold, hitThreshold);
      KEYS[key] = (KEYS[key] + 1) | 0;
      last = place;
      waited = 0;
    }
    waited = (waited + 31 - last) | 0;
  }
  return countKeys(attack);
};
