// Focus Energy and Dragon Cheer make critical hits likelier. A Pokémon has only one of them.

import { Type } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.FocusEnergy)
  .announced()
  .onCritStage(() => 2)
  .onStart((mon) => !mon.is(Volatile.DragonCheer));

condition(Volatile.DragonCheer)
  .announced()
  .onCritStage((mon) => <i32>mon.dragonCheerStages)
  .onStart((mon) => {
    mon.dragonCheerStages = mon.hasType(Type.Dragon) ? 2 : 1;
    return !mon.is(Volatile.FocusEnergy);
  });
