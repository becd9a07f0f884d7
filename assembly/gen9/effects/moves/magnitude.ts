// Magnitude's strength is drawn for each use.

import { Move } from '../../data/ids.generated';
import { draw } from '../../draw';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { Flag, Roll } from '../../terms';

const WEAKEST = 4;
/** From the weakest up: the percent chance of each strength, and its power. */
const ODDS = memory.data<u8>([5, 10, 20, 30, 20, 10, 5]);
const POWERS = memory.data<u8>([10, 30, 50, 70, 90, 110, 150]);

move(Move.Magnitude)
  .flagged(Flag.Quake)
  .onModify((user, target, hit) => {
    let strength = 0;
    for (let left = draw(Roll.Chance, 100); (left -= load<u8>(ODDS + strength)) >= 0;) strength++;
    hit.power = load<u8>(POWERS + strength);
    hit.memo = WEAKEST + strength;
  })
  .onPrepare((user, target, hit) => {
    emit(EventKind.Activate, user, hit.cause, hit.memo);
    return HitFlag.Success;
  });
