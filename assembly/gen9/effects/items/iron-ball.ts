// An Iron Ball halves its holder's Speed and holds it to the ground.

import { Item, Type } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { item } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';
import { X0_5 } from '../../modifiers';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Field, Volatile } from '../../terms';

/** A Flying type that nothing else holds down takes neutral damage from Ground moves. */
function isWeighedDown(self: Mon, hit: Hit): bool {
  if (hit.type != Type.Ground || !self.hasType(Type.Flying)) return false;
  return !self.is(Volatile.Ingrain) && !self.is(Volatile.SmackDown) && !battle.has(Field.Gravity);
}

item(Item.IronBall)
  .grants(Trait.Pinned)
  .onSpeed(() => X0_5)
  .onEffectiveness((self, hit, doublings) => (isWeighedDown(self, hit) ? 0 : doublings));
