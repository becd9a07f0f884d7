// Leech Seed drains an eighth of its target's HP each turn, to whoever stands where its user did.

import { byVolatile } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { heal, hurt } from '../../mechanics/health';
import { addVolatile } from '../../mechanics/volatiles';
import { monAt } from '../../state/battle';
import { hpUpTo } from '../../state/hp';
import { Volatile } from '../../terms';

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
    const sapped = drinker.hp ? hurt(mon, hpUpTo(mon, mon.maxHp / 8), drinker, cause) : 0;
    if (sapped) heal(drinker, sapped, mon, cause);
  });

move(Move.SappySeed).onHit((user, target, hit) => {
  if (!target.hasType(Type.Grass)) addVolatile(target, Volatile.LeechSeed, user, hit.cause);
});
