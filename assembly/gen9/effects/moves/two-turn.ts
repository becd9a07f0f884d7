// Moves that charge for a turn. Category 1 starts and finishes the charge.

import { idOf } from '../../causes';
import { asMove } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { boostSelf } from '../../mechanics/boosts';
import { isRain, isRainyFor, isSun, isWintry, weatherInMove } from '../../mechanics/field';
import { removeVolatile } from '../../mechanics/volatiles';
import { X0_5 } from '../../modifiers';
import { Hiding, Stat, Volatile, Weather } from '../../terms';
import { catchPrey } from '../abilities/gulp-missile';
import { when } from '../idioms';
import { wasPrevented } from './phrases';
import { letGo } from './sky-drop';

function hidingPlace(id: Move): Hiding {
  if (id == Move.Fly || id == Move.Bounce || id == Move.SkyDrop) return Hiding.Sky;
  if (id == Move.PhantomForce || id == Move.ShadowForce) return Hiding.Shadows;
  return id == Move.Dig ? Hiding.Underground : id == Move.Dive ? Hiding.Underwater : Hiding.None;
}

condition(Volatile.TwoTurnMove)
  .lasts(2)
  .onStart((mon, source, cause) => {
    mon.chargingMove = <u16>idOf(cause);
    mon.hiding = <u8>hidingPlace(asMove(idOf(cause)));
    return (mon.charged = true);
  })
  .onStopped((mon, hit) => {
    if (wasPrevented(hit)) removeVolatile(mon, Volatile.TwoTurnMove);
  })
  .onEnd((mon) => {
    mon.charged = false;
    if (!mon.is(Volatile.SkyDrop)) mon.hiding = <u8>Hiding.None;
    letGo(mon);
  });

move(Move.SolarBeam)
  .onStrikesAtOnce((user) => isSun(weatherInMove(user)))
  .onPower((user) => {
    const kind = weatherInMove(user);
    return when(isRain(kind) || kind == Weather.Sandstorm || isWintry(kind), X0_5);
  });
move(Move.SolarBlade).borrow(move(Move.SolarBeam));

move(Move.MeteorBeam).onCharge((user, target, hit) => {
  boostSelf(user, Stat.Spa, 1, hit.cause);
});
// Mega Sol does not keep the rain from it.
move(Move.ElectroShot)
  .borrow(move(Move.MeteorBeam))
  .onStrikesAtOnce((user) => isRainyFor(user));

move(Move.SkullBash).onCharge((user, target, hit) => {
  boostSelf(user, Stat.Def, 1, hit.cause);
});

move(Move.Dive).onCharge((user) => {
  if (!user.transformed) catchPrey(user);
});
