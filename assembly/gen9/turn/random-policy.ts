import { GOLDEN_GAMMA, below, mix64 } from '../../random/generator';
import { MOVE_OPTIONS, TERASTALLIZE, TERA_OPTION } from '../choice-codes';
import { nthBit } from '../draw';
import { Side, battle, sideAt } from '../state/battle';
import { Request } from '../terms';
import { areCompatible, pickCount } from './options';

/** Each move counts twice while it can carry Terastallization. */
@inline function randomOption(options: i32, bits: u32): i32 {
  const plain = options & ~TERA_OPTION,
    count = popcnt(plain);
  const index = <i32>below(bits, count + (options & TERA_OPTION ? popcnt(options & MOVE_OPTIONS) : 0));
  return index < count ? nthBit(plain, index) : nthBit(plain, index - count) | TERASTALLIZE;
}

function randomTeam(side: Side, bits: u64): i32 {
  let left = (1 << (<i32>side.registered)) - 1,
    choice = 0;
  for (let i = 0; i < pickCount(side); i++) {
    const position = nthBit(left, below(<u32>mix64((bits += GOLDEN_GAMMA)), popcnt(left)));
    left &= ~(1 << position);
    choice |= (position + 1) << (4 * i);
  }
  return choice;
}

/** One of a side's legal choices, each as likely, decided by 64 random bits. It changes nothing. */
export function randomChoice(side: i32, bits: u64): i32 {
  if (battle.request == Request.TeamPreview) return randomTeam(sideAt(side), bits);
  const options = battle.options(side * 2);
  if (!options) return 0;
  if (!battle.doubles) return randomOption(options, <u32>bits);
  while (true) {
    const first = randomOption(options, <u32>bits),
      second = randomOption(battle.options(side * 2 + 1), <u32>(bits >> 32));
    if (areCompatible(side, first, second)) return first | (second << 8);
    bits = mix64(bits + GOLDEN_GAMMA);
  }
}
