// Conditions that wear their holder down or get in its way.

import { byMove, byVolatile } from '../../causes';
import { asCause } from '../../custom/borrowed';
import { Item, Move, Type } from '../../data/ids.generated';
import { pick } from '../../draw';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { heal, hurt } from '../../mechanics/health';
import { addVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { monAt } from '../../state/battle';
import { Mon, NOBODY, monById } from '../../state/mon';
import { Gender, Stat, Volatile } from '../../terms';

condition(Volatile.Confusion)
  .announced()
  .onStart((mon, source, cause) => {
    mon.setTimer(Volatile.Confusion, asCause(cause) == byMove(Move.AxeKick) ? 3 + pick(3) : 2 + pick(4));
    return true;
  });

function areOpposite(a: Mon, b: Mon): bool {
  return <i32>a.gender + <i32>b.gender == Gender.Male + Gender.Female;
}

move(Move.Attract).onImmune((user, target) => !areOpposite(user, target));

condition(Volatile.Attract)
  .announced()
  .notPassed()
  .onStart((mon, source) => {
    if (!areOpposite(mon, source)) return false;
    mon.attractor = source.id;
    if (mon.holds(Item.DestinyKnot)) addVolatile(source, Volatile.Attract, mon, mon.itemCause);
    return true;
  });

move(Move.LeechSeed).onImmune((user, target) => target.hasType(Type.Grass));

condition(Volatile.LeechSeed)
  .announced()
  .onStart((mon, source) => {
    mon.leechSlot = source.slot;
    return true;
  })
  .onResidual(EndOfTurn.LeechSeed, (mon) => {
    const drinker = monAt(mon.leechSlot),
      cause = byVolatile(Volatile.LeechSeed);
    const sapped = drinker.hp ? hurt(mon, mon.maxHp / 8, drinker, cause) : 0;
    if (sapped) heal(drinker, sapped, mon, cause);
  });

condition(Volatile.SaltCure)
  .announced()
  .notPassed()
  .onResidual(EndOfTurn.Binding, (mon) => {
    hurt(
      mon,
      mon.maxHp / (mon.hasType(Type.Water) || mon.hasType(Type.Steel) ? 4 : 8),
      NOBODY,
      byVolatile(Volatile.SaltCure),
    );
  });

condition(Volatile.SyrupBomb)
  .announced()
  .notPassed()
  .lasts(4)
  .onStart((mon, source) => (mon.syrupSource = source.id) != 0)
  .onResidual(EndOfTurn.StatDrain, (mon) => {
    boost(mon, stages(Stat.Spe, -1), monById(mon.syrupSource), byVolatile(Volatile.SyrupBomb));
  });

condition(Volatile.TarShot)
  .announced()
  .onStart((mon) => !mon.tera);
