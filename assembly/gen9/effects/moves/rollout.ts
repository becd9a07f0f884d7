// Rollout and Ice Ball go on for five turns while they hit, doubling each time, and once more after Defense Curl.

import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { addVolatile, dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Status, Volatile } from '../../terms';
import { continued } from './phrases';

const ROLLOUT_HITS = 5;

condition(Volatile.DefenseCurl).notPassed();

condition(Volatile.Rollout)
  .lasts(1)
  .onLocks((mon) => continued(mon, mon.is(Volatile.IceBall) ? Move.IceBall : Move.Rollout))
  .onEnd((mon) => dropVolatile(mon, Volatile.IceBall))
  .onResidual(EndOfTurn.Last, (mon) => {
    if (mon.lastMove == Move.Struggle) removeVolatile(mon, Volatile.Rollout);
  });

function startRolling(user: Mon, target: Mon, hit: Hit): void {
  user.rolloutHits = 0;
  addVolatile(user, Volatile.Rollout);
  if (hit.actsAs == Move.IceBall) addVolatile(user, Volatile.IceBall);
  // One that another move called keeps to the foe that was drawn for it.
  if (hit.caller) user.lastAim = target.slot;
}

/** Returns the hits that came before this one. Each but the fifth, if its user is awake, earns another turn. */
function countHit(user: Mon): i32 {
  const earlier = <i32>user.rolloutHits;
  if (user.status == Status.Slp) return earlier;
  user.rolloutHits++;
  if (earlier + 1 < ROLLOUT_HITS) user.setTimer(Volatile.Rollout, 2);
  return earlier;
}

move(Move.Rollout)
  .onModify((user, target, hit) => {
    const canRoll = user.hp != 0 && user.status != Status.Slp && target.exists;
    if (canRoll && !user.is(Volatile.Rollout)) startRolling(user, target, hit);
  })
  .onBasePower((user, target, hit) => {
    const doublings = <i32>user.is(Volatile.DefenseCurl) + (user.is(Volatile.Rollout) ? countHit(user) : 0);
    return (<i32>hit.power) << doublings;
  });
move(Move.IceBall).borrow(move(Move.Rollout));
