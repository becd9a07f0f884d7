// How each Pokémon stands against the foes that are left, four Pokémon at a time.

import { ENTRY_LOSS, GUARD, HP, POWER, READINESS, SPEED, SUSTAIN, fielded, foesOfPlace, living } from './board';
import { Standing } from './features';
import { inputs } from './inputs';
import { Profile, blowOf, damagesOf, profileAt } from './profiles';
import { Row, reserve } from './row';
import { PLACES, SIDE_PLACES } from './shape';

/** A duel that takes longer than this is a stand-off. */
const LONGEST_DUEL: f32 = 8;
/** Healing cannot keep up with hits that take this share of full HP. */
const OVERWHELMING: f32 = 0.5;
const NEXT_TO_NOTHING: f32 = 0.01;

// By the place of a foe, and then the member that it meets: the share of full HP that the best attack takes.
const TAKEN = reserve(PLACES * SIDE_PLACES);
const DEALT = reserve(PLACES * SIDE_PLACES);
/** The same for attacks with priority. */
const QUICKLY_TAKEN = reserve(PLACES * SIDE_PLACES);
const QUICKLY_DEALT = reserve(PLACES * SIDE_PLACES);
const DUELS = reserve(PLACES * SIDE_PLACES);
/** By place: HP once it has come in. */
const FIGHTING_HP = reserve(PLACES);

@inline function cell(foe: i32, place: i32): i32 {
  return foe * SIDE_PLACES + (place & (SIDE_PLACES - 1));
}
/** The share of full HP that an attacker's best attack takes. */
@inline export function bestDamage(attacker: i32, defender: i32): f32 {
  return TAKEN.get(cell(attacker, defender));
}
/** How surely a Pokémon beats a foe one against one, from 0 to 1. */
@inline export function duelOf(place: i32, foe: i32): f32 {
  return DUELS.get(cell(foe, place));
}

@inline function all(value: f32): v128 {
  return f32x4.splat(value);
}
@inline function upToOne(values: v128): v128 {
  return f32x4.pmin(values, all(1));
}
/** 1 in each lane in which a comparison holds. */
@inline function ones(mask: v128): v128 {
  return v128.and(mask, all(1));
}

@inline function scatter(table: Row, firstDefender: i32, attacker: i32, values: v128): void {
  const column = table.from(cell(firstDefender, attacker));
  column.set(0, f32x4.extract_lane(values, 0));
  column.set(SIDE_PLACES, f32x4.extract_lane(values, 1));
  column.set(2 * SIDE_PLACES, f32x4.extract_lane(values, 2));
  column.set(3 * SIDE_PLACES, f32x4.extract_lane(values, 3));
}

/** An attacker's best attacks on the four defenders from a place on. */
@inline function weighAttacks(attacker: i32, defenders: i32): void {
  const profile = profileAt(attacker);
  let best = all(0),
    quick = all(0);
  for (let slot = 0; slot < 4; slot++) {
    const force = f32x4.mul(POWER.splat(4 * attacker + slot), profile.splat(Profile.Reliability + slot)),
      guard = GUARD.lanes(blowOf(attacker, slot) * PLACES + defenders),
      damage = f32x4.mul(f32x4.mul(damagesOf(attacker, slot).lanes(defenders & (SIDE_PLACES - 1)), force), guard);
    best = f32x4.pmax(best, damage);
    quick = f32x4.pmax(quick, f32x4.mul(damage, profile.splat(Profile.IsQuick + slot)));
  }
  TAKEN.setLanes(cell(attacker, defenders), best);
  QUICKLY_TAKEN.setLanes(cell(attacker, defenders), quick);
  scatter(DEALT, defenders, attacker, best);
  scatter(QUICKLY_DEALT, defenders, attacker, quick);
}

@inline function turnsToWin(damage: v128, readiness: v128, hp: v128, sustain: v128): v128 {
  const healed = f32x4.pmin(sustain, v128.and(f32x4.lt(damage, all(OVERWHELMING)), all(1))),
    hits = f32x4.ceil(f32x4.div(hp, f32x4.pmax(f32x4.sub(damage, healed), all(NEXT_TO_NOTHING)))),
    atOnce = v128.bitselect(all(1), hits, f32x4.ge(damage, hp));
  return f32x4.pmin(f32x4.div(atOnce, readiness), all(LONGEST_DUEL));
}

/** A lead of half a turn settles a duel of one turn, and counts for less in a longer one. */
@inline function outcomeOf(lead: v128, perTurn: v128): v128 {
  return upToOne(f32x4.pmax(all(0), f32x4.add(all(0.5), f32x4.mul(lead, perTurn))));
}

/** Writes four features of four Pokémon, from a vector for each feature. */
@inline function write(first: i32, feature: Standing, a: v128, b: v128, c: v128, d: v128): void {
  const lowAb = v128.shuffle<f32>(a, b, 0, 4, 1, 5),
    lowCd = v128.shuffle<f32>(c, d, 0, 4, 1, 5),
    highAb = v128.shuffle<f32>(a, b, 2, 6, 3, 7),
    highCd = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  inputs.standing(first).setLanes(feature, v128.shuffle<f32>(lowAb, lowCd, 0, 1, 4, 5));
  inputs.standing(first + 1).setLanes(feature, v128.shuffle<f32>(lowAb, lowCd, 2, 3, 6, 7));
  inputs.standing(first + 2).setLanes(feature, v128.shuffle<f32>(highAb, highCd, 0, 1, 4, 5));
  inputs.standing(first + 3).setLanes(feature, v128.shuffle<f32>(highAb, highCd, 2, 3, 6, 7));
}

