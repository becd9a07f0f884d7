// Queues and carries out a story battle's own choices. Running comes first, and then items along with the switches.

import { ActionKind, Band } from '../state/action-kinds';
import { Action } from '../state/actions';
import { Mon, monById } from '../state/mon';
import { enqueue } from '../turn/queue';
import { useBagItem } from './bag';
import { RUN } from './codes';
import { bagTarget, isBagChoice } from './options';
import { tryToRun } from './wild';

export function chooseStoryAction(mon: Mon, choice: i32): void {
  if (choice == RUN) enqueue(ActionKind.Run, Band.Revive, mon);
  if (!isBagChoice(choice)) return;
  // The action's move is the item's place in the bag, its aim the target's id, and `aimedAt` the move slot.
  enqueue(ActionKind.Bag, Band.Switch, mon, choice >> 8, bagTarget(mon, choice).id).aimedAt = <u8>(choice & 3);
}

export function performStoryAction(action: Action): void {
  if (action.kind == ActionKind.Run) tryToRun(action.mon);
  else useBagItem(action.mon, action.move, monById(action.aim), action.aimedAt);
}
