import { Cause, EventKind, Reason, Volatile } from '../constants';
import { emit } from '../events';
import { fieldOf, Pokemon, Side } from '../state';
import { asViewed } from '../viewer';

const COPIED_PP: u32 = 0x05050505;
const FORM = offsetof<Pokemon>('species');
const STATS = offsetof<Side>('atk');

export function transform(user: Side, target: Side): void {
  user.cursor = 0;
  // GLITCH: the test for a target in Fly or Dig looks at the user instead, and only on the user's Game Boy.
  const fails = asViewed<bool>(user, user.has(Volatile.Invulnerable), false, Cause.InvulnerableTransform, false);
  if (fails) return emit(EventKind.Fail, user);
  user.add(Volatile.Transformed);
  memory.copy(fieldOf(user, FORM), fieldOf(target, FORM), offsetof<Pokemon>() - FORM);
  memory.copy(fieldOf(user, STATS), fieldOf(target, STATS), offsetof<Side>('slot') - STATS);
  user.pp = user.farPp = COPIED_PP >> (clz(user.moves) & 24);
  emit(EventKind.Transform, user, Reason.None, user.species);
}
