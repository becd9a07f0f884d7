import { Ability, Item, Move, Species, Type } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { Hit } from '../hit';
import { hasUnbroken } from '../hooks/dispatch';
import { MoveHook, hasHook, move } from '../hooks/move';
import { weather } from '../mechanics/field';
import { matchup } from '../mechanics/types';
import { Rule } from '../rules';
import { battle } from '../state/battle';
import { Mon, bit } from '../state/mon';
import { Field, Volatile, Weather } from '../terms';

/** Whether Disguise or Ice Face will take this hit, which is then neither critical nor of any effectiveness. */
@inline export function isMasked(hit: Hit, target: Mon): bool {
  const disguised = target.species == Species.Mimikyu && hasUnbroken(target, Ability.Disguise);
  return (
    (disguised || (target.species == Species.Eiscue && hit.isPhysical && hasUnbroken(target, Ability.IceFace))) &&
    !hit.strike.substitute
  );
}

function inStrongWinds(defending: Type, doublings: i32): i32 {
  return defending == Type.Flying && weather() == Weather.DeltaStream ? min(doublings, 0) : doublings;
}

@inline function against(hit: Hit, defending: Type): i32 {
  let doublings = matchup(hit.type, defending);
  if (hasHook(hit, MoveHook.Effectiveness) && defending != Type.None)
    doublings = call_indirect<i32>(move(hit.id).handler(MoveHook.Effectiveness), defending, doublings);
  return battle.weather == Weather.DeltaStream ? inStrongWinds(defending, doublings) : doublings;
}

/** A Flying type that only its Iron Ball holds down takes neutral damage from Ground moves. */
function isWeighedDown(hit: Hit, target: Mon): bool {
  if (hit.type != Type.Ground || !target.hasType(Type.Flying)) return false;
  return !target.isAny(bit(Volatile.Ingrain) | bit(Volatile.SmackDown)) && !battle.has(Field.Gravity);
}

/** Tera Shell makes every hit of a move that finds it at full HP not very effective. Its state says that it has. */
function withTeraShell(hit: Hit, target: Mon, doublings: i32): i32 {
  const firstHit = hit.number <= 1 || (hit.split && !battle.follows(Rule.TeraShellLingers));
  if (!firstHit && target.abilityState) return -1;
  const resists = hit.actsAs != Move.Struggle && doublings >= 0 && target.hp == target.maxHp;
  target.abilityState = u64(resists);
  if (resists) emit(EventKind.Activate, target, target.abilityCause);
  return resists ? -1 : doublings;
}

/** How many times a damaging move's type doubles its damage; halvings are negative. Immunity is checked elsewhere. */
@inline export function effectivenessOf(hit: Hit, target: Mon): i32 {
  let doublings = 1;
  if (hit.type != Type.Stellar || !target.tera) {
    doublings = against(hit, target.type1) + against(hit, target.type2);
    if (target.type3) doublings += against(hit, target.type3);
    if (isMasked(hit, target) || (target.holds(Item.IronBall) && isWeighedDown(hit, target))) doublings = 0;
    if (target.is(Volatile.TarShot) && hit.type == Type.Fire) doublings++;
  }
  return target.species == Species.TerapagosTerastal && hasUnbroken(target, Ability.TeraShell)
    ? withTeraShell(hit, target, doublings)
    : doublings;
}
