// Random numbers for exact odds: the tape answers each draw, with one branch for all the outcomes that mean the same.

import { branch, branchEvenly, branchOnChance, replayedNote, weighPath } from '../../battle/tape';
import { bandOf, branchFrom, keyedDraw, nthBit } from '../draw';
import { Hit, Strike } from '../hit';
import { damageAt } from '../phases/damage';
import { scratch } from '../scratch';
import { battle } from '../state/battle';
import { Mon, NOBODY } from '../state/mon';
import { Roll } from '../terms';
import { DAMAGE_ROLLS } from './limits';
import { highestHp, leaveRollOpen } from './open-hp';
import { readsDamage } from './readers';

/** A bit for each `Roll` that the keyed rolls settle. */
@lazy let fixedRolls = 0;
/** For knockouts: the one target whose luck is branched on. */
@lazy export let watched: Mon = NOBODY;
@lazy let isLastUse = false;
@lazy let leavesHpOpen = false;

/** Until the next change of source. */
export function branchOnAll(fixed: i32, isHpOpen: bool): void {
  fixedRolls = fixed;
  leavesHpOpen = isHpOpen;
  watched = NOBODY;
  branchFrom(branchingDraw, branchOnBand);
}

/** Until the next change of source. */
export function branchOnTarget(target: Mon, isLast: bool, fixed: i32): void {
  branchOnAll(fixed, false);
  watched = target;
  isLastUse = isLast;
}

@inline function branchesOn(roll: Roll): bool {
  return !((fixedRolls >> roll) & 1);
}

function branchOnBand(roll: Roll, n: i32, first: i32, second: i32, third: i32): i32 {
  if (!branchesOn(roll)) return bandOf(keyedDraw(roll, n, 0, 0), first, second, third);
  if (branchOnChance(first, n)) return 0;
  if (branchOnChance(second - first, n - first)) return 1;
  return branchOnChance(third - second, n - second) ? 2 : 3;
}

function branchingDraw(roll: Roll, n: i32, key: i32, cut: i32): i32 {
  if (!branchesOn(roll)) return keyedDraw(roll, n, key, cut);
  if (watched.exists && roll <= Roll.Sec && scratch.hit.target != watched) return roll == Roll.Acc ? 0 : n - 1;
  if (roll == Roll.Sec && watched.exists && (isLastHit() || !scratch.hit.secondaryChance)) return n - 1;
  if (roll == Roll.Dmg && scratch.hit.number) return branchOnDamage(scratch.hit, scratch.hit.strike);
  return cut ? (branchOnChance(cut, n) ? 0 : n - 1) : branchEvenly(n);
}

/** After the last hit of the last use, all that matters is whether the target has fainted. */
@inline function isLastHit(): bool {
  return watched.exists && isLastUse && !battle.scripted && <i32>scratch.hit.number == scratch.hit.planned;
}

/** Rolls that take the same HP are one branch. */
function branchOnDamage(hit: Hit, strike: Strike): i32 {
  if (leavesHpOpen && !readsDamage(hit)) return leaveRollOpen(hit);
  const firsts = replayedNote() || firstsOfEqualRolls(hit, strike);
  const first = nthBit(firsts, branch(popcnt(firsts), firsts));
  weighPath(<f64>(ctz((firsts | (1 << DAMAGE_ROLLS)) >> (first + 1)) + 1) / DAMAGE_ROLLS);
  return first;
}

/** A bit for each roll that takes other HP than the one before it. */
function firstsOfEqualRolls(hit: Hit, strike: Strike): i32 {
  const most = strike.substitute ? <i32>strike.target.substituteHp : highestHp(strike.target);
  const onlyKnockouts = isLastHit();
  let firsts = 0;
  for (let roll = 0, last = -1; roll < DAMAGE_ROLLS; roll++) {
    const damage = damageAt(hit, strike, roll),
      taken = damage >= most ? most : onlyKnockouts ? 0 : damage;
    if (taken != last) firsts |= 1 << roll;
    last = taken;
  }
  return firsts;
}
