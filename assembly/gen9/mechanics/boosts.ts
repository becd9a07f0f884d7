import { Cause, byOther, bySideCondition, byStat, isMove } from '../causes';
import { EventKind } from '../event-kinds';
import { emit, emitAside, emitSilent, recording } from '../events';
import {
  Layer,
  anyoneListens,
  causeOfLayer,
  handlerOf,
  listens,
  noteBlock,
  report,
  reportToAll,
} from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { scratch } from '../scratch';
import {
  EVERY_STAT,
  STAT_COUNT,
  Stages,
  addStages,
  capped,
  drops,
  firstStat,
  nonZero,
  only,
  rises,
  stageOf,
  stages,
} from '../stages';
import { Mon, NOBODY } from '../state/mon';
import { Other, SideCondition, Stat } from '../terms';
import { isScreened } from './protection';

function filtered(mon: Mon, hook: Hook, change: Stages, source: Mon, cause: Cause): Stages {
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(mon, layer, hook);
    if (handler) change = call_indirect<Stages>(handler, mon, mon, change, source, cause);
  }
  return change;
}

/** The change that a Pokémon would get, after Contrary, Simple and the limits. */
@inline export function effectiveChange(target: Mon, change: Stages, source: Mon, cause: Cause): Stages {
  return capped(
    target.boosts,
    listens(target, Hook.ChangeBoost) && cause != byOther(Other.ZEffect)
      ? filtered(target, Hook.ChangeBoost, change, source, cause)
      : change,
  );
}

function withoutDrops(change: Stages, guarded: Stages): Stages {
  return change & ~(drops(change) & guarded);
}

function guardedBy(holder: Mon, target: Mon, change: Stages, source: Mon, cause: Cause): Stages {
  if (!holder.hp || !listens(holder, Hook.GuardsStats)) return change;
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(holder, layer, Hook.GuardsStats);
    if (!handler) continue;
    const left = withoutDrops(change, call_indirect<Stages>(handler, holder, target, change, source, cause));
    if (left != change) noteBlock(holder, causeOfLayer(holder, layer));
    change = left;
  }
  return change;
}

/** What is left of a change after Mist, Clear Body and the like. It only answers, and leaves the reason in `scratch.blockedBy`. */
export function unguardedChange(target: Mon, change: Stages, source: Mon, cause: Cause): Stages {
  if (source == target || !drops(change)) return change;
  if (isScreened(target, SideCondition.Mist, source, cause)) {
    noteBlock(NOBODY, bySideCondition(SideCondition.Mist));
    return withoutDrops(change, EVERY_STAT);
  }
  return guardedBy(target.ally, target, guardedBy(target, target, change, source, cause), source, cause);
}

export function announceGuardedStats(target: Mon, by: Cause, holder: Mon): void {
  if (!holder.exists) emit(EventKind.Activate, target, by);
  else if (holder != target) emit(EventKind.Block, target, by, 0, 0, holder);
  else emit(EventKind.Fail, target, byOther(Other.Unboost), 0, by, holder);
}

/** Stats stop changing once their owner is down, or has nobody left to fight. */
@inline export function canChangeStats(mon: Mon): bool {
  return mon.hp != 0 && mon.active && mon.foeSide.standing != 0;
}

/** The part of a change that reaches a Pokémon. What guards against an attack's secondary effect does so in silence. */
function admit(target: Mon, change: Stages, source: Mon, cause: Cause): Stages {
  const bent = effectiveChange(target, change, source, cause),
    offered = listens(target, Hook.TryBoost) ? filtered(target, Hook.TryBoost, bent, source, cause) : bent,
    admitted = unguardedChange(target, offered, source, cause);
  if (recording && admitted != offered && !(isMove(cause) && scratch.hit.hasSecondary))
    announceGuardedStats(target, scratch.blockedBy, scratch.blocker);
  return admitted;
}

/** Moves one stat as far as it will go, and lets Defiant and the like answer. Returns how far it went. */
function shift(target: Mon, wanted: Stages, source: Mon, cause: Cause): Stages {
  const step = capped(target.boosts, wanted);
  if (!step) return 0;
  const stat = firstStat(step);
  target.boosts = addStages(target.boosts, step);
  if (rises(step)) target.statsRaised = true;
  else target.statsLowered = true;
  emit(
    rises(step) ? EventKind.Boost : EventKind.Unboost,
    target,
    byStat(stat),
    abs(stageOf(step, stat)),
    cause,
    source,
  );
  if (listens(target, Hook.AfterEachBoost)) report<Stages>(target, Hook.AfterEachBoost, target, step, source, cause);
  return step;
}

/** Pokémon Showdown names each stat that a move's main effect finds at its limit. */
export function tellLimits(target: Mon, stuck: Stages, cause: Cause): void {
  for (; stuck; stuck &= ~only(firstStat(stuck))) {
    const stat = firstStat(stuck);
    emitAside(target.stage(stat) > 0 ? EventKind.Boost : EventKind.Unboost, target, byStat(stat), 0, cause);
  }
}

/** What is admitted of a change lands one stat at a time, and then everyone hears of it. Returns whether any stat moved. */
export function boost(target: Mon, change: Stages, source: Mon, cause: Cause): bool {
  if (!canChangeStats(target)) return false;
  const admitted = admit(target, change, source, cause);
  if (recording && isMove(cause) && !scratch.hit.hasSecondary && !scratch.hit.selfBoosts)
    tellLimits(target, change & ~nonZero(effectiveChange(target, change, source, cause)), cause);
  let moved: Stages = 0;
  for (let rest = admitted; rest; rest &= ~only(firstStat(rest)))
    moved |= shift(target, rest & only(firstStat(rest)), source, cause);
  if (anyoneListens(Hook.AfterBoost)) reportToAll<Stages>(Hook.AfterBoost, target, admitted, source, cause);
  return moved != 0;
}

/** A Pokémon changes one of its own stats. */
export function boostSelf(mon: Mon, stat: Stat, amount: i32, cause: Cause): bool {
  return boost(mon, stages(stat, amount), mon, cause);
}

/** A bit for each of the first `count` stats that is not at this stage. */
export function statsNotAt(mon: Mon, stage: i32, count: i32): i32 {
  let mask = 0;
  for (let stat = 0; stat < count; stat++) if (mon.stage(stat) != stage) mask |= 1 << stat;
  return mask;
}

/** Records the stages that a Pokémon has been handed by Baton Pass or has copied by Transform. */
export function tellStages(mon: Mon, cause: Cause, before: Stages = 0): void {
  for (let stat = 0; stat < STAT_COUNT; stat++)
    if (mon.stage(stat) != stageOf(before, stat))
      emitSilent(EventKind.SetBoost, mon, byStat(stat), mon.stage(stat), cause);
}
