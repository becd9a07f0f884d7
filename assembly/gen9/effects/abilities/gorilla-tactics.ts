// Gorilla Tactics is a Choice Band as an ability.

import { Ability, Move } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { ability } from '../../hooks/effect';
import { X1_5 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { when } from '../idioms';

@inline function lockOf(self: Mon): Move {
  return self.recall<GorillaTacticsMemory>().move;
}

@unmanaged
class GorillaTacticsMemory {
  /** The move that it is locked into. */
  move: u16;
}

function forgetLock(self: Mon): void {
  self.recall<GorillaTacticsMemory>().move = 0;
}

ability(Ability.GorillaTactics)
  .onStart(forgetLock)
  .onAttack((self, hit) => when(hit.isPhysical, X1_5))
  .onModifyMove((self, hit) => {
    if (!lockOf(self) && hit.actsAs != Move.Struggle && !hit.zBase)
      self.recall<GorillaTacticsMemory>().move = <u16>hit.id;
  })
  .onRefusesMove((self, hit) => {
    const refused = lockOf(self) != 0 && lockOf(self) != hit.id && hit.actsAs != Move.Struggle && !hit.zBase;
    return refused ? HitFlag.ChoiceLock : HitFlag.Success;
  })
  .onDisableMoves((self) => (lockOf(self) ? 15 & ~self.slotsOf(lockOf(self)) : 0));
