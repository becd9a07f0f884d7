// Moves that keep a Pokémon from switching.

import { byMove, byVolatile, idOf } from '../../causes';
import { Item, Move } from '../../data/ids.generated';
import { pick } from '../../draw';
import { EventKind, Purpose } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, requires, worked } from '../../hooks/move';
import { hurt } from '../../mechanics/health';
import { addVolatile, dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { NOBODY, monById } from '../../state/mon';
import { Volatile } from '../../terms';

condition(Volatile.Trapped)
  .announced(EventKind.Activate)
  .notPassed()
  .onStart((mon, source) => {
    mon.trapper = source.id;
    return source.hp != 0;
  })
  .onOtherLeaves((mon, leaver) => {
    if (mon.trapper == leaver.id) dropVolatile(mon, Volatile.Trapped);
  });

move(Move.MeanLook).onAttempt((user, target, hit) => worked(addVolatile(target, Volatile.Trapped, user, hit.cause)));
move(Move.Block).borrow(move(Move.MeanLook));
move(Move.SpiderWeb).borrow(move(Move.MeanLook));

move(Move.SpiritShackle).onSecondary((user, target, hit) => {
  addVolatile(target, Volatile.Trapped, user, hit.cause);
});

move(Move.AnchorShot).borrow(move(Move.SpiritShackle));

move(Move.ThousandWaves).onHit((user, target, hit) => {
  addVolatile(target, Volatile.Trapped, user, hit.cause);
});

move(Move.JawLock).onHit((user, target, hit) => {
  addVolatile(user, Volatile.Trapped, target, hit.cause);
  addVolatile(target, Volatile.Trapped, user, hit.cause);
});

condition(Volatile.NoRetreat).announced();

move(Move.NoRetreat)
  .onModify((user, target, hit) => {
    if (user.is(Volatile.Trapped)) hit.volatile = <u8>Volatile.None;
  })
  .onTry((user) => requires(!user.is(Volatile.NoRetreat)));

// Bind, Fire Spin and their like.
condition(Volatile.PartiallyTrapped)
  .lasts(5)
  .onStart((mon, source, cause) => {
    mon.setTimer(
      Volatile.PartiallyTrapped,
      source.holds(Item.GripClaw) ? 8 : 5 + pick(2, Purpose.Duration, mon, cause),
    );
    mon.binder = source.id;
    mon.bindingMove = <u16>idOf(cause);
    mon.bindingDivisor = source.holds(Item.BindingBand) ? 6 : 8;
    emit(EventKind.Activate, mon, cause, 0, 0, source);
    return true;
  })
  .onResidual(EndOfTurn.Binding, (mon) => {
    const binder = monById(mon.binder);
    // A custom field binds in the name of its victim.
    if (binder == mon || (binder.hp && binder.activeTurns))
      hurt(mon, mon.maxHp / <i32>mon.bindingDivisor, NOBODY, byMove(mon.bindingMove));
    else removeVolatile(mon, Volatile.PartiallyTrapped);
  })
  .onEnd((mon) => {
    const binder = monById(mon.binder),
      isDeserted = mon.timer(Volatile.PartiallyTrapped) != 0 && !(binder.hp && binder.activeTurns);
    emit(EventKind.End, mon, byMove(mon.bindingMove), i32(isDeserted), byVolatile(Volatile.PartiallyTrapped));
  });
