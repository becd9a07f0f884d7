// Moves that decide their user's next turn: Hyper Beam, Outrage, Uproar, Rollout and their like.

import { byOther, idOf } from '../../causes';
import { Move } from '../../data/ids.generated';
import { pick } from '../../draw';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { cure } from '../../mechanics/status';
import { addVolatile, dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { actives, first } from '../../state/lineup';
import { Other, Status, Volatile } from '../../terms';
import { doubledIf } from './phrases';

condition(Volatile.MustRecharge).lasts(2).announced(EventKind.MustRecharge);

// The timer is renewed by each hit, so a turn without one ends the rampage. `lockCount` is the turns that are left of it.
condition(Volatile.LockedMove)
  .lasts(2)
  .onStart((mon, source, cause) => {
    mon.lockedMove = <u16>idOf(cause);
    mon.lockCount = <u8>(2 + pick(2));
    return true;
  })
  .onRestart((mon) => {
    if (mon.lockCount >= 2) mon.setTimer(Volatile.LockedMove, 2);
    return true;
  })
  .onResidual(EndOfTurn.Last, (mon) => {
    if (mon.status == Status.Slp) dropVolatile(mon, Volatile.LockedMove);
    mon.lockCount--;
  })
  .onEnd((mon) => {
    if (mon.lockCount <= 1) addVolatile(mon, Volatile.Confusion, mon, byOther(Other.Fatigue));
  });

condition(Volatile.Uproar)
  .announced()
  .lasts(3)
  .onResidual(EndOfTurn.AbilitiesAndOrbs, (mon) => {
    if (mon.is(Volatile.ThroatChop) || mon.lastMove == Move.Struggle) removeVolatile(mon, Volatile.Uproar);
  });

move(Move.Uproar).onBeforeHit(() => {
  for (let rest = actives(); rest; rest >>= 8) if (first(rest).status == Status.Slp) cure(first(rest));
});

const ROLLOUT_HITS = 5;

condition(Volatile.DefenseCurl).notPassed();

condition(Volatile.Rollout)
  .lasts(1)
  .onResidual(EndOfTurn.Last, (mon) => {
    if (mon.lastMove == Move.Struggle) dropVolatile(mon, Volatile.Rollout);
  });

move(Move.Rollout)
  .onModify((user, target, hit) => {
    if (user.status == Status.Slp || !target.exists || !addVolatile(user, Volatile.Rollout)) return;
    user.rolloutHits = 0;
    if (hit.caller) user.lastAim = target.slot;
  })
  .onBasePower((user, target, hit) => {
    const rolling = user.is(Volatile.Rollout),
      power = doubledIf(user.is(Volatile.DefenseCurl), hit) << (rolling ? <i32>user.rolloutHits : 0);
    if (rolling && user.status != Status.Slp && <i32>++user.rolloutHits < ROLLOUT_HITS)
      user.setTimer(Volatile.Rollout, 2);
    return power;
  });
