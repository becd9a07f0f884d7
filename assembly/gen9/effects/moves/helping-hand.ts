// Helping Hand makes an ally's move of this turn half as strong again, for each helper.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move, worked } from '../../hooks/move';
import { X1 } from '../../modifiers';
import { Flag, Volatile } from '../../terms';
import { willMove } from '../../turn/queue';

condition(Volatile.HelpingHand)
  .endsWithTurn()
  .announced(EventKind.SingleTurn)
  .onPower((mon) => helpingHands(mon.helpingHands))
  .onStart((mon) => (mon.helpingHands = 1) != 0)
  .onRestart((mon) => ++mon.helpingHands != 0);

move(Move.HelpingHand)
  .flagged(Flag.ReachesAnyone)
  .flagged(Flag.IdleAlone)
  .onCheck((user, target) => worked(!target.settled || willMove(target)));

function helpingHands(count: i32): i32 {
  return count ? (helpingHands(count - 1) * 3) >> 1 : X1;
}
