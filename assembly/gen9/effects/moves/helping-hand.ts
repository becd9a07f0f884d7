// Helping Hand makes an ally's move of this turn half as strong again, for each helper.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move, worked } from '../../hooks/move';
import { Volatile } from '../../terms';
import { willMove } from '../../turn/queue';

condition(Volatile.HelpingHand)
  .announced(EventKind.SingleTurn)
  .onStart((mon) => (mon.helpingHands = 1) != 0)
  .onRestart((mon) => ++mon.helpingHands != 0);

move(Move.HelpingHand).onCheck((user, target) => worked(!target.settled || willMove(target)));
