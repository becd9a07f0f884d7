// Sky Drop carries its target into the sky, where it can neither move nor leave, and drops it on the next turn.
// Unlike other two-turn moves, it makes the failure checks on both turns.

import { byVolatile } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { move, worked } from '../../hooks/move';
import { weightOf } from '../../mechanics/stats';
import { addVolatile, removeVolatile } from '../../mechanics/volatiles';
import { actives, first } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Flag, Hiding, Volatile } from '../../terms';
import { among } from '../idioms';

const TOO_HEAVY = 2000;

function passengerOf(carrier: Mon): Mon {
  return first(among(actives(), carrier, (carrier, mon) => mon.is(Volatile.SkyDrop) && mon.carrier == carrier.id));
}

export function letGo(carrier: Mon): void {
  removeVolatile(passengerOf(carrier), Volatile.SkyDrop);
}

condition(Volatile.SkyDrop)
  .notPassed()
  .onStart((mon, source) => {
    mon.carrier = source.id;
    mon.hiding = <u8>Hiding.Sky;
    return true;
  })
  .onOtherLeaves((mon, leaver) => {
    if (mon.carrier == leaver.id) removeVolatile(mon, Volatile.SkyDrop);
  })
  .onEnd((mon) => {
    mon.hiding = <u8>Hiding.None;
    emit(EventKind.End, mon, byVolatile(Volatile.SkyDrop));
  });

/** Like any move that is charging, it is not drawn to another target. */
function reachFor(hit: Hit): void {
  hit.set(Flag.TracksTarget);
  hit.set(Flag.Lifts);
  hit.clear(Flag.Contact);
  hit.accuracy = 0;
}

/** The hit's memo is the id of the passenger, if that has not been lost on the way. */
function comeDown(user: Mon, hit: Hit): void {
  const passenger = passengerOf(user);
  hit.memo = passenger.id;
  hit.set(Flag.TracksTarget);
  if (passenger.exists) hit.target = passenger;
  removeVolatile(user, Volatile.TwoTurnMove);
}

/** Only a foe of under 200 kg that is not behind a substitute can be carried off. */
function liftability(user: Mon, target: Mon): HitFlag {
  const withinGrasp = !target.isAllyOf(user) && !target.is(Volatile.Substitute);
  return withinGrasp && weightOf(target) >= TOO_HEAVY ? HitFlag.TooHeavy : worked(withinGrasp);
}

function carryOff(user: Mon, target: Mon, hit: Hit): HitFlag {
  addVolatile(user, Volatile.TwoTurnMove, target, hit.cause);
  addVolatile(target, Volatile.SkyDrop, user, hit.cause);
  user.chargeAim = target.slot;
  return (hit.stopped = <u8>HitFlag.Charging);
}

move(Move.SkyDrop)
  .flagged(Flag.NoParentalBond)
  .onModify((user, target, hit) => {
    hit.clear(Flag.Charge);
    if (user.charged) comeDown(user, hit);
    else reachFor(hit);
  })
  .onCheck((user, target, hit) => {
    if (hit.has(Flag.Lifts)) return liftability(user, target) || carryOff(user, target, hit);
    return <i32>target.id != hit.memo
      ? HitFlag.NoEffect
      : target.hasType(Type.Flying)
        ? HitFlag.TypeImmunity
        : HitFlag.Success;
  });
