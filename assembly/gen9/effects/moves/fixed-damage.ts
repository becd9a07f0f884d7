// Moves whose damage follows no formula, or stops short of a knockout.

import { Move, Type } from '../../data/ids.generated';
import { pick } from '../../draw';
import { Purpose } from '../../event-kinds';
import { move } from '../../hooks/move';
import { knockOut } from '../../mechanics/faint';
import { X0_25, modify } from '../../modifiers';
import { exactHp } from '../../state/hp';
import { Mon } from '../../state/mon';
import { Flag, Volatile } from '../../terms';

move(Move.SeismicToss).onFixedDamage((user) => <i32>user.level);
move(Move.NightShade).borrow(move(Move.SeismicToss));

move(Move.SuperFang).onFixedDamage((user, target) => max(exactHp(target) / 2, 1));
move(Move.Ruination).borrow(move(Move.SuperFang));

move(Move.NaturesMadness).borrow(move(Move.SuperFang));

/** As in Showdown, the shields that came after the Z-moves take nothing off Guardian of Alola. */
function hasLaterShield(mon: Mon): bool {
  const id = mon.is(Volatile.Protect) ? <i32>mon.protectMove : Move.None;
  return id == Move.Obstruct || id == Move.SilkTrap || id == Move.BurningBulwark;
}

move(Move.GuardianOfAlola).onFixedDamage((user, target, hit) => {
  const damage = (exactHp(target) * 3) / 4;
  return max(hit.pierced && !hasLaterShield(target) ? modify(damage, X0_25) : damage, 1);
});

move(Move.SonicBoom).onFixedDamage(() => 20);
move(Move.DragonRage).onFixedDamage(() => 40);
move(Move.Psywave).onFixedDamage((user, target, hit) =>
  max((<i32>user.level * (50 + pick(101, Purpose.Damage, target, hit.cause))) / 100, 1),
);

move(Move.Endeavor)
  .onImmune((user, target) => exactHp(user) >= exactHp(target))
  .onFixedDamage((user, target) => max(exactHp(target) - exactHp(user), 0));

move(Move.FinalGambit).onFixedDamage((user) => {
  const damage = exactHp(user);
  knockOut(user);
  return damage;
});

move(Move.SheerCold)
  .onAccuracy((user, target, hit) => (user.hasType(Type.Ice) ? <i32>hit.accuracy : 20))
  .onImmune((user, target) => target.hasType(Type.Ice) && !target.hiding);

move(Move.FalseSwipe).flagged(Flag.Spares);
move(Move.HoldBack).flagged(Flag.Spares);
