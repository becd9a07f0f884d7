// Bide: its user does nothing for two turns, and then returns twice the damage that hits did to it meanwhile.

import { byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit, forgetHit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { tell } from '../../hooks/dispatch';
import { Hook } from '../../hooks/hook';
import { move } from '../../hooks/move';
import { removeVolatile } from '../../mechanics/volatiles';
import { typeImmunity } from '../../phases/category2';
import { NO_DAMAGE } from '../../phases/damage';
import { checkEach } from '../../phases/failures';
import { recordOutcome } from '../../phases/outcome';
import { checkTargets, landHit, opensHit, planHits, strike } from '../../phases/resolve';
import { randomTarget } from '../../phases/targets';
import { Rule } from '../../rules';
import { battle } from '../../state/battle';
import { Mon, monById } from '../../state/mon';
import { Category, Flag, Outcome, Reach, SideCondition, Volatile } from '../../terms';
import { activate } from '../idioms';
import { continued } from './phrases';

function unleash(user: Mon, hit: Hit): void {
  const attacker = monById(user.bideTarget);
  hit.reach = <u8>Reach.Normal;
  hit.volatile = <u8>Volatile.None;
  hit.clear(Flag.IgnoreImmunity);
  hit.memo = 2 * <i32>user.bideDamage;
  hit.addTarget(attacker.active ? attacker : randomTarget(user, Reach.Normal));
  const target = hit.focus(1);
  if (!hit.memo || !target.hp) {
    hit.stopped = <u8>(hit.memo ? HitFlag.NoTarget : HitFlag.ConditionNotMet);
    return emit(EventKind.Fail, user);
  }
  tell(user, Hook.PrepareHit, hit);
  if (!battle.follows(Rule.BideSkipsChecks)) {
    checkTargets(hit);
    return strike(hit);
  }
  checkEach(hit, typeImmunity);
  planHits(hit);
  if (opensHit(hit)) landHit(hit);
}

condition(Volatile.Bide)
  .announced()
  .lasts(3)
  .onLocks((mon) => continued(mon, Move.Bide))
  .onStart((mon) => {
    mon.bideDamage = mon.bideTarget = 0;
    return true;
  })
  .onStruck((mon, hit) => {
    if (hit.strike.damage == NO_DAMAGE) return;
    mon.bideDamage = <u16>min(<i32>mon.bideDamage + hit.strike.damage, i16.MAX_VALUE);
    mon.bideTarget = hit.user.id;
  })
  .onStopped((mon) => {
    removeVolatile(mon, Volatile.Bide);
  })
  .onTakesTurn((mon, hit) => {
    if (mon.timer(Volatile.Bide) > 1) {
      activate(mon, byVolatile(Volatile.Bide));
      hit.stopped = <u8>HitFlag.Charging;
    } else {
      removeVolatile(mon, Volatile.Bide);
      unleash(mon, hit);
    }
    recordOutcome(hit);
    // Showdown counts both turns as ones on which the user could not move.
    if (battle.follows(Rule.BideSkipsChecks)) mon.outcome = <u8>Outcome.Failed;
    forgetHit();
    return true;
  });

// Its first turn is an effect on the user, with no damage. Showdown takes that for a priority attack on the user, which
// its own side's Quick Guard stops, and which Kee Berry and Color Change answer.
move(Move.Bide)
  .onPrepare((user, target, hit) => {
    hit.category = <u8>Category.Status;
    return HitFlag.Success;
  })
  .onCheck((user, target, hit) => {
    const guarded = hit.isStatus && hit.priority > 0 && user.side.has(SideCondition.QuickGuard);
    return guarded && battle.follows(Rule.BideSkipsChecks) ? HitFlag.QuickGuard : HitFlag.Success;
  })
  .onAfterUse((user, target, hit) => {
    if (!battle.follows(Rule.BideSkipsChecks)) return;
    hit.category = <u8>Category.Physical;
    tell(user, Hook.AfterHits, hit);
    hit.category = <u8>Category.Status;
  })
  .onFixedDamage((user, target, hit) => hit.memo);
