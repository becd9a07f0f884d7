import { strike } from '../attack';
import { Cause, EventKind } from '../constants';
import { citeDesyncClause, hasDesyncClause } from '../desync-clause';
import { psywaveRoll } from '../draws';
import { emit } from '../events';
import { battle, Side } from '../state';
import { hang, isOwnGameBoy } from '../viewer';

/** The damage is below this. */
export function psywaveBound(user: Side): u32 {
  return <u32>user.level + ((<u32>user.level) >> 1);
}

export function psywave(user: Side, target: Side): void {
  const bound = psywaveBound(user);
  let damage = psywaveRoll(0, bound);
  if (!damage && hasDesyncClause()) {
    battle.lastDamage = 0;
    citeDesyncClause(user);
    return emit(EventKind.Fail, target);
  }
  // GLITCH: only the user's Game Boy rerolls a 0. At level 1 there is nothing else to roll, so it never stops.
  if (!damage && isOwnGameBoy(user, Cause.Psywave)) {
    if (bound == 1) return hang(Cause.EndlessPsywave);
    damage = psywaveRoll(1, bound);
  }
  battle.lastDamage = <u16>damage;
  strike(user, target);
}
