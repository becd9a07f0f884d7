// Counter, Mirror Coat, Metal Burst and Comeuppance return a foe's hit of this turn.
// The first two brace for it, and the others go by the record of attacks that phases/aftermath.ts keeps.

import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { condition } from '../../hooks/condition';
import { move, requires } from '../../hooks/move';
import { addVolatile } from '../../mechanics/volatiles';
import { NO_DAMAGE } from '../../phases/damage';
import { monAt } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Category, Volatile } from '../../terms';

// The last hit of the right category from a foe is the one that is doubled.
condition(Volatile.Counter)
  .endsWithTurn()
  .notPassed()
  .onStruck((mon, hit) => {
    if (hit.strike.damage == NO_DAMAGE || hit.user.isAllyOf(mon) || hit.category != mon.counterCategory) return;
    mon.counterSlot = hit.user.slot;
    mon.counterDamage = <u16>max(2 * hit.strike.damage, 1);
  });

function brace(user: Mon, category: Category): void {
  addVolatile(user, Volatile.Counter);
  user.counterCategory = <u8>category;
  user.counterDamage = 0;
}

function wasHit(user: Mon, hit: Hit): bool {
  return (
    user.is(Volatile.Counter) &&
    user.counterDamage != 0 &&
    <i32>user.counterCategory == (hit.actsAs == Move.Counter ? Category.Physical : Category.Special)
  );
}

move(Move.Counter)
  .onChosen((user) => brace(user, Category.Physical))
  .onModify((user, target, hit) => {
    if ((hit.avenges = wasHit(user, hit))) hit.target = monAt(user.counterSlot);
  })
  .onTry((user, target, hit) => requires(wasHit(user, hit)))
  .onFixedDamage((user) => <i32>user.counterDamage);
move(Move.MirrorCoat)
  .borrow(move(Move.Counter))
  .onChosen((user) => brace(user, Category.Special));

move(Move.MetalBurst)
  .onModify((user, target, hit) => {
    if (user.lastAttacker) hit.target = monAt(user.lastAttackerSlot);
  })
  .onTry((user) => requires(user.attackedThisTurn))
  .onFixedDamage((user) => max((<i32>user.lastDamage * 3) / 2, 1));
move(Move.Comeuppance).borrow(move(Move.MetalBurst));
