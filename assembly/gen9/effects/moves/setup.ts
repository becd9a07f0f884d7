// Moves that build their user up, beyond those whose data lists the stages.

import { byVolatile } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { pickBit } from '../../draw';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { move, requires, worked } from '../../hooks/move';
import { boost, boostSelf, statsNotAt } from '../../mechanics/boosts';
import { isSunnyFor } from '../../mechanics/field';
import { loseHp } from '../../mechanics/health';
import { addVolatile } from '../../mechanics/volatiles';
import { STAT_COUNT, addStages, stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Stat, Volatile } from '../../terms';
import { showMove } from './phrases';

function boostAtCost(user: Mon, hit: Hit, cost: i32): HitFlag {
  if (!boost(user, hit.selfBoosts, user, hit.cause)) return HitFlag.NoEffect;
  hit.selfBoosts = 0;
  loseHp(user, cost);
  return HitFlag.Success;
}

/** Keeps the listed stages back for `boostAtCost`, so that nothing is paid for a boost that fails. */
function holdBoosts(user: Mon, target: Mon, hit: Hit): void {
  hit.selfBoosts = hit.boosts;
  hit.boosts = 0;
}

move(Move.ClangorousSoul)
  .onTry((user) => requires(user.hp * 100 > user.maxHp * 33))
  .onBeforeHit(holdBoosts)
  .onAttempt((user, target, hit) => boostAtCost(user, hit, (user.maxHp * 33) / 100));

move(Move.FilletAway)
  .onTry((user) => requires(user.hp * 2 > user.maxHp))
  .onBeforeHit(holdBoosts)
  .onAttempt((user, target, hit) => boostAtCost(user, hit, user.maxHp / 2));

move(Move.BellyDrum)
  .onCheck((user) => worked(user.hp * 2 > user.maxHp && user.stage(Stat.Atk) < 6))
  .onHit((user, target, hit) => {
    loseHp(user, user.maxHp / 2);
    boostSelf(user, Stat.Atk, 12, hit.cause);
  });

move(Move.Growth).onModify((user, target, hit) => {
  if (isSunnyFor(user)) hit.boosts = addStages(hit.boosts, hit.boosts);
});

move(Move.Acupressure).onAttempt((user, target, hit) => {
  const stats = statsNotAt(target, 6, STAT_COUNT);
  if (stats) boost(target, stages(pickBit(stats), 2), user, hit.cause);
  return worked(stats != 0);
});

condition(Volatile.FocusEnergy)
  .announced()
  .onStart((mon) => !mon.is(Volatile.DragonCheer));

condition(Volatile.DragonCheer)
  .announced()
  .onStart((mon) => {
    mon.dragonCheerStages = mon.hasType(Type.Dragon) ? 2 : 1;
    return !mon.is(Volatile.FocusEnergy);
  });

condition(Volatile.Charge)
  .announced()
  .onRestart((mon, source, cause) => {
    emit(EventKind.Start, mon, byVolatile(Volatile.Charge), 0, cause);
    return true;
  });
condition(Volatile.Minimize).notPassed();
condition(Volatile.GlaiveRush).notPassed();
condition(Volatile.LockOn).notPassed().lasts(2);

move(Move.LockOn)
  .onCheck((user) => worked(!user.is(Volatile.LockOn)))
  .onHit((user, target, hit) => {
    addVolatile(user, Volatile.LockOn);
    user.lockOnTarget = target.id;
    showMove(user, hit, target);
  });
