// Reads the hit flags: reports them, and decides whether the move has failed in Stomping Tantrum's sense.

import { EventKind } from '../event-kinds';
import { emit, recording } from '../events';
import { Hit } from '../hit';
import { CUSTOM_EXCUSED, CUSTOM_FLAG, HitFlag } from '../hit-flags';
import { Rule } from '../rules';
import { battle } from '../state/battle';
import { Flag, Outcome } from '../terms';
import { dartsFlag } from './dragon-darts';

@inline function failsUnder(rule: Rule, otherwise: Outcome = Outcome.Excused): Outcome {
  return battle.follows(rule) ? Outcome.Failed : otherwise;
}

export function outcomeOf(flag: HitFlag): Outcome {
  if (flag & CUSTOM_FLAG) return flag & CUSTOM_EXCUSED ? Outcome.Excused : Outcome.Failed;
  switch (flag) {
    case HitFlag.Success:
    case HitFlag.Foreseen:
    case HitFlag.Idle:
      return Outcome.Succeeded;
    case HitFlag.Recharging:
    case HitFlag.Carried:
    case HitFlag.Charging:
    case HitFlag.QuickGuard:
    case HitFlag.WideGuard:
    case HitFlag.Protected:
    case HitFlag.CraftyShield:
    case HitFlag.MatBlock:
    case HitFlag.TrapNotSprung:
      return Outcome.Excused;
    case HitFlag.MissingType:
      return failsUnder(Rule.TantrumAfterMissingType);
    case HitFlag.PrimalWeather:
      return failsUnder(Rule.TantrumAfterPrimalWeather);
    case HitFlag.CannotRest:
      return failsUnder(Rule.TantrumAfterFailedRest);
    case HitFlag.RestBlocked:
      return failsUnder(Rule.TantrumAfterBlockedRest);
    case HitFlag.Substitute:
      return failsUnder(Rule.TantrumAfterSubstitute, Outcome.Succeeded);
    case HitFlag.NoEffect:
      return failsUnder(Rule.TantrumAfterNoEffect);
    default:
      return Outcome.Failed;
  }
}

function outcomeOfFailures(hit: Hit): Outcome {
  if (hit.has(Flag.SmartTarget) && battle.follows(Rule.DartsKeepLastFlag)) return outcomeOf(dartsFlag(hit));
  let seen = 0;
  for (let i = 0; i < <i32>hit.targetCount; i++) seen |= 1 << outcomeOf(hit.strikeAt(i).flag);
  if (seen & (1 << Outcome.Succeeded)) return Outcome.Succeeded;
  return popcnt(seen) == 1 ? ctz(seen) : failsUnder(Rule.TantrumAfterPartialProtect);
}

export function reportFlags(hit: Hit): void {
  if (!hit.targetCount) emit(EventKind.Flag, hit.user, hit.cause, hit.stopped, 0, hit.target);
  for (let i = 0; i < <i32>hit.targetCount; i++) {
    emit(EventKind.Flag, hit.user, hit.cause, hit.stopped || hit.strikeAt(i).flag, 0, hit.strikeAt(i).target);
  }
}

/** Returns whether the move worked. A move that it called has already spoken for the user. */
@inline export function recordOutcome(hit: Hit): bool {
  const outcome = hit.stopped ? outcomeOf(hit.stopped) : hit.live ? Outcome.Succeeded : outcomeOfFailures(hit);
  if (hit.user.outcome == Outcome.None) hit.user.outcome = <u8>outcome;
  if (recording) reportFlags(hit);
  return outcome == Outcome.Succeeded;
}
