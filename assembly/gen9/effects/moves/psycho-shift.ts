// Moves that take a status away from one Pokémon.

import { Move } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { move, worked } from '../../hooks/move';
import { heal, percentOf } from '../../mechanics/health';
import { cure } from '../../mechanics/status';
import { Status } from '../../terms';
import { doubledIf } from './phrases';
import { isAsleep, wake } from './sleep';

move(Move.PsychoShift)
  .onModify((user, target, hit) => {
    hit.status = user.status;
  })
  .onCheck((user) => worked(user.status != Status.None))
  .onSelf((user) => {
    cure(user);
  });

move(Move.Refresh).onAttempt((user) => worked(user.status != Status.Slp && user.status != Status.Frz && cure(user)));

move(Move.Purify).onAttempt((user, target, hit) => {
  if (!cure(target)) return HitFlag.Idle;
  heal(user, percentOf(user.maxHp, 50), user, hit.cause);
  return HitFlag.Success;
});

move(Move.SmellingSalts)
  .onBasePower((user, target, hit) => doubledIf(target.status == Status.Par, hit))
  .onHit((user, target) => {
    if (target.status == Status.Par) cure(target);
  });

move(Move.WakeUpSlap)
  .onBasePower((user, target, hit) => doubledIf(isAsleep(target), hit))
  .onHit((user, target) => wake(target));
