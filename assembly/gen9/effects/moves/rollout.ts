// Rollout and Ice Ball go on for five turns while they hit, doubling each time, and once more after Defense Curl.

import { Move } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { addVolatile, dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { Status, Volatile } from '../../terms';
import { continued, doubledIf } from './phrases';

const ROLLOUT_HITS = 5;

condition(Volatile.DefenseCurl).notPassed();

condition(Volatile.Rollout)
  .lasts(1)
  .onLocks((mon) => continued(mon, mon.is(Volatile.IceBall) ? Move.IceBall : Move.Rollout))
  .onEnd((mon) => dropVolatile(mon, Volatile.IceBall))
  .onResidual(EndOfTurn.Last, (mon) => {
    if (mon.lastMove == Move.Struggle) removeVolatile(mon, Volatile.Rollout);
  });

move(Move.Rollout)
  .onModify((user, target, hit) => {
    if (user.status == Status.Slp || !target.exists || !addVolatile(user, Volatile.Rollout)) return;
    user.rolloutHits = 0;
    if (hit.actsAs == Move.IceBall) addVolatile(user, Volatile.IceBall);
    if (hit.caller) user.lastAim = target.slot;
  })
  .onBasePower((user, target, hit) => {
    const rolling = user.is(Volatile.Rollout),
      power = doubledIf(user.is(Volatile.DefenseCurl), hit) << (rolling ? <i32>user.rolloutHits : 0);
    if (rolling && user.status != Status.Slp && <i32>++user.rolloutHits < ROLLOUT_HITS)
      user.setTimer(Volatile.Rollout, 2);
    return power;
  });
move(Move.IceBall).borrow(move(Move.Rollout));
