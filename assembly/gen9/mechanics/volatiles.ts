import { Cause, byVolatile } from '../causes';
import { EventKind } from '../event-kinds';
import { emit, emitAside } from '../events';
import { HitFlag } from '../hit-flags';
import { condition } from '../hooks/condition';
import { Mon, NOBODY, bit } from '../state/mon';
import { Volatile } from '../terms';
import { announceBlock, volatileBlock } from './protection';

/** Whether something protects a Pokémon from a condition. Only a flinch is kept off without a word. */
@inline function isKeptOff(mon: Mon, volatile: Volatile, source: Mon, cause: Cause): bool {
  const block = volatileBlock(mon, volatile, source, cause);
  if (block && volatile != Volatile.Flinch) announceBlock(mon, block, cause);
  return block != HitFlag.Success;
}

/** A condition is in place as its own `onStart` looks at it, and is announced only if that lets it stay. */
@inline function takesHold(mon: Mon, volatile: Volatile, source: Mon, cause: Cause): bool {
  const rules = condition(volatile);
  mon.mark(volatile);
  if (rules.duration) mon.setTimer(volatile, rules.duration);
  const stays = !rules.start || call_indirect<bool>(rules.start, mon, source, cause);
  if (!stays) dropVolatile(mon, volatile);
  else if (rules.announcement)
    emit(rules.announcement, mon, byVolatile(volatile), 0, cause, source == mon ? NOBODY : source);
  return stays;
}

/** Returns whether the condition took hold, or was there and could be renewed. With no source, it is the Pokémon's own doing. */
export function addVolatile(mon: Mon, volatile: Volatile, source: Mon = NOBODY, cause: Cause = 0): bool {
  const giver = source.exists ? source : mon,
    renew = condition(volatile).restart;
  if (!mon.hp) return false;
  if (!mon.is(volatile)) return !isKeptOff(mon, volatile, giver, cause) && takesHold(mon, volatile, giver, cause);
  return renew != 0 && call_indirect<bool>(renew, mon, giver, cause);
}

/** Ends a condition with all that follows from its end. Returns whether it was there. */
export function removeVolatile(mon: Mon, volatile: Volatile): bool {
  if (!mon.hp || !mon.is(volatile)) return false;
  const rules = condition(volatile);
  dropVolatile(mon, volatile);
  if (rules.announcement == EventKind.Start) emit(EventKind.End, mon, byVolatile(volatile));
  if (rules.end) call_indirect<void>(rules.end, mon);
  return true;
}

/** Clears a condition's bit and nothing more. */
@inline export function dropVolatile(mon: Mon, volatile: Volatile): void {
  mon.unmark(volatile);
}

/** Copies Focus Energy, Dragon Cheer and Laser Focus, as Psych Up, Costar and Transform do along with the stat stages. */
export function copyBoosts(mon: Mon, from: Mon): void {
  const critical = bit(Volatile.FocusEnergy) | bit(Volatile.DragonCheer);
  mon.boosts = from.boosts;
  mon.volatiles = (mon.volatiles & ~critical) | (from.volatiles & critical);
  mon.dragonCheerStages = from.dragonCheerStages;
  if (mon.isAny(critical))
    emitAside(
      EventKind.Start,
      mon,
      byVolatile(mon.is(Volatile.FocusEnergy) ? Volatile.FocusEnergy : Volatile.DragonCheer),
    );
  dropVolatile(mon, Volatile.LaserFocus);
  if (from.is(Volatile.LaserFocus)) addVolatile(mon, Volatile.LaserFocus);
}
