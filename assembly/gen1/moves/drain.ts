// Absorb, Mega Drain, Leech Life and Dream Eater.
import { Reason } from '../constants';
import { gainHp } from '../hp';
import { battle, Side } from '../state';

/** GLITCH: the last damage is halved in place, so Counter and Bide see only what was drained. */
export function drain(user: Side): void {
  battle.lastDamage = max<u16>(1, battle.lastDamage >> 1);
  gainHp(user, battle.lastDamage, Reason.Drain);
}
