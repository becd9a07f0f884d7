// A frozen Pokémon never thaws on its own.
import { Cause, EventKind, Reason, Rule, Status, Volatile } from '../constants';
import { emit } from '../events';
import { cable, Side } from '../state';
import { asViewed } from '../viewer';
import { benchHas, setStatus } from './status';

export function freeze(target: Side): void {
  if (cable.rules & Rule.FreezeClause && benchHas(target, Status.Freeze)) {
    return emit(EventKind.Activate, target, Reason.FreezeClause);
  }
  // GLITCH: only the attacker's Game Boy cancels a recharge.
  if (!asViewed<bool>(target, target.has(Volatile.Recharge), false, Cause.FrozenRecharge))
    target.remove(Volatile.Recharge);
  setStatus(target, Status.Freeze);
}
