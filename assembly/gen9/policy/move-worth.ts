// What using a move now is worth, in percent of a foe's HP.

import { assess, Assessment, assessmentAt } from '../analysis/assess';
import { DAMAGE_ROLLS, Z_POWERED } from '../analysis/limits';
import { CUSTOM_FIELD } from '../custom/constants';
import { Move } from '../data/ids.generated';
import { MoveData, moveData } from '../data/tables.generated';
import { HAZARDS } from '../mechanics/sides';
import { zMoveOf } from '../mechanics/unlocks';
import { firstStat, rises } from '../stages';
import { battle } from '../state/battle';
import { Mon, monById } from '../state/mon';
import { Category, Flag, Reach, Status } from '../terms';

const USELESS = -10;
const KNOCKOUT = 30;
const STRIKES_FIRST = 20;
const SELF_SACRIFICE = 90;

const RECOVERY = 70;
const SLEEP = 55;
const AILMENT = 32;
const SETTING_UP = 36;
const SHAPING_THE_FIELD = 28;
const ANYTHING_ELSE = 5;

/** It spoils the state, as `assess` does. */
export function moveWorth(user: Mon, id: Move, aim: i32, zPowered: bool = false): i32 {
  const data = moveData(zPowered ? zMoveOf(user, id) : id),
    count = assess(user.slot, zPowered ? id | Z_POWERED : id, aim, false);
  let total = 0,
    works = false;
  for (let index = 0; index < count; index++) {
    const assessment = assessmentAt(index),
      target = monById(assessment.target);
    if (assessment.flag) continue;
    works = true;
    const worth =
      data.category == Category.Status ? statusWorth(user, target, data) : attackWorth(user, target, data, assessment);
    total += (worth * <i32>assessment.accuracy) / 100;
  }
  if (!works) return USELESS;
  if (data.has(Flag.Explodes) || data.has(Flag.Sacrifices)) total -= (SELF_SACRIFICE * user.hp) / user.maxHp;
  return data.has(Flag.Charge) || data.has(Flag.Recharge) || data.has(Flag.FutureMove) ? total / 2 : total;
}

function attackWorth(user: Mon, target: Mon, data: MoveData, assessment: Assessment): i32 {
  let damage = 0;
  for (let hit = 0; hit < <i32>assessment.hits; hit++) damage += load<u16>(assessment.rollsOf(hit) + DAMAGE_ROLLS);
  const worth =
    damage < target.hp ? (100 * damage) / target.hp : 100 + KNOCKOUT + (data.priority > 0 ? STRIKES_FIRST : 0);
  return target.isAllyOf(user) ? -worth : worth;
}

function isUp(field: i32): bool {
  return field >= CUSTOM_FIELD ? battle.fieldEffect == field - CUSTOM_FIELD : battle.has(field);
}

function statusWorth(user: Mon, target: Mon, data: MoveData): i32 {
  const onFoe = !target.isAllyOf(user),
    healthy = user.hp * 4 >= user.maxHp * 3;
  if (data.has(Flag.Heal)) return onFoe ? ANYTHING_ELSE : target.hp * 2 < target.maxHp ? RECOVERY : 0;
  if (data.status) return !onFoe ? USELESS : data.status == Status.Slp ? SLEEP : AILMENT;
  if (data.reach == Reach.Self && rises(data.boosts))
    return healthy && user.stage(firstStat(rises(data.boosts))) < 2 ? SETTING_UP : 0;
  if (data.sideCondition) {
    const pointless = (HAZARDS >> (<i32>data.sideCondition)) & 1 ? popcnt(target.side.bench) < 2 : data.priority > 0;
    return pointless || target.side.has(data.sideCondition) ? 0 : SHAPING_THE_FIELD;
  }
  if (data.weather) return data.weather == battle.weather ? USELESS : SHAPING_THE_FIELD / 2;
  if (data.terrain) return data.terrain == battle.terrain ? USELESS : SHAPING_THE_FIELD / 2;
  return isUp(data.field) || (!onFoe && <i32>data.reach <= Reach.Any) ? USELESS : ANYTHING_ELSE;
}
