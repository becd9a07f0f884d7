// Z-moves. An attack gives way to its crystal's Z-move, and a status move gains an effect on its user.

import { byOther } from '../causes';
import { asMove } from '../custom/borrowed';
import { Move, Type } from '../data/ids.generated';
import { MOVE_COUNT } from '../data/sizes.generated';
import { moveData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { Hit } from '../hit';
import { boost, boostSelf } from '../mechanics/boosts';
import { typeOfWeather, weatherInMove } from '../mechanics/field';
import { dropIllusion } from '../mechanics/formes';
import { heal, restoreHp } from '../mechanics/health';
import { zMoveOf } from '../mechanics/unlocks';
import { addVolatile } from '../mechanics/volatiles';
import { Stages, rises, stages } from '../stages';
import { slotAt } from '../state/battle';
import { isHurt } from '../state/hp';
import { Mon } from '../state/mon';
import { Flag, Other, Stat, Volatile, ZEffect } from '../terms';

/** A Z-move of a type takes its power and its category from the move that it is made of. */
function becomeZMove(hit: Hit, zMove: Move): void {
  const power = hit.zPower,
    category = hit.category,
    priority = hit.priority;
  hit.zBase = <u16>hit.id;
  hit.set(Flag.ZMove);
  if (zMove == hit.id) return;
  hit.become(zMove);
  hit.priority = priority;
  if (hit.power != 1) return;
  hit.power = power;
  hit.category = category;
}

/** For the move that was chosen. If the user can no longer make its crystal's own Z-move, it makes its type's. */
export function addZPower(hit: Hit): void {
  const own = zMoveOf(hit.user, hit.id);
  becomeZMove(hit, own ? own : hit.isStatus ? hit.id : zMoveOfType(hit.type));
}

/** An attack that a Z-powered move calls is a Z-move too. */
export function passOnZPower(hit: Hit): void {
  if (!hit.isStatus) addZPower(hit);
}

function zMoveOfType(type: Type): Move {
  let id = MOVE_COUNT - 1;
  while (id && !(moveData(id).has(Flag.ZMove) && moveData(id).power == 1 && <i32>moveData(id).type == type)) id--;
  return id ? id : Move.BreakneckBlitz;
}

/** The user has got past category 0. */
export function spendZPower(hit: Hit): void {
  const user = hit.user;
  dropIllusion(user);
  emit(EventKind.ZPower, user);
  user.party.zMoveUsed = true;
  // Weather Ball is the one move whose Z-move follows its change of type.
  const type = asMove(hit.zBase) == Move.WeatherBall ? typeOfWeather(weatherInMove(user)) : Type.Normal;
  if (type == Type.Normal) return;
  const base = <i32>hit.zBase;
  hit.become(base);
  becomeZMove(hit, zMoveOfType(type));
}

/** What Z-Power does for the user of a status move, before the move itself and whether or not that works. */
export function applyZEffect(hit: Hit): void {
  const user = hit.user,
    cause = byOther(Other.ZEffect);
  let change: Stages = 0;
  for (let rest = <i32>hit.zStats; rest; rest &= rest - 1) change |= stages(ctz(rest), hit.zStages);
  if (change) boost(user, change, user, cause);
  switch (<i32>hit.zEffect) {
    case ZEffect.Curse:
      if (!user.hasType(Type.Ghost)) boostSelf(user, Stat.Atk, 1, cause);
      else heal(user, user.maxHp, user, cause);
      break;
    case ZEffect.Heal:
      heal(user, user.maxHp, user, cause);
      break;
    case ZEffect.HealReplacement:
      slotAt(user.slot).zHealing = true;
      break;
    case ZEffect.ClearNegativeBoost:
      user.boosts = rises(user.boosts);
      emit(EventKind.ClearNegativeBoost, user, 0, 0, cause);
      break;
    case ZEffect.Redirect:
      addVolatile(user, Volatile.FollowMe, user, cause);
      break;
    case ZEffect.Crit2:
      addVolatile(user, Volatile.FocusEnergy, user, cause);
  }
}

/** Z-Memento and Z-Parting Shot heal the next Pokémon that enters their slot hurt. */
export function grantZHealing(mon: Mon): void {
  if (!isHurt(mon)) return;
  slotAt(mon.slot).zHealing = false;
  emit(EventKind.Heal, mon, 0, restoreHp(mon, mon.maxHp), byOther(Other.ZEffect));
}
