import { Cause, byOther, isMove } from '../causes';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { filterHp, listens, run } from '../hooks/dispatch';
import { SHARES } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { scratch } from '../scratch';
import { hpUpTo, isHpAtMost, isHurt } from '../state/hp';
import { Mon, NOBODY } from '../state/mon';
import { Flag, Other, Volatile } from '../terms';
import { knockOut } from './faint';

/** Takes at least 1 HP, with nothing able to stop it. Returns the HP lost. */
@inline export function loseHp(
  mon: Mon,
  amount: i32,
  source: Mon = NOBODY,
  cause: Cause = 0,
  byHit: bool = false,
): i32 {
  amount = max(amount, 1);
  // Only a hit's last HP are counted, by recoil and the like, so exact odds need not tell the others apart.
  if (!byHit) isHpAtMost(mon, amount);
  const lost = byHit ? hpUpTo(mon, amount) : min(amount, mon.hp);
  if (!lost) return 0;
  mon.hp -= lost;
  if (!mon.hp) knockOut(mon, byHit ? source : NOBODY);
  emit(EventKind.Damage, mon, 0, lost, cause, source);
  return lost;
}

/** Damage that is not a move's hit, of at least 1 HP unless Magic Guard or the like stops it. Returns the HP lost. */
export function hurt(mon: Mon, amount: i32, source: Mon, cause: Cause): i32 {
  if (!mon.hp || !mon.active) return 0;
  amount = filterHp(max(amount, 1), mon, Hook.IndirectDamage, source, cause);
  if (!amount) return 0;
  const lost = loseHp(mon, amount, source, cause);
  mon.hurtTo = <u16>mon.hp;
  return lost;
}

/** Lets Emergency Exit act if a Pokémon has fallen to half its HP since it had `before`. */
@inline export function noteHalfHp(mon: Mon, before: i32): void {
  if (listens(mon, Hook.HalfHp)) checkHalfHp(mon, before);
}

function checkHalfHp(mon: Mon, before: i32): void {
  if (mon.hp && mon.hp * 2 <= mon.maxHp && before * 2 > mon.maxHp) run(mon, Hook.HalfHp);
}

/** Adds HP with nothing able to stop it, and no event. Returns the HP gained. */
export function restoreHp(mon: Mon, amount: i32): i32 {
  if (!isHpAtMost(mon, mon.maxHp - amount)) mon.hpShape = 0;
  const gained = mon.hp ? min(amount, mon.maxHp - mon.hp) : 0;
  mon.hp += gained;
  return gained;
}

function hasZPower(cause: Cause): bool {
  return cause == byOther(Other.ZEffect) || (isMove(cause) && scratch.hit.has(Flag.ZMove));
}

/** Heals at least 1 HP, unless Heal Block or Liquid Ooze gets in the way. Returns the HP gained. */
export function heal(mon: Mon, amount: i32, source: Mon, cause: Cause): i32 {
  amount = filterHp(max(amount, 1), source, Hook.Sapped, mon, cause);
  if (!amount || !isHurt(mon) || !mon.active || (mon.is(Volatile.HealBlock) && !hasZPower(cause))) return 0;
  const gained = restoreHp(mon, filterHp(amount, mon, Hook.Healing, source, cause));
  if (gained) emit(EventKind.Heal, mon, 0, gained, cause, source);
  return gained;
}

/** A share of an amount, with a half rounded up. */
@inline export function percentOf(amount: i32, percent: i32): i32 {
  return (amount * percent + 50) / 100;
}

// The tests of a custom field's programs.

/** How much HP some `SHARES` of a Pokémon's are. */
@inline export function shareOf(mon: Mon, shares: i32): i32 {
  return <i32>((<i64>mon.maxHp * shares) / SHARES);
}
