// Pressure: a foe's move that bears on the holder costs one more PP.

import { idOf, isMove } from '../../causes';
import { Ability, Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { ability } from '../../hooks/effect';
import { spendPp } from '../../mechanics/move-slots';
import { isForField } from '../../phases/targets';
import { Mon } from '../../state/mon';
import { Flag, Reach } from '../../terms';
import { among, announce } from '../idioms';

function bearsOn(self: Mon, hit: Hit): bool {
  if (hit.has(Flag.MustPressure) || hit.reach == Reach.All) return hit.targetCount != 0;
  return !isForField(hit.reach) && among(hit.targets, self, (self, target) => target == self) != 0;
}

/** A calling move pays for the one that it calls. A move that anything else brought about is free. */
function payingMove(hit: Hit): Move {
  return !hit.caller ? hit.slotMove : isMove(hit.caller) ? idOf(hit.caller) : Move.None;
}

ability(Ability.Pressure)
  .onArrival(announce)
  .onDeclared((self, hit) => {
    if (!self.isAllyOf(hit.user) && payingMove(hit) && bearsOn(self, hit)) spendPp(hit.user, payingMove(hit), 1);
  });
