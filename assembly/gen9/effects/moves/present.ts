// Present has 40, 80 or 120 power, or one time in five heals its target by a quarter.

import { Move } from '../../data/ids.generated';
import { pick } from '../../draw';
import { Purpose } from '../../event-kinds';
import { move } from '../../hooks/move';

move(Move.Present).onModify((user, target, hit) => {
  const gift = pick(10, Purpose.Power, user, hit.cause);
  if (gift >= 2) {
    hit.power = gift < 6 ? 40 : gift < 9 ? 80 : 120;
  } else {
    hit.heal = 25;
    hit.infiltrates = true;
  }
});
