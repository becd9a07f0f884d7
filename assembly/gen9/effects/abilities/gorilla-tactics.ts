// Gorilla Tactics is a Choice Band as an ability.

import { Ability, Move } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { ability } from '../../hooks/effect';
import { X1_5 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { when } from '../idioms';

function forgetLock(self: Mon): void {
  self.abilityState = 0;
}

// The state is the move that it is locked into.
ability(Ability.GorillaTactics)
  .onStart(forgetLock)
  .onAttack((self, hit) => when(hit.isPhysical, X1_5))
  .onModifyMove((self, hit) => {
    if (!self.abilityState && hit.actsAs != Move.Struggle && !hit.zBase) self.abilityState = hit.id;
  })
  .onRefusesMove((self, hit) => {
    const refused =
      self.abilityState != 0 && <i32>self.abilityState != hit.id && hit.actsAs != Move.Struggle && !hit.zBase;
    return refused ? HitFlag.ChoiceLock : HitFlag.Success;
  })
  .onDisableMoves((self) => (self.abilityState ? 15 & ~self.slotsOf(<i32>self.abilityState) : 0));
