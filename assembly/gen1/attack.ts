// An attack: the critical hit, the damage, its roll and the hit test, in the game's order, then what follows a hit.
import { lands } from './accuracy';
import { Cause, Effect, EventKind, Reason, Volatile } from './constants';
import { criticalThreshold, damageBeforeRoll, DIVISION_BY_ZERO } from './damage';
import { effectiveness } from './data/matchups';
import { MoveData } from './data/moves';
import { criticalRoll, damageRoll } from './draws';
import { applySideEffect } from './effects/side-effects';
import { emit, tracing } from './events';
import { dealDamage } from './hp';
import { drain } from './moves/drain';
import { explode } from './moves/explosion';
import { requireRecharge } from './moves/hyper-beam';
import { crash } from './moves/jump-kick';
import { hitAgain } from './moves/multi-hit';
import { buildRage } from './moves/rage';
import { recoil } from './moves/recoil';
import { battle, Side } from './state';
import { hang } from './viewer';

export function attack(user: Side, target: Side, move: MoveData): void {
  resolveAttack(user, target, move);
}

/** `attack` without the call, for the one place where most attacks start. */
@inline
export function resolveAttack(user: Side, target: Side, move: MoveData): void {
  const critical = criticalRoll(criticalThreshold(user, move));
  const damage = damageBeforeRoll(user, target, move, critical);
  if (damage == DIVISION_BY_ZERO) return hang(Cause.DivisionByZero);
  battle.lastDamage = <u16>(damage > 1 ? damageRoll(damage) : damage);
  // The hit test runs even when the type chart has left no damage.
  if (!lands(user, target, move) || !damage) return miss(user, target, move);
  if (tracing) describeHit(target, move, critical);

  // GLITCH: breaking a substitute cancels the move's effect, be it recoil, recharging or exploding.
  if (dealDamage(target)) return buildRage(target, user);
  if (move.effect >= Effect.Recoil) return afterSpecialHit(user, target, move);
  if (!target.hp) return;
  buildRage(target, user);
  requireRecharge(user, move);
  applySideEffect(target, move);
}

/** These effects happen even on a knockout. */
function afterSpecialHit(user: Side, target: Side, move: MoveData): void {
  switch (move.effect) {
    case Effect.Recoil:
      recoil(user, move);
      break;
    case Effect.Drain:
    case Effect.DreamEater:
      drain(user);
      break;
    case Effect.Explode:
      explode(user);
      break;
    case Effect.Rage:
      user.add(Volatile.Rage);
      break;
    case Effect.MultiHit:
    case Effect.DoubleHit:
    case Effect.Twineedle:
      return hitAgain(user, target, move);
  }
  if (target.hp) buildRage(target, user);
}

/** Deals the last damage, for a move that has no effect of its own. */
export function strike(user: Side, target: Side): void {
  dealDamage(target);
  if (target.hp) buildRage(target, user);
}

function miss(user: Side, target: Side, move: MoveData): void {
  if (tracing) describeMiss(user, target, move);
  if (move.effect == Effect.Trap && !user.has(Volatile.Trapping)) user.turnsLeft = 0;
  if (move.effect == Effect.JumpKick) crash(user, target);
  if (move.effect == Effect.Explode) {
    explode(user);
    // GLITCH: a missed explosion still builds Rage.
    buildRage(target, user);
  }
}

function describeHit(target: Side, move: MoveData, critical: bool): void {
  if (critical) emit(EventKind.Critical, target);
  const quarters = effectiveness(move.type, target.types);
  if (quarters != 4) emit(EventKind.Effectiveness, target, Reason.None, quarters);
}

export function describeMiss(user: Side, target: Side, move: MoveData): void {
  if (effectiveness(move.type, target.types)) emit(EventKind.Miss, user);
  else emit(EventKind.Immune, target);
}
