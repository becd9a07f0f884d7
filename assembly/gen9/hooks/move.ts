import { setBit } from '../bytes';
import { Cause, byOther, kindOf } from '../causes';
import { Move, Type } from '../data/ids.generated';
import { MOVE_CAPACITY } from '../data/sizes.generated';
import { MoveData, moveData } from '../data/tables.generated';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { scratch } from '../scratch';
import { Mon } from '../state/mon';
import { CauseKind, Flag, Other } from '../terms';
import { Adjustment, Meeting } from './effect';

/** The moments at which a move's own code can act. `MoveEffect` says what each is for. */
export enum MoveHook {
  Unusable,
  Priority,
  Chosen,
  Ready,
  Modify,
  EarlyTry,
  Charge,
  Try,
  Prepare,
  Immune,
  Check,
  BeforeHit,
  FixedDamage,
  BasePower,
  Power,
  Effectiveness,
  Hit,
  Attempt,
  Self,
  Secondary,
  AfterHit,
  AfterSubstituteHit,
  AfterUse,
  AfterMove,
  Reach,
  Accuracy,
  Damage,
  EndHit,
  Recoil,
  Interrupted,
  StrikesAtOnce,
  Touched,
}

export type MoveAction = (user: Mon, target: Mon, hit: Hit) => void;
export type MoveCheck = (user: Mon, target: Mon, hit: Hit) => HitFlag;
export type MoveQuestion = (user: Mon, target: Mon, hit: Hit) => bool;
export type MoveMeasure = (user: Mon, target: Mon, hit: Hit) => i32;
export type UserAction = (user: Mon) => void;
export type UserQuestion = (user: Mon) => bool;
export type UserMeasure = (user: Mon) => i32;
export type Matchup = (defending: Type, doublings: i32) => i32;

/** An accuracy with which a move also finds a target in hiding. */
export const UNERRING = 255;

const ROW_SIZE = 96;
/** Only so many hooks have a bit in a move's data, so put rare ones last. */
const MASKED_HOOKS = 32;
@lazy const HANDLERS = memory.data(MOVE_CAPACITY * ROW_SIZE, 64);

/** The code of a move whose data does not say everything: a table row with one handler for each hook. */
@unmanaged
export class MoveEffect {
  @inline get data(): MoveData {
    return moveData(<i32>((changetype<usize>(this) - HANDLERS) / ROW_SIZE));
  }
  @inline handler(hook: MoveHook): u32 {
    return load<u16>(changetype<usize>(this) + (hook << 1));
  }

  on(hook: MoveHook, index: u32): MoveEffect {
    store<u16>(changetype<usize>(this) + (hook << 1), index);
    assert(2 * hook < ROW_SIZE);
    if (hook < MASKED_HOOKS) this.data.hooks |= 1 << hook;
    return this;
  }

  /** Sets a flag that the generated data does not have. */
  flagged(flag: Flag): MoveEffect {
    setBit(changetype<usize>(this.data) + offsetof<MoveData>('flags'), flag);
    return this;
  }

  /** Takes on all of another move's code, and none of its data. */
  borrow(other: MoveEffect): MoveEffect {
    memory.copy(changetype<usize>(this), changetype<usize>(other), ROW_SIZE);
    this.data.hooks = other.data.hooks;
    return this;
  }