@inline function plus(sum: v128, values: v128, weight: v128): v128 {
  return f32x4.add(sum, f32x4.mul(values, weight));
}

@inline function oneOver(places: i32): v128 {
  return all(1 / f32(max(popcnt(places), 1)));
}

/** The features of the four Pokémon from a place on. */
function compare(first: i32): void {
  const foes = foesOfPlace(living, first),
    each = oneOver(foes),
    eachFacing = oneOver(foes & fielded),
    hp = FIGHTING_HP.lanes(first),
    speed = SPEED.lanes(first);
  const zero = all(0);
  let fasterSum = zero,
    shareDealtSum = zero,
    dealtSum = zero,
    shareTakenSum = zero,
    takenSum = zero,
    duelSum = zero,
    worstDuel = all(1),
    entryDuelSum = zero,
    fellsSum = zero,
    fallsSum = zero;
  let facingDealt = zero,
    facingTaken = zero,
    facingDuel = zero,
    facingFaster = zero,
    facingFells = zero,
    facingFalls = zero;

  for (let rest = foes; rest; rest &= rest - 1) {
    const foe = ctz(rest),
      at = cell(foe, first),
      foeHp = FIGHTING_HP.splat(foe),
      dealt = DEALT.lanes(at),
      taken = TAKEN.lanes(at);
    const faster = f32x4.mul(
      f32x4.add(ones(f32x4.gt(speed, SPEED.splat(foe))), ones(f32x4.ge(speed, SPEED.splat(foe)))),
      all(0.5),
    );
    const finishes = f32x4.ge(QUICKLY_DEALT.lanes(at), foeHp),
      isFinished = f32x4.ge(QUICKLY_TAKEN.lanes(at), hp),
      goesFirst = v128.bitselect(ones(finishes), faster, v128.xor(finishes, isFinished));
    const toWin = turnsToWin(dealt, READINESS.lanes(first), foeHp, SUSTAIN.splat(foe)),
      toLose = turnsToWin(taken, READINESS.splat(foe), hp, SUSTAIN.lanes(first)),
      lead = f32x4.add(f32x4.sub(toLose, toWin), f32x4.sub(goesFirst, all(0.5))),
      perTurn = f32x4.div(all(1), f32x4.pmin(toWin, toLose)),
      duel = outcomeOf(lead, perTurn);
    const shareDealt = upToOne(f32x4.div(dealt, foeHp)),
      shareTaken = upToOne(f32x4.div(taken, hp)),
      fells = v128.and(f32x4.ge(dealt, foeHp), goesFirst),
      falls = v128.and(f32x4.ge(taken, hp), f32x4.sub(all(1), goesFirst));

    DUELS.setLanes(at, duel);
    fasterSum = plus(fasterSum, faster, each);
    shareDealtSum = plus(shareDealtSum, shareDealt, each);
    dealtSum = plus(dealtSum, upToOne(dealt), each);
    shareTakenSum = plus(shareTakenSum, shareTaken, each);
    takenSum = plus(takenSum, upToOne(taken), each);
    duelSum = plus(duelSum, duel, each);
    worstDuel = f32x4.pmin(worstDuel, duel);
    entryDuelSum = plus(entryDuelSum, outcomeOf(f32x4.sub(lead, all(1)), perTurn), each);
    fellsSum = plus(fellsSum, fells, each);
    fallsSum = plus(fallsSum, falls, each);
    if (!((fielded >> foe) & 1)) continue;
    facingDealt = plus(facingDealt, shareDealt, eachFacing);
    facingTaken = plus(facingTaken, shareTaken, eachFacing);
    facingDuel = plus(facingDuel, duel, eachFacing);
    facingFaster = plus(facingFaster, faster, eachFacing);
    facingFells = plus(facingFells, fells, eachFacing);
    facingFalls = plus(facingFalls, falls, eachFacing);
  }

  write(first, Standing.Hp, HP.lanes(first), f32x4.sqrt(hp), ones(f32x4.ge(hp, all(1))), fasterSum);
  write(first, Standing.ShareDealt, shareDealtSum, dealtSum, shareTakenSum, takenSum);
  write(first, Standing.Duel, duelSum, worstDuel, entryDuelSum, fellsSum);
  write(first, Standing.KnockedOutFirst, fallsSum, facingDealt, facingTaken, facingDuel);
  write(first, Standing.FacingFaster, facingFaster, facingFells, facingFalls, zero);
}

@inline function creditAnswers(place: i32): void {
  let credit: f32 = 0;
  for (let rest = foesOfPlace(living, place); rest; rest &= rest - 1) {
    const threat = inputs.standing(ctz(rest)).get(Standing.Duel);
    credit += duelOf(place, ctz(rest)) * threat * threat;
  }
  inputs.standing(place).set(Standing.AnswersThreats, credit);
}

/** Fills in every Pokémon's `Standing` up to `IsActive`. */
export function compareTeams(): void {
  for (let first = 0; first < PLACES; first += 4) {
    FIGHTING_HP.setLanes(first, f32x4.pmax(f32x4.sub(HP.lanes(first), ENTRY_LOSS.lanes(first)), all(0.001)));
    if (!((living >> first) & 15)) continue;
    for (let rest = foesOfPlace(living, first); rest; rest &= rest - 1) weighAttacks(ctz(rest), first);
  }
  for (let first = 0; first < PLACES; first += 4) {
    if ((living >> first) & 15) compare(first);
    else for (let place = first; place < first + 4; place++) inputs.standing(place).set(Standing.Hp, 0);
  }
  for (let rest = living; rest; rest &= rest - 1) creditAnswers(ctz(rest));
}
