// Moves that need an ally.

import { Ability, Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { move, requires, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { dropVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { battle, place } from '../../state/battle';
import { alliesOf, first } from '../../state/lineup';
import { Stat, Volatile } from '../../terms';
import { grantWishes } from '../../turn/entry';
import { willMove } from '../../turn/queue';
import { mend } from './phrases';
import { extendStreak, worksAgain } from './protect';

condition(Volatile.FollowMe).announced(EventKind.SingleTurn);
condition(Volatile.RagePowder).announced(EventKind.SingleTurn);

move(Move.FollowMe).onTry(() => requires(battle.doubles));
move(Move.RagePowder).borrow(move(Move.FollowMe));

condition(Volatile.HelpingHand)
  .announced(EventKind.SingleTurn)
  .onStart((mon) => (mon.helpingHands = 1) != 0)
  .onRestart((mon) => ++mon.helpingHands != 0);

move(Move.HelpingHand).onCheck((user, target) => worked(!target.settled || willMove(target)));

condition(Volatile.AllySwitch).lasts(2);

move(Move.AllySwitch)
  .onPrepare((user) => {
    if (user.is(Volatile.AllySwitch) && !worksAgain(user.allySwitchCount)) {
      dropVolatile(user, Volatile.AllySwitch);
      return HitFlag.ConditionNotMet;
    }
    user.allySwitchCount = extendStreak(user, Volatile.AllySwitch, user.allySwitchCount);
    return HitFlag.Success;
  })
  .onAttempt((user, target, hit) => {
    const ally = user.ally,
      position = ally.position;
    if (!ally.active) return HitFlag.Idle;
    emit(EventKind.Swap, user, 0, position, hit.cause);
    place(ally, user.position);
    place(user, position);
    grantWishes(ally);
    grantWishes(user);
    return HitFlag.Success;
  });

move(Move.PollenPuff)
  .onEarlyTry((user, target) => requires(!(target.isAllyOf(user) && user.is(Volatile.HealBlock))))
  .onBeforeHit((user, target, hit) => {
    if (!target.isAllyOf(user)) return;
    hit.power = 0;
    hit.infiltrates = true;
  })
  .onAttempt((user, target, hit) => (target.isAllyOf(user) ? mend(target, target.maxHp / 2, hit) : HitFlag.Success));

move(Move.MagneticFlux).onAttempt((user, target, hit) => {
  let raised = false;
  for (let rest = alliesOf(user); rest; rest >>= 8) {
    const mon = first(rest);
    if (
      (mon.has(Ability.Plus) || mon.has(Ability.Minus)) &&
      boost(mon, stages(Stat.Def, 1) | stages(Stat.Spd, 1), user, hit.cause)
    )
      raised = true;
  }
  return worked(raised);
});
