// Raising and lowering stats.
// GLITCH: after either, the Pokémon that did not move takes its burn or paralysis penalty again, and the stat that
// changed is worked out afresh without its penalty.
import { hitTest } from '../accuracy';
import { EventKind, MAX_STAGE, Reason, Stat, Volatile } from '../constants';
import { MoveData } from '../data/moves';
import { emit } from '../events';
import { Side } from '../state';
import { applyStatusPenalties, atStage, MAX_STAT, stagedStat } from '../stats';

export function raiseStat(user: Side, foe: Side, stat: Stat, stages: i32, reason: Reason): void {
  const before = user.stage(stat);
  if (before == MAX_STAGE) return emit(EventKind.Fail, user);
  const stage = min(MAX_STAGE, before + stages);
  // GLITCH: a stat at 999 stays there, and only one of the stages is taken back.
  const stuck = stat <= Stat.Spc && user.stat(stat) == MAX_STAT;
  moveStage(user, stat, stage - i32(stuck), reason, stuck ? 0 : stages);
  if (stuck) return emit(EventKind.Fail, user);
  if (stat <= Stat.Spc) user.setStat(stat, stagedStat(user, stat));
  applyStatusPenalties(foe);
}

export function useLoweringMove(user: Side, target: Side, move: MoveData): void {
  if (target.has(Volatile.Substitute)) return emit(EventKind.Fail, target);
  if (hitTest(user, target, move) && !lowerStat(target, move.stat, move.stages)) emit(EventKind.Fail, target);
}

/** Returns whether the stat fell. */
export function lowerStat(target: Side, stat: Stat, stages: i32): bool {
  const before = target.stage(stat);
  if (before == -MAX_STAGE) return false;
  const stage = max(-MAX_STAGE, before - stages);
  // GLITCH: likewise for a stat at 1.
  const stuck = stat <= Stat.Spc && target.stat(stat) == 1;
  moveStage(target, stat, stage + i32(stuck), Reason.None, stuck ? 0 : stages);
  if (stuck) return false;
  // GLITCH: lowering has no cap, so a stat held at 999 can go up.
  if (stat <= Stat.Spc) target.setStat(stat, atStage(target.base(stat), stage));
  applyStatusPenalties(target);
  return true;
}

@inline
function moveStage(side: Side, stat: Stat, stage: i32, reason: Reason, announced: i32): void {
  const change = stage - side.stage(stat);
  side.setStage(stat, stage);
  if (change) emit(EventKind.Boost, side, reason, 256 * announced + 16 * stat + 8 + change);
}
