// What a move would do, found by running the resolver's own phases with the luck held still. It spoils the state:
// call it between `beginTrials` and `undoTrial`.

import { Move } from '../data/ids.generated';
import { drawFrom, drawFromSeed } from '../draw';
import { closeHit, Hit, openHit, Strike } from '../hit';
import { HitFlag } from '../hit-flags';
import { zMoveOf } from '../mechanics/unlocks';
import { applyDamage } from '../phases/apply-damage';
import { damageAt, NO_DAMAGE, resistsCrits, workOutDamage } from '../phases/damage';
import { isMasked } from '../phases/effectiveness';
import { applyEffects } from '../phases/effects';
import { beginHit, countHits, endHit } from '../phases/hits';
import { react } from '../phases/reactions';
import { check, checkTargets } from '../phases/resolve';
import { aimedTarget } from '../phases/targets';
import { addZPower, spendZPower } from '../phases/z-power';
import { clearScratch, scratch } from '../scratch';
import { NO_AIM } from '../state/actions';
import { monAt } from '../state/battle';
import { Mon, NOBODY } from '../state/mon';
import { Reach, Roll } from '../terms';
import { assumeFoesAttack } from '../turn/assumption';
import { isPranksterBoosted, priorityOf } from '../turn/queue';
import { DAMAGE_ROLLS, MOST_HITS, Z_POWERED } from './limits';

/** What the move does to one target. It is followed by `DAMAGE_ROLLS` of `u16`, lowest first, for each hit. */
@unmanaged
export class Assessment {
  /** The id of the Pokémon; 0 if the move found none. */
  target: u8;
  flag: u8;
  /** In percent. */
  accuracy: u8;
  /** A hit is critical once in this many; 0 for never. */
  critOdds: u8;
  hits: u8;
  effectiveness: i8;
  type: u8;
  category: u8;

  @inline rollsOf(hit: i32): usize {
    return changetype<usize>(this) + offsetof<Assessment>() + hit * 2 * DAMAGE_ROLLS;
  }
}

const ASSESSMENT_SIZE = <i32>offsetof<Assessment>() + MOST_HITS * 2 * DAMAGE_ROLLS;
@lazy const ASSESSMENTS = memory.data(4 * ASSESSMENT_SIZE, 16);

/** Of the last `assess`. */
export function assessmentAt(index: i32): Assessment {
  return changetype<Assessment>(ASSESSMENTS + index * ASSESSMENT_SIZE);
}

@inline function currentAssessment(hit: Hit): Assessment {
  return assessmentAt(ctz(hit.strikeBit));
}

@inline export const MIDDLE_ROLL = DAMAGE_ROLLS / 2;
@inline const EVERY_ROLL = (1 << DAMAGE_ROLLS) - 1;

@lazy let critical = false;
@lazy let rollsWanted = 0;

/** The move hits, nothing optional happens, and a number of hits or a power is the middle one. */
function calmDraw(roll: Roll, n: i32, key: i32, cut: i32): i32 {
  if (roll == Roll.Acc) {
    if (!scratch.hit.number) currentAssessment(scratch.hit).accuracy = <u8>cut;
    return 0;
  }
  if (roll == Roll.Crit) {
    currentAssessment(scratch.hit).critOdds = <u8>n;
    return <i32>!critical;
  }
  return roll == Roll.Pick ? n >> 1 : roll == Roll.Tie ? 0 : n - 1;
}

function declareTrial(user: Mon, id: Move, aim: i32, priority: i32): Hit {
  clearScratch();
  const hit = openHit(id & ~Z_POWERED, user);
  if (id & Z_POWERED) {
    addZPower(hit);
    spendZPower(hit);
  }
  const aimedAt = aim == NO_AIM ? NOBODY : monAt(aim);
  // Outrage and the like are taken to pick the foe that is asked about.
  const picked = hit.reach == Reach.RandomNormal && aimedAt.hp != 0 && !aimedAt.isAllyOf(user);
  hit.target = picked ? aimedAt : aimedTarget(user, hit, aim, aimedAt);
  hit.priority = <i8>priority;
  hit.pranksterBoosted = isPranksterBoosted(user, hit.id);
  check(hit);
  return hit;
}

