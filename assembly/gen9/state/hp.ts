// Exact odds leave a Pokémon's HP open until a rule asks about it. Meanwhile `hp` is the lowest value that it may have, and
// is 0 only for certain. So a rule may test `hp` against 0, and asks anything else through this file.

import { Mon } from './mon';

/** Decides whether an open HP is above `limit`. If it is not, and `inFull`, it decides the HP itself. */
export type HpSettler = (mon: Mon, limit: i32, inFull: bool) => void;

@lazy let settler: u32 = 0;

export function settleHpWith(replacement: HpSettler): void {
  settler = replacement.index;
}

@inline function settle(mon: Mon, limit: i32, inFull: bool): void {
  if (mon.hpShape) call_indirect<void>(settler, mon, limit, inFull);
}

@inline export function isHpAtMost(mon: Mon, limit: i32): bool {
  settle(mon, limit, false);
  return mon.hp <= limit;
}

@inline export function isHurt(mon: Mon): bool {
  return isHpAtMost(mon, mon.maxHp - 1);
}

/** Its HP or `limit`, whichever is less. */
@inline export function hpUpTo(mon: Mon, limit: i32): i32 {
  settle(mon, limit, true);
  return min(mon.hp, limit);
}

/** Exact odds take a branch for each value, so ask for less where that will do. */
export function exactHp(mon: Mon): i32 {
  return hpUpTo(mon, mon.maxHp);
}
