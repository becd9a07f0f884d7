// Cud Chew: a Berry that the holder eats, other than one that it snatched, takes effect again at the end of the next turn.

import { byItem, byOther } from '../../causes';
import { Ability, Item } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { eatBerry } from '../../mechanics/items';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Other } from '../../terms';
import { activate } from '../idioms';

@unmanaged
class CudChewMemory {
  berry: u16;
  /** Ends of turn. */
  waits: u8;
}

function remember(self: Mon, berry: Item, waits: i32): void {
  const cud = self.recall<CudChewMemory>();
  cud.berry = waits ? <u16>berry : 0;
  cud.waits = <u8>waits;
}

/** A Berry eaten while the turn is ending has no end of this turn to wait through. */
export function startChewing(self: Mon, berry: Item): void {
  remember(self, berry, battle.residualDue || battle.queueLength ? 2 : 1);
}

function bringUp(self: Mon, berry: Item): void {
  activate(self, self.abilityCause);
  emit(EventKind.EndItem, self, byItem(berry), 0, byOther(Other.Eat));
  eatBerry(self, berry, self.abilityCause);
}

ability(Ability.CudChew)
  .onAte((self, eater, berry, source, cause) => {
    const isFirstMeal = cause != self.abilityCause && cause != byOther(Other.StealEat);
    if (isFirstMeal) startChewing(self, berry);
  })
  .onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
    const cud = self.recall<CudChewMemory>(),
      berry = <i32>cud.berry,
      waits = self.hp ? <i32>cud.waits : 0;
    if (waits) remember(self, berry, waits - 1);
    if (waits == 1) bringUp(self, berry);
  });
