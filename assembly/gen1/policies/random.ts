import { below } from '../../random/generator';
import { CHOICE_MASK } from '../constants';

/** The set bits of each six-bit mask, lowest first, one to a nibble. */
const BITS_OF = memory.data(64 * 4, 4);
for (let mask: u32 = 1; mask < 64; mask++) {
  store<u32>(BITS_OF + 4 * mask, (load<u32>(BITS_OF + 4 * (mask & (mask - 1))) << 4) | ctz(mask));
}

/** Any of the legal choices, each as likely as another. */
@inline
export function randomChoice(choices: u32, bits: u32): u32 {
  const legal = choices & CHOICE_MASK;
  const pick = below(bits, popcnt(legal));
  const inLowHalf = popcnt(legal & 63);
  const isLow = pick < inLowHalf;
  const half = select<u32>(legal & 63, legal >> 6, isLow);
  const index = select<u32>(pick, pick - inLowHalf, isLow);
  return ((load<u32>(BITS_OF + 4 * half) >> (4 * index)) & 15) + select<u32>(0, 6, isLow);
}

