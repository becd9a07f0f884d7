// Telekinesis lifts its target for three turns: Ground moves cannot reach it, and nothing but a one-hit knockout misses it.

import { Move, Species } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, requires } from '../../hooks/move';
import { dropVolatile } from '../../mechanics/volatiles';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Field, Flag, Volatile } from '../../terms';

function isRooted(mon: Mon): bool {
  const family = <i32>mon.baseData.family;
  return (
    family == Species.Diglett ||
    family == Species.Dugtrio ||
    family == Species.Sandygast ||
    family == Species.Palossand ||
    mon.baseSpecies == Species.GengarMega
  );
}

move(Move.Telekinesis)
  .onTry(() => requires(!battle.has(Field.Gravity)))
  .onImmune((user, target) => isRooted(target));

condition(Volatile.Telekinesis)
  .announced()
  .lasts(3, EndOfTurn.Telekinesis)
  .onStart((mon) => !mon.is(Volatile.SmackDown) && !mon.is(Volatile.Ingrain))
  .onPassed((mon) => {
    if (mon.baseSpecies == Species.GengarMega) dropVolatile(mon, Volatile.Telekinesis);
  })
  .onExposes((mon, hit) => !hit.has(Flag.Ohko));
