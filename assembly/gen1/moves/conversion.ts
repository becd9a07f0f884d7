import { EventKind, Reason, Volatile } from '../constants';
import { emit } from '../events';
import { Side } from '../state';

export function conversion(user: Side, target: Side): void {
  if (target.has(Volatile.Invulnerable)) return emit(EventKind.Fail, user);
  user.types = target.types;
  emit(EventKind.Start, user, Reason.Conversion, user.types);
}
