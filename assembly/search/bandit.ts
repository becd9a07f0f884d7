// One menu at one node. Each side picks from its own bandits, blind to the other's pick, which is how moves come to be
// simultaneous. An arm's score is its mean reward, plus a bonus that is its prior and shrinks as it is tried.

import { nextShare } from './chance';
import { Row, decay, higher } from './row';
import { MOST_OPTIONS } from './shape';
import { allocate } from './tree';

/** Scales the bonus, which grows as the 3/4 power of the tries: a long search can afford to look wider. */
const CURIOSITY: f32 = 0.09;
/** Below 1, so that what the network thinks unlikely is still tried. */
const PRIOR_SHARPNESS: f32 = 0.65;
/** The first values of an arm are so noisy that it starts with this many tries at what is expected of it. */
const TRIES_ASSUMED: f32 = 1;
/** More, where the same arm has been tried beside other first parts. */
const TRIES_BORROWED: f32 = 4;
/** Rewards differ less when the game is all but settled, and so must the bonus. */
const LEAST_SPREAD: f32 = 0.15;

/** Positive floats compare as integers do, so scores are lifted above 0, and carry their arm in their lowest bits. */
const LIFT: f32 = 1.5;
const ARM_BITS = MOST_OPTIONS - 1;

export const EVERY_ARM: u64 = u64.MAX_VALUE;

@unmanaged
export class Bandit {
  count: i32;
  /** The evaluation of the node for this side. Rewards are summed as gains on it, which keeps the sums precise. */
  anchor: f32;
  tries: f32;
  gain: f32;

  static create(count: i32, anchor: f32): Bandit {
    const bandit = changetype<Bandit>(allocate(offsetof<Bandit>() + 16 * <usize>((count + 3) & ~3)));
    bandit.count = count;
    bandit.anchor = anchor;
    return bandit;
  }

  /** The same arms, with no tries. */
  fork(): Bandit {
    const copy = Bandit.create(this.count, this.anchor);
    copy.priors.copy(this.priors, this.stride);
    memory.copy(copy.codes, this.codes, 2 * this.count);
    return copy;
  }

  @inline private get stride(): i32 {
    return (this.count + 3) & ~3;
  }
  @inline get priors(): Row {
    return changetype<Row>(changetype<usize>(this) + offsetof<Bandit>());
  }
  @inline get armTries(): Row {
    return this.priors.from(this.stride);
  }
  @inline get armGains(): Row {
    return this.priors.from(2 * this.stride);
  }
  @inline get codes(): usize {
    return this.priors.from(3 * this.stride).address;
  }
  @inline code(arm: i32): i32 {
    return load<u16>(this.codes + 2 * arm);
  }

  @inline get meanGain(): f32 {
    return this.gain / (this.tries + TRIES_ASSUMED);
  }
  /** An arm's mean gain, drawn towards what is expected of it while it has few tries. */
  @inline gainOf(arm: i32, expected: f32, assumed: f32 = TRIES_ASSUMED): f32 {
    return (this.armGains.get(arm) + assumed * expected) / (this.armTries.get(arm) + assumed);
  }
  /** How much better than the mean an arm has done. */
  @inline edgeOf(arm: i32): f32 {
    return this.gainOf(arm, this.meanGain) - this.meanGain;
  }
  /** The same for a fork, with the help of the bandit that it came from. */
  @inline guidedGainOf(arm: i32, guide: Bandit): f32 {
    return this.gainOf(arm, this.meanGain + guide.edgeOf(arm), TRIES_BORROWED);
  }

  /** How far rewards can be expected to differ here: 1 in an even game. */
  @inline get spread(): f32 {
    const value = this.anchor + this.meanGain;
    return Mathf.sqrt(higher(4 * value * (1 - value), LEAST_SPREAD * LEAST_SPREAD));
  }

  /** The jitter keeps two bandits from falling into step, which would hide a mixture from both. */
  @inline private get curiosity(): f32 {
    const breadth = Mathf.sqrt(this.tries + 1) * Mathf.sqrt(Mathf.sqrt(this.tries + 16));
    return CURIOSITY * this.spread * breadth * (0.75 + 0.5 * nextShare());
  }

  /** The best of a mask of arms, four at a time. */
  pick(allowed: u64): i32 {
    const curiosity = f32x4.splat(this.curiosity),
      expected = f32x4.splat(TRIES_ASSUMED * this.meanGain),
      open = allowed & (EVERY_ARM >> u64(64 - this.count));
    let best = f32x4.splat(0);
    for (let arm = 0; arm < this.count; arm += 4) {
      const hope = f32x4.add(expected, f32x4.mul(curiosity, this.priors.lanes(arm))),
        tries = f32x4.add(this.armTries.lanes(arm), f32x4.splat(TRIES_ASSUMED)),
        score = f32x4.add(f32x4.div(f32x4.add(this.armGains.lanes(arm), hope), tries), f32x4.splat(LIFT)),
        isOpen = i32x4.ne(v128.and(i32x4.splat(i32(open >> u64(arm))), i32x4(1, 2, 4, 8)), i32x4.splat(0)),
        tagged = v128.bitselect(i32x4.add(i32x4.splat(arm), i32x4(0, 1, 2, 3)), score, i32x4.splat(ARM_BITS));
      best = i32x4.max_s(best, v128.and(tagged, isOpen));
    }
    best = i32x4.max_s(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
    return max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1)) & ARM_BITS;
  }

  /** The same for a fork. */
  pickGuided(allowed: u64, guide: Bandit): i32 {
    const curiosity = this.curiosity;
    let best = 0,
      highest = f32.NEGATIVE_INFINITY;
    for (let arm = 0; arm < this.count; arm++) {
      const score = this.guidedGainOf(arm, guide) + (curiosity * this.priors.get(arm)) / (this.armTries.get(arm) + 1);
      if (score <= highest || !((allowed >> arm) & 1)) continue;
      best = arm;
      highest = score;
    }
    return best;
  }

  @inline learn(arm: i32, reward: f32): void {
    const gain = reward - this.anchor;
    this.tries += 1;
    this.gain += gain;
    this.armTries.add(arm, 1);
    this.armGains.add(arm, gain);
  }

  /** Turns scores that have been written as the priors into shares, of which `floor` is spread evenly. */
  settlePriors(floor: f32): void {
    const priors = this.priors;
    let highest = f32.NEGATIVE_INFINITY,
      sum: f32 = 0;
    for (let arm = 0; arm < this.count; arm++) highest = higher(highest, priors.get(arm));
    for (let arm = 0; arm < this.count; arm++) {
      priors.set(arm, decay((priors.get(arm) - highest) * PRIOR_SHARPNESS));
      sum += priors.get(arm);
    }
    for (let arm = 0; arm < this.count; arm++)
      priors.set(arm, ((1 - floor) * priors.get(arm)) / sum + floor / f32(this.count));
  }
}
