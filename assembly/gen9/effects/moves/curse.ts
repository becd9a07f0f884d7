// Curse is two moves. A Ghost pays half its HP to curse a foe, and anyone else trades Speed for Attack and Defense.

import { byVolatile } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { hurt, loseHp } from '../../mechanics/health';
import { addVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { Mon, NOBODY } from '../../state/mon';
import { Reach, Stat, Volatile } from '../../terms';

function layCurse(user: Mon, target: Mon, hit: Hit): void {
  addVolatile(target, Volatile.Curse, user, hit.cause);
  loseHp(user, user.maxHp / 2);
}

function hunkerDown(user: Mon, hit: Hit): void {
  boost(user, stages(Stat.Atk, 1) | stages(Stat.Def, 1) | stages(Stat.Spe, -1), user, hit.cause);
}

/** A Ghost that is aiming at its own side is turned on a random foe. */
function reachOfCurse(user: Mon, target: Mon, listed: Reach): Reach {
  return !user.hasType(Type.Ghost) ? Reach.Self : target.isAllyOf(user) ? Reach.RandomNormal : listed;
}

// Protean acts between the aiming and the hit, and so can make a Ghost of a user that is its own target.
move(Move.Curse)
  .onReach((user, listed) => (user.hasType(Type.Ghost) ? listed : Reach.Self))
  .onModify((user, target, hit) => {
    hit.reach = <u8>reachOfCurse(user, target, hit.reach);
    hit.volatile = <u8>Volatile.None;
  })
  .onCheck((user, target) => worked(!(user.hasType(Type.Ghost) && target.is(Volatile.Curse))))
  .onHit((user, target, hit) => (user.hasType(Type.Ghost) ? layCurse(user, target, hit) : hunkerDown(user, hit)));

condition(Volatile.Curse)
  .announced()
  .onResidual(EndOfTurn.Curse, (mon) => {
    hurt(mon, mon.maxHp / 4, NOBODY, byVolatile(Volatile.Curse));
  });
