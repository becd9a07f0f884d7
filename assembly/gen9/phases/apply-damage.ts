// Deals the damage to all targets as one event, and then drains.

import { Cause, byOther, byVolatile } from '../causes';
import { EventKind } from '../event-kinds';
import { emit, recording } from '../events';
import { Hit, afterFirst } from '../hit';
import { Layer, handlerOf, listens, tell } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, runMoveHook } from '../hooks/move';
import { heal, loseHp, percentOf } from '../mechanics/health';
import { removeVolatile } from '../mechanics/volatiles';
import { hpUpTo } from '../state/hp';
import { Mon } from '../state/mon';
import { Flag, Other, Volatile } from '../terms';
import { NO_DAMAGE } from './damage';
import { takeRecoil } from './recoil';

@inline export function applyDamage(hit: Hit, strikes: i32): void {
  let due = 0,
    followed = 0;
  for (let rest = strikes; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest),
      strike = hit.strike;
    if (strike.settled || strike.damage == NO_DAMAGE) continue;
    strike.settled = true;
    due |= rest & -rest;
    if (strike.substitute || hit.drain) followed |= rest & -rest;
    if (recording && !strike.fixed) announceStrength(hit, target);
  }
  if (!due) return;

  emit(EventKind.Impact, hit.user, hit.cause, hit.number);
  for (let rest = due; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest);
    if (hit.strike.substitute) hitSubstitute(hit, target);
    else takeHit(hit, target, 0);
  }
  emit(EventKind.ImpactEnd, hit.user, hit.cause, hit.number);

  for (let rest = followed; rest; rest = afterFirst(rest)) {
    const target = hit.focus(rest),
      damage = hit.strike.damage;
    if (hit.strike.substitute) afterSubstitute(hit, target, damage);
    else if (damage) heal(hit.user, percentOf(damage, hit.drain), target, byOther(Other.Drain));
  }
}

function announceStrength(hit: Hit, target: Mon): void {
  if (hit.strike.effectiveness)
    emit(
      hit.strike.effectiveness > 0 ? EventKind.SuperEffective : EventKind.Resisted,
      target,
      0,
      abs(<i32>hit.strike.effectiveness),
    );
  if (hit.strike.crit) emit(EventKind.Crit, target);
  if (hit.pierced & hit.strikeBit) emit(EventKind.ZBroken, target);
}

@inline function endureBy(layer: Layer, hit: Hit, target: Mon): void {
  const handler = handlerOf(target, layer, Hook.Endure);
  if (handler && hit.strike.damage) hit.strike.damage = call_indirect<i32>(handler, target, hit);
}

function endure(hit: Hit, target: Mon): void {
  const strike = hit.strike;
  // The handlers may then hold the damage against `hp` itself.
  hpUpTo(target, strike.damage);
  endureBy(Layer.Ability, hit, target);
  if (strike.damage >= target.hp && (target.is(Volatile.Endure) || hit.has(Flag.Spares))) {
    if (target.is(Volatile.Endure)) emit(EventKind.Activate, target, byVolatile(Volatile.Endure));
    strike.damage = target.hp - 1;
  }
  endureBy(Layer.Item, hit, target);
  endureBy(Layer.Custom, hit, target);
}

/** Deals the current strike's damage, and leaves in it the HP that was really lost. */
@inline export function takeHit(hit: Hit, target: Mon, cause: Cause): void {
  const strike = hit.strike;
  if (!target.hp) strike.damage = 0;
  if (listens(target, Hook.Endure) || target.is(Volatile.Endure) || hit.has(Flag.Spares)) endure(hit, target);
  if (!strike.damage) return emit(EventKind.Damage, target, 0, 0, cause, hit.user);
  strike.damage = loseHp(target, strike.damage, hit.user, cause, true);
  target.hurtTo = <u16>target.hp;
}

function hitSubstitute(hit: Hit, target: Mon): void {
  const damage = (hit.strike.damage = min(hit.strike.damage, <i32>target.substituteHp));
  target.substituteHp -= <u16>damage;
  if (target.substituteHp) emit(EventKind.Activate, target, byVolatile(Volatile.Substitute));
  else removeVolatile(target, Volatile.Substitute);
}

function afterSubstitute(hit: Hit, target: Mon, damage: i32): void {
  if (hit.recoil) takeRecoil(hit, damage);
  if (hit.drain) heal(hit.user, (damage * <i32>hit.drain + 99) / 100, target, byOther(Other.Drain));
  runMoveHook(hit, MoveHook.AfterSubstituteHit);
  tell(target, Hook.SubstituteHit, hit);
}
