// Herbs, which undo or copy what has happened to a Pokémon.

import { byOther } from '../../causes';
import { Item } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { GameRule } from '../../game-rules';
import { NO_HIT } from '../../hit';
import { item } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { spendItem, useItem } from '../../mechanics/items';
import { removeVolatile } from '../../mechanics/volatiles';
import { scratch } from '../../scratch';
import { addStages, drops, rises } from '../../stages';
import { battle } from '../../state/battle';
import { Mon, NOBODY } from '../../state/mon';
import { Other } from '../../terms';
import { queueItem } from '../../turn/queue';
import { CopyingMemory } from '../abilities/stat-stages';
import { mentalVolatiles, risesToCopy } from '../idioms';

export function clearDrops(mon: Mon): void {
  if (!drops(mon.boosts)) return;
  mon.boosts = rises(mon.boosts);
  emit(EventKind.ClearNegativeBoost, mon, 0, 0, byOther(Other.Silent));
}

function useWhiteHerb(self: Mon): void {
  if (!drops(self.boosts) || !self.hp) return;
  emit(EventKind.EndItem, self, self.itemCause);
  clearDrops(self);
  spendItem(self);
}

item(Item.WhiteHerb)
  .onStart(useWhiteHerb)
  .onAnySwitchIn(useWhiteHerb, -2)
  .onAfterAnyMove((self) => {
    if (!battle.plays(GameRule.WhiteHerbWaits) || scratch.hit == NO_HIT || !battle.residualDue) useWhiteHerb(self);
    else if (drops(self.boosts)) queueItem(self);
  })
  .onResidual(EndOfTurn.FormesAndHerbs, useWhiteHerb);

export function clearMind(mon: Mon): void {
  for (let rest = mon.volatiles & mentalVolatiles(); rest; rest &= rest - 1) removeVolatile(mon, <i32>ctz(rest));
}

item(Item.MentalHerb).onUpdateWhenAiling((self) => {
  if (self.isAny(mentalVolatiles()) && useItem(self)) clearMind(self);
});

function useMirrorHerb(self: Mon): void {
  const rises = self.recallItem<CopyingMemory>().rises;
  if (rises) useItem(self, NOBODY, rises);
}

item(Item.MirrorHerb)
  .onAfterBoost((self, target, change, source, cause) => {
    const memory = self.recallItem<CopyingMemory>();
    memory.rises = addStages(memory.rises, risesToCopy(self, target, change, cause));
  })
  .onAnySwitchIn(useMirrorHerb, -3)
  .onAnyTera((self) => useMirrorHerb(self))
  .onAfterAnyMove(useMirrorHerb)
  .onResidual(EndOfTurn.FormesAndHerbs, useMirrorHerb);