  /** Whether the move cannot be chosen. */
  onUnusable(f: UserQuestion): MoveEffect {
    return this.on(MoveHook.Unusable, f.index);
  }
  /** Returns the priority to add. */
  onPriority(f: UserMeasure): MoveEffect {
    return this.on(MoveHook.Priority, f.index);
  }
  /** The move has been chosen, and nothing has happened yet. */
  onChosen(f: UserAction): MoveEffect {
    return this.on(MoveHook.Chosen, f.index);
  }
  /** After the turn's switches and before its moves. */
  onReady(f: UserAction): MoveEffect {
    return this.on(MoveHook.Ready, f.index);
  }
  /** Changes this use of the move. `target` is the one aimed at, and `hit.target` may be set to another. */
  onModify(f: MoveAction): MoveEffect {
    return this.on(MoveHook.Modify, f.index);
  }
  /** Category 1, before all else. */
  onEarlyTry(f: MoveCheck): MoveEffect {
    return this.on(MoveHook.EarlyTry, f.index);
  }
  /** A two-turn move begins to charge. */
  onCharge(f: MoveAction): MoveEffect {
    return this.on(MoveHook.Charge, f.index);
  }
  /** Category 1: the move's own condition. It only answers. */
  onTry(f: MoveCheck): MoveEffect {
    return this.on(MoveHook.Try, f.index);
  }
  /** Category 1, last: a condition that also acts. */
  onPrepare(f: MoveCheck): MoveEffect {
    return this.on(MoveHook.Prepare, f.index);
  }
  /** Category 2: whether the move cannot affect this target. */
  onImmune(f: MoveQuestion): MoveEffect {
    return this.on(MoveHook.Immune, f.index);
  }
  /** Category 3, for each target. */
  onCheck(f: MoveCheck): MoveEffect {
    return this.on(MoveHook.Check, f.index);
  }
  /** Once before each hit, with its first target. */
  onBeforeHit(f: MoveAction): MoveEffect {
    return this.on(MoveHook.BeforeHit, f.index);
  }
  /** Returns the damage, in place of the formula. */
  onFixedDamage(f: MoveMeasure): MoveEffect {
    return this.on(MoveHook.FixedDamage, f.index);
  }
  /** Returns the power before modifiers. */
  onBasePower(f: MoveMeasure): MoveEffect {
    return this.on(MoveHook.BasePower, f.index);
  }
  /** Returns a modifier of the power. */
  onPower(f: MoveMeasure): MoveEffect {
    return this.on(MoveHook.Power, f.index);
  }
  /** Returns the doublings against one of the target's types, in place of these. */
  onEffectiveness(f: Matchup): MoveEffect {
    return this.on(MoveHook.Effectiveness, f.index);
  }
  /** The move's effect on a target, after those in its data, if it always works. */
  onHit(f: MoveAction): MoveEffect {
    return this.on(MoveHook.Hit, f.index);
  }
  /** The same, if it may find nothing to do. */
  onAttempt(f: MoveCheck): MoveEffect {
    return this.on(MoveHook.Attempt, f.index);
  }
  /** The move's effect on its user, after a hit. */
  onSelf(f: MoveAction): MoveEffect {
    return this.on(MoveHook.Self, f.index);
  }
  /** The secondary effect, when it comes up. */
  onSecondary(f: MoveAction): MoveEffect {
    return this.on(MoveHook.Secondary, f.index);
  }
  /** After a damaged target's reactions, if the user still stands. */
  onAfterHit(f: MoveAction): MoveEffect {
    return this.on(MoveHook.AfterHit, f.index);
  }
  onAfterSubstituteHit(f: MoveAction): MoveEffect {
    return this.on(MoveHook.AfterSubstituteHit, f.index);
  }
  /** The move worked and its hits are over. Sheer Force skips this. */
  onAfterUse(f: MoveAction): MoveEffect {
    return this.on(MoveHook.AfterUse, f.index);
  }
  /** The move is over, whether or not it worked. */
  onAfterMove(f: MoveAction): MoveEffect {
    return this.on(MoveHook.AfterMove, f.index);
  }
  /** Given the listed `Reach`, returns the one by which the move is aimed as it is chosen. */
  onReach(f: Adjustment): MoveEffect {
    return this.on(MoveHook.Reach, f.index);
  }
  /** Returns the accuracy in place of the listed one, or `UNERRING`. */
  onAccuracy(f: MoveMeasure): MoveEffect {
    return this.on(MoveHook.Accuracy, f.index);
  }
  /** Returns a modifier of the final damage. */
  onDamage(f: MoveMeasure): MoveEffect {
    return this.on(MoveHook.Damage, f.index);
  }
  /** One hit, with its effects and reactions, is over. */
  onEndHit(f: MoveAction): MoveEffect {
    return this.on(MoveHook.EndHit, f.index);
  }
  /** The hits are over, and the user pays for them. */
  onRecoil(f: MoveAction): MoveEffect {
    return this.on(MoveHook.Recoil, f.index);
  }
  /** Category 0: whether the move, which was readied, can no longer be made. */
  onInterrupted(f: MoveQuestion): MoveEffect {
    return this.on(MoveHook.Interrupted, f.index);
  }
  /** Whether a two-turn move needs no second turn. */
  onStrikesAtOnce(f: MoveQuestion): MoveEffect {
    return this.on(MoveHook.StrikesAtOnce, f.index);
  }
  /** The shield that this move put up has stopped a move that makes contact. `self` is its owner. */
  onTouched(f: Meeting): MoveEffect {
    return this.on(MoveHook.Touched, f.index);
  }
}

@inline export function move(id: Move): MoveEffect {
  return changetype<MoveEffect>(HANDLERS + id * ROW_SIZE);
}

@inline export function hasHook(data: MoveData, hook: MoveHook): bool {
  return hook < MASKED_HOOKS ? (data.hooks & (1 << hook)) != 0 : move(data.actsAs).handler(hook) != 0;
}

/** Calls a `MoveAction`, if the move has one, for the current target. */
@inline export function runMoveHook(hit: Hit, hook: MoveHook): void {
  if (hasHook(hit, hook)) call_indirect<void>(move(hit.id).handler(hook), hit.user, hit.target, hit);
}

/** Calls a `MoveCheck`, `MoveQuestion` or `MoveMeasure` for the current target, or gives the default. */
@inline export function askMoveHook(hit: Hit, hook: MoveHook, otherwise: i32 = 0): i32 {
  return hasHook(hit, hook) ? call_indirect<i32>(move(hit.id).handler(hook), hit.user, hit.target, hit) : otherwise;
}

/** For category 1 handlers. */
@inline export function requires(condition: bool): HitFlag {
  return condition ? HitFlag.Success : HitFlag.ConditionNotMet;
}

/** For category 3 handlers and attempts. */
@inline export function worked(condition: bool): HitFlag {
  return condition ? HitFlag.Success : HitFlag.NoEffect;
}

/** For a move's own check that fails for one of the `Other` reasons, which its event then names. */
export function failsFor(reason: Other, flag: HitFlag = HitFlag.NoEffect): HitFlag {
  scratch.blockedBy = byOther(reason);
  return flag;
}

/** The reason that the last check gave to `failsFor`, or 0. */
export function reasonNoted(): Cause {
  return kindOf(scratch.blockedBy) == CauseKind.Other ? scratch.blockedBy : 0;
}
