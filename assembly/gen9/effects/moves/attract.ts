// Infatuation needs opposite genders, and lasts while its source is on the field. It stops moves in category 0.

import { Item, Move } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { addVolatile, removeVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Gender, Volatile } from '../../terms';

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
  })
  .onOtherLeaves((mon, leaver) => {
    if (mon.attractor == leaver.id) removeVolatile(mon, Volatile.Attract);
  });

move(Move.Captivate).borrow(move(Move.Attract));
