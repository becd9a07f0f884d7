import { below } from '../../random/generator';
import { CHOICE_MASK } from '../constants';

/** The choices in each mask, lowest first, one to a nibble. */
const CHOICES_IN = memory.data(8 * (CHOICE_MASK + 1), 8);
for (let mask: u32 = 1; mask <= <u32>CHOICE_MASK; mask++) {
  store<u64>(CHOICES_IN + 8 * mask, (load<u64>(CHOICES_IN + 8 * (mask & (mask - 1))) << 4) | ctz(mask));
}

/** Any of the legal choices, each as likely as another. */
@inline
export function randomChoice(choices: u32, bits: u32): u32 {
  const legal = choices & CHOICE_MASK;
  return (<u32>(load<u64>(8 * legal, CHOICES_IN) >> (4 * below(bits, popcnt(legal))))) & 15;
}
