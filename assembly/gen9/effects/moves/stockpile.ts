// Stockpile, and the two moves that spend it. It takes back only the stages that it gave.

import { Cause, byMove, byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { move, requires } from '../../hooks/move';
import { boost, effectiveChange } from '../../mechanics/boosts';
import { removeVolatile } from '../../mechanics/volatiles';
import { X0_25, modify } from '../../modifiers';
import { negated, only, stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Stat, Volatile } from '../../terms';
import { mend } from './phrases';

/** Each store raises both defenses, and owes back a stage of each one that it moved. */
function storeOne(mon: Mon, source: Mon, cause: Cause): bool {
  emit(EventKind.Start, mon, byVolatile(Volatile.Stockpile), ++mon.stockpile);
  const change = stages(Stat.Def, 1) | stages(Stat.Spd, 1),
    moved = effectiveChange(mon, change, mon, cause);
  if (boost(mon, change, mon, cause)) {
    mon.stockpileDef += u8((moved & only(Stat.Def)) != 0);
    mon.stockpileSpd += u8((moved & only(Stat.Spd)) != 0);
  }
  return true;
}

condition(Volatile.Stockpile)
  .notPassed()
  .onStart((mon, source, cause) => {
    mon.stockpile = mon.stockpileDef = mon.stockpileSpd = 0;
    return storeOne(mon, source, cause);
  })
  .onRestart(storeOne)
  .onEnd((mon) => {
    const given = stages(Stat.Def, mon.stockpileDef) | stages(Stat.Spd, mon.stockpileSpd);
    if (given) boost(mon, negated(given), mon, byMove(Move.Stockpile));
    emit(EventKind.End, mon, byVolatile(Volatile.Stockpile));
  });

move(Move.Stockpile).onTry((user) => requires(!user.is(Volatile.Stockpile) || user.stockpile < 3));

move(Move.SpitUp)
  .onTry((user) => requires(user.is(Volatile.Stockpile)))
  .onBasePower((user) => 100 * <i32>user.stockpile)
  .onAfterMove((user) => {
    removeVolatile(user, Volatile.Stockpile);
  });

// One that was snatched heals as if one had been stored.
move(Move.Swallow)
  .onTry((user, target, hit) => requires(user.is(Volatile.Stockpile) || hit.bounced))
  .onAttempt((user, target, hit) => {
    const flag = mend(
      user,
      modify(user.maxHp, X0_25 << (user.is(Volatile.Stockpile) ? <i32>user.stockpile - 1 : 0)),
      hit,
    );
    removeVolatile(user, Volatile.Stockpile);
    return flag;
  });
