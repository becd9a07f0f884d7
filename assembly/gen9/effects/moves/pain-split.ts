// Pain Split gives both Pokémon the average of their HP.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { exactHp } from '../../state/hp';
import { Mon } from '../../state/mon';

function setHp(mon: Mon, hp: i32, hit: Hit): void {
  if (!mon.hp) return;
  const change = min(hp, mon.maxHp) - mon.hp;
  mon.hp += change;
  emit(EventKind.SetHp, mon, 0, change, hit.cause);
}

move(Move.PainSplit).onHit((user, target, hit) => {
  const average = max((exactHp(user) + exactHp(target)) / 2, 1);
  setHp(target, average, hit);
  setHp(user, average, hit);
});
