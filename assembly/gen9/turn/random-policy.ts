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
  const index = <i32>below(bits, count + select(popcnt(options & MOVE_OPTIONS), 0, options & TERA_OPTION));
  return nthOption(plain, select(index, index - count, index < count)) | select(0, TERASTALLIZE, index < count);
}

/** Moves `start` on by `width` if the nth bit lies beyond that. */
@inline function stepPast(mask: i32, n: i32, start: i32, width: i32): i32 {
  return start + select(width, 0, popcnt(mask & ((1 << (start + width)) - 1)) <= n);
}

/** `nthBit` by bisection, since a loop of random length is a branch that no processor can predict. */
@inline function nthOption(mask: i32, n: i32): i32 {
  return stepPast(
    mask,
    n,
    stepPast(mask, n, stepPast(mask, n, stepPast(mask, n, stepPast(mask, n, 0, 16), 8), 4), 2),
    1,
  );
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
