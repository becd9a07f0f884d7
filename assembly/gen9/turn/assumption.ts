import { Move } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { ActionKind, Band } from '../state/action-kinds';
import { first, foesOf } from '../state/lineup';
import { Mon } from '../state/mon';
import { enqueue, priorityOf } from './queue';

/**
 * Outside a turn nobody has chosen anything, yet Sucker Punch, Protect and Payback need to know. So each foe is taken to
 * have chosen an attack, which is still to come if it is slower. For Upper Hand that attack has priority.
 */
export function assumeFoesAttack(user: Mon, id: Move): void {
  const priority = priorityOf(user, id),
    quick = moveData(id).actsAs == Move.UpperHand;
  for (let rest = foesOf(user); rest; rest >>= 8) {
    const foe = first(rest);
    if (priority < 0 || (!priority && user.speed <= foe.speed)) continue;
    enqueue(ActionKind.Move, Band.Move, foe, quick ? Move.QuickAttack : Move.Pound).priority = <i8>quick;
  }
}
