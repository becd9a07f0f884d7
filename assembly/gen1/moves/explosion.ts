// Explosion and Self-Destruct. The damage formula halves the target's Defense for them.
import { Reason, Volatile } from '../constants';
import { loseHp } from '../hp';
import { Side } from '../state';

export function explode(user: Side): void {
  user.status = 0;
  user.remove(Volatile.LeechSeed);
  loseHp(user, user.hp, Reason.Explosion);
}
