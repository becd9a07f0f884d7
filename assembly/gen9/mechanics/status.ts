import { Cause, byStatus } from '../causes';
import { pick } from '../draw';
import { EventKind, Purpose } from '../event-kinds';
import { emit, emitSilent } from '../events';
import { GameRule } from '../game-rules';
import { HitFlag } from '../hit-flags';
import { anyoneListens, reportToAll } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { battle } from '../state/battle';
import { CustomStatus, customStatus, isCustomStatus } from '../state/custom-status';
import { Mon, NOBODY } from '../state/mon';
import { Status, Volatile } from '../terms';
import { wiltIfFrozen } from './formes';
import { hurt, shareOf } from './health';
import { announceBlock, statusBlock } from './protection';
import { removeVolatile } from './volatiles';

/** Gives a status to a Pokémon that has none. With no source, it is the Pokémon's own doing. */
export function inflict(target: Mon, status: Status, source: Mon = NOBODY, cause: Cause = 0): bool {
  return !target.status && replaceStatus(target, status, source.exists ? source : target, cause);
}

export function attemptsToWake(mon: Mon): i32 {
  const extra = pick(3, Purpose.Duration, mon, byStatus(Status.Slp));
  return 2 + (battle.plays(GameRule.ShortSleep) ? min(extra, 1) : extra);
}

export function replaceStatus(target: Mon, status: Status, source: Mon, cause: Cause): bool {
  if (!target.hp) return false;
  const block = statusBlock(target, status, source, cause);
  if (block != HitFlag.Success) {
    announceBlock(target, block, cause);
    return false;
  }
  target.status = <u8>status;
  target.statusTurns = <u8>(status == Status.Slp ? attemptsToWake(target) : 0);
  target.sleptByFoe = !source.isAllyOf(target);
  emit(EventKind.Status, target, byStatus(status), 0, cause, source);
  wiltIfFrozen(target);
  if (anyoneListens(Hook.AfterStatus)) reportToAll<i32>(Hook.AfterStatus, target, status, source, cause);
  return true;
}

/** Returns whether there was a status to cure. */
export function cure(mon: Mon, cause: Cause = 0): bool {
  if (!mon.hp || !mon.status) return false;
  emit(EventKind.CureStatus, mon, byStatus(mon.status), 0, cause);
  if (mon.status == Status.Slp) removeVolatile(mon, Volatile.Nightmare);
  mon.status = <u8>Status.None;
  return true;
}

@inline export function isPoisoned(mon: Mon): bool {
  return mon.status == Status.Psn || mon.status == Status.Tox;
}

function tickCustomStatus(mon: Mon, rules: CustomStatus): void {
  const status = mon.status;
  if (rules.damage) hurt(mon, shareOf(mon, rules.damage), NOBODY, byStatus(status));
  if (rules.turns && mon.status == status && <i32>++mon.statusTurns >= <i32>rules.turns) cure(mon);
}

/** What a burn, poison or a custom status does at the end of a turn. */
export function tickStatus(mon: Mon): void {
  if (isCustomStatus(mon.status)) return tickCustomStatus(mon, customStatus(mon.status));
  let damage = mon.maxHp / (mon.status == Status.Psn ? 8 : 16);
  if (mon.status == Status.Tox)
    damage = max(damage, 1) * <i32>(mon.statusTurns = <u8>min(<i32>mon.statusTurns + 1, 15));
  hurt(mon, damage, NOBODY, byStatus(mon.status));
}

/** Ends a status as part of something larger, which is announced instead. */
export function dropStatus(mon: Mon, cause: Cause): void {
  if (mon.status) emitSilent(EventKind.CureStatus, mon, byStatus(mon.status), 0, cause);
  mon.status = <u8>Status.None;
}
