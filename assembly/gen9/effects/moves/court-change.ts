// Court Change swaps all that lies on the two sides, but for the guards of this turn.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { GUARDS } from '../../mechanics/sides';
import { SIDE_CONDITION_CAPACITY } from '../../state/layout';
import { SideCondition } from '../../terms';
import { showMove } from './phrases';

move(Move.CourtChange).onAttempt((user, target, hit) => {
  const own = user.side,
    theirs = user.foeSide;
  if (!((<i32>(own.conditions | theirs.conditions)) & ~GUARDS)) return HitFlag.NoEffect;
  for (let condition = SideCondition.Spikes; condition < SIDE_CONDITION_CAPACITY; condition++) {
    if ((GUARDS >> condition) & 1) continue;
    const count = own.count(condition);
    own.setCount(condition, theirs.count(condition));
    theirs.setCount(condition, count);
  }
  const difference = (own.conditions ^ theirs.conditions) & ~GUARDS,
    order = own.hazardOrder;
  own.conditions ^= difference;
  theirs.conditions ^= difference;
  own.hazardOrder = theirs.hazardOrder;
  theirs.hazardOrder = order;
  emit(EventKind.SwapSideConditions);
  showMove(user, hit);
  return HitFlag.Success;
});