/** Opens a use of a move and makes its failure checks. The user is taken to be able to act, and a delayed move to be landing. */
export function tryMove(user: Mon, id: Move, aim: i32): Hit {
  const made = id & Z_POWERED ? zMoveOf(user, id & ~Z_POWERED) : id,
    priority = priorityOf(user, made);
  assumeFoesAttack(user, made);
  if (user.moveActions < 255) user.moveActions++;
  let hit = declareTrial(user, id, aim, priority);
  if (hit.stopped == HitFlag.Charging) hit = declareTrial(user, id, aim, priority);
  if (hit.stopped == HitFlag.Foreseen) {
    hit.stopped = <u8>HitFlag.Success;
    checkTargets(hit);
  }
  return hit;
}

/** Returns the number of assessments. */
export function assess(slot: i32, id: Move, aim: i32, isCritical: bool): i32 {
  rollsWanted = EVERY_ROLL;
  return assessRolls(slot, id, aim, isCritical);
}

/** A cheaper `assess`, which fills in only `MIDDLE_ROLL`. */
export function assessRoughly(slot: i32, id: Move, aim: i32): i32 {
  rollsWanted = 1 << MIDDLE_ROLL;
  return assessRolls(slot, id, aim, false);
}

function assessRolls(slot: i32, id: Move, aim: i32, isCritical: bool): i32 {
  for (let index = 0; index < 4; index++) {
    store<u64>(changetype<usize>(assessmentAt(index)), 0);
    assessmentAt(index).accuracy = 100;
  }
  critical = isCritical;
  drawFrom(calmDraw);
  const hit = tryMove(monAt(slot), id, aim);
  if (!hit.stopped && !hit.isStatus) measureHits(hit);

  const count = max(<i32>hit.targetCount, 1);
  for (let index = 0; index < count; index++) {
    const assessment = assessmentAt(index),
      strike = hit.strikeAt(index);
    assessment.target = hit.targetCount ? strike.target.id : 0;
    assessment.flag = hit.stopped || assessment.hits ? hit.stopped : strike.flag;
    assessment.type = hit.type;
    assessment.category = hit.category;
  }
  closeHit();
  drawFromSeed();
  return count;
}

function measureHits(hit: Hit): void {
  const hits = min(countHits(hit), MOST_HITS);
  while (<i32>hit.number < hits && beginHit(hit)) {
    workOutDamage(hit, hit.landing);
    for (let rest = <i32>hit.landing; rest; rest &= rest - 1) noteRolls(hit, hit.focus(rest));
    if (<i32>hit.number == hits) return;
    // Later hits meet what this one leaves, such as a raised Defense, but never a fainted target.
    for (let rest = <i32>hit.landing; rest; rest &= rest - 1) {
      const target = hit.focus(rest);
      if (!hit.strike.substitute) hit.strike.damage = min(hit.strike.damage, target.hp - 1);
    }
    applyDamage(hit, hit.landing);
    applyEffects(hit);
    react(hit);
    if (!endHit(hit)) return;
  }
}

function noteRolls(hit: Hit, target: Mon): void {
  const strike = hit.strike,
    assessment = currentAssessment(hit);
  if (strike.damage == NO_DAMAGE) return;
  const rolls = assessment.rollsOf(assessment.hits);
  if (!assessment.hits++) {
    assessment.effectiveness = strike.effectiveness;
    assessment.critOdds = strike.fixed || resistsCrits(hit, target) ? 0 : max<u8>(assessment.critOdds, 1);
  }
  if (!strike.fixed && !isMasked(hit, target)) return writeRolls(hit, strike, rolls);
  const same = i16x8.splat(strike.fixed ? <i16>strike.damage : 0);
  v128.store(rolls, same);
  v128.store(rolls, same, 16);
}

@inline function writeRolls(hit: Hit, strike: Strike, rolls: usize): void {
  for (let rest = rollsWanted; rest; rest &= rest - 1)
    store<u16>(rolls + 2 * ctz(rest), damageAt(hit, strike, DAMAGE_ROLLS - 1 - ctz(rest)));
}
