// Ally Switch makes its user and the ally change places. Like Protect, it seldom works twice in a row.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { grantWishes } from '../../mechanics/healing-wish';
import { dropVolatile } from '../../mechanics/volatiles';
import { place } from '../../state/battle';
import { Volatile } from '../../terms';
import { extendStreak, worksAgain } from './protect';

condition(Volatile.AllySwitch).lasts(2);

move(Move.AllySwitch)
  .onPrepare((user, target, hit) => {
    if (user.is(Volatile.AllySwitch) && !worksAgain(hit, user.allySwitchCount)) {
      dropVolatile(user, Volatile.AllySwitch);
      return HitFlag.ConditionNotMet;
    }
    user.allySwitchCount = extendStreak(user, Volatile.AllySwitch, user.allySwitchCount);
    return HitFlag.Success;
  })
  .onAttempt((user, target, hit) => {
    const ally = user.ally,
      position = ally.position;
    if (!ally.active || ally.trainer != user.trainer) return HitFlag.Idle;
    emit(EventKind.Swap, user, 0, position, hit.cause);
    place(ally, user.position);
    place(user, position);
    grantWishes(ally);
    grantWishes(user);
    return HitFlag.Success;
  });
