// Curse, Perish Song and Destiny Bond.

import { byVolatile } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, requires, worked } from '../../hooks/move';
import { knockOut } from '../../mechanics/faint';
import { hurt, loseHp } from '../../mechanics/health';
import { addVolatile, removeVolatile } from '../../mechanics/volatiles';
import { reachesBystander } from '../../phases/category2';
import { stages } from '../../stages';
import { actives, first } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { Reach, Stat, Volatile } from '../../terms';

move(Move.Curse)
  .onModify((user, target, hit) => {
    if (!user.hasType(Type.Ghost)) hit.reach = <u8>Reach.Self;
    else if (target.isAllyOf(user)) hit.reach = <u8>Reach.RandomNormal;
  })
  .onCheck((user, target) => worked(!(user.hasType(Type.Ghost) && target.is(Volatile.Curse))))
  .onBeforeHit((user, target, hit) => {
    // This comes after Protean, which can make a Ghost of a user that is its own target.
    if (user.hasType(Type.Ghost)) return;
    hit.volatile = <u8>Volatile.None;
    hit.selfBoosts = stages(Stat.Atk, 1) | stages(Stat.Def, 1) | stages(Stat.Spe, -1);
  })
  .onHit((user, target, hit) => {
    if (hit.volatile) loseHp(user, user.maxHp / 2);
  });

condition(Volatile.Curse)
  .announced()
  .onResidual(EndOfTurn.Curse, (mon) => {
    hurt(mon, mon.maxHp / 4, NOBODY, byVolatile(Volatile.Curse));
  });

function showPerishCount(mon: Mon): void {
  emit(EventKind.Start, mon, byVolatile(Volatile.PerishSong), mon.timer(Volatile.PerishSong));
}

condition(Volatile.PerishSong)
  .lasts(4)
  .onResidual(EndOfTurn.PerishSong, showPerishCount)
  .onEnd((mon) => {
    showPerishCount(mon);
    knockOut(mon);
  });

move(Move.PerishSong).onAttempt((user, target, hit) => {
  let heard = false;
  for (let rest = actives(); rest; rest >>= 8) {
    if (!reachesBystander(hit, first(rest)) || addVolatile(first(rest), Volatile.PerishSong, user, hit.cause))
      heard = true;
  }
  if (heard) emit(EventKind.FieldActivate, NOBODY, hit.cause);
  return worked(heard);
});

condition(Volatile.DestinyBond).announced(EventKind.SingleMove).notPassed();

move(Move.DestinyBond).onPrepare((user) => requires(!removeVolatile(user, Volatile.DestinyBond)));
