// How often each pair of draws comes up in one trip round a cycle. A draw is `bits` bits of a state's value, from
// bit `lowest`; the result is a table of u64, with the first draw above the second in its index.

import { clearBasis, extend } from './basis';
import { bit, ones } from './bits';
import { jump, LONGEST_LEAD_IN } from './cycle';
import { Words, zeroedWords } from './memory';
import { mask, step, valueOf, width, wired, xnor } from './register';

@inline
function pairOf(first: u64, second: u64, bits: u32, lowest: u32): u32 {
  const high = (valueOf(wired(first)) >> lowest) & ones(bits);
  return <u32>((high << bits) | ((valueOf(wired(second)) >> lowest) & ones(bits)));
}

export function countPairsByWalking(state: u64, bits: u32, lowest: u32, steps: u64): Words {
  const counts = zeroedWords(1 << (2 * bits));
  const start = jump(state, LONGEST_LEAD_IN);
  let first = start;
  let second = jump(start, steps);
  do {
    counts[pairOf(first, second, bits, lowest)] += 1;
    first = step(first);
    second = step(second);
  } while (first != start);
  return counts;
}

const GENERATORS = changetype<Words>(memory.data(16 * 8, 8));

/** A maximal cycle has every state but the stuck one, and an affine map sends equally many to each pair it reaches. */
export function countPairsOfMaximal(bits: u32, lowest: u32, steps: u64): Words {
  const stuck = xnor ? mask : 0;
  const origin = pairOf(stuck, stuck, bits, lowest);
  let rank: u32 = 0;
  clearBasis();
  for (let i: u32 = 0; i < width; i++) {
    const state = stuck ^ bit(i);
    const moved = pairOf(state, jump(state, steps), bits, lowest) ^ origin;
    if (extend(moved, 0)) GENERATORS[rank++] = moved;
  }
  const counts = zeroedWords(1 << (2 * bits));
  const share = bit(width - rank);
  counts[origin] = share - 1;
  for (let i: u32 = 1, pair = origin; i < (<u32>1) << rank; i++) {
    pair ^= <u32>GENERATORS[ctz(i)];
    counts[pair] = share;
  }
  return counts;
}
