// Items that make the holder's attacks stronger or surer.

import { byVolatile } from '../../causes';
import { Item } from '../../data/ids.generated';
import { pick } from '../../draw';
import { Purpose } from '../../event-kinds';
import { Effect, item } from '../../hooks/effect';
import { heal, hurt } from '../../mechanics/health';
import { dropVolatile } from '../../mechanics/volatiles';
import { X1_1, X1_2, X1_3, X1_5, modify } from '../../modifiers';
import { NOBODY } from '../../state/mon';
import { Flag, Volatile } from '../../terms';
import { willMove } from '../../turn/queue';
import { addFlinch, isSapping, isSuperEffective, when } from '../idioms';

// The lock itself is a volatile condition, which a newly gained Choice item lifts.
function choice(id: Item): Effect {
  return item(id).onStart((self) => dropVolatile(self, Volatile.ChoiceLock));
}

choice(Item.ChoiceBand).onAttack((self, hit) => when(hit.isPhysical, X1_5));
choice(Item.ChoiceSpecs).onAttack((self, hit) => when(hit.isSpecial, X1_5));
choice(Item.ChoiceScarf).onSpeed(() => X1_5);

// Unlike the abilities of the same strength, these items round their fractions down.
const ITEM_X1_1 = X1_1 - 1;
const ITEM_X1_3 = X1_3 - 1;

item(Item.MuscleBand).onPower((self, hit) => when(hit.isPhysical, ITEM_X1_1));
item(Item.WiseGlasses).onPower((self, hit) => when(hit.isSpecial, ITEM_X1_1));
item(Item.ExpertBelt).onDamage((self, hit) => when(isSuperEffective(hit), X1_2));

item(Item.PunchingGlove)
  .onPower((self, hit) => when(hit.has(Flag.Punch), X1_1))
  .onModifyMove((self, hit) => {
    if (hit.has(Flag.Punch)) hit.clear(Flag.Contact);
  });

item(Item.LifeOrb)
  .onDamage(() => ITEM_X1_3)
  .onAfterUse((self, hit) => {
    if (!hit.isStatus && !self.dragged) hurt(self, self.maxHp / 10, NOBODY, self.itemCause);
  });

item(Item.ShellBell).onAfterUse((self, hit) => {
  if (hit.totalDamage && !self.dragged) heal(self, hit.totalDamage / 8, hit.target, self.itemCause);
});

item(Item.ScopeLens).onCritStage(() => 1);
item(Item.RazorClaw).borrow(item(Item.ScopeLens));
item(Item.KingsRock).onModifyMove(addFlinch);
item(Item.RazorFang).onModifyMove(addFlinch);
// Loaded Dice make two to five hits at least four, and ten hits anything from four to ten with one accuracy check.
item(Item.LoadedDice)
  .onHitCount((self, hit, hits) => {
    if (hit.maxHits == 10) return 10 - pick(7, Purpose.NumberOfHits, self, self.itemCause);
    return hit.minHits == 2 && hit.maxHits == 5 && hits < 4
      ? 5 - pick(2, Purpose.NumberOfHits, self, self.itemCause)
      : hits;
  })
  .onModifyMove((self, hit) => hit.clear(Flag.MultiAccuracy));
item(Item.WideLens).onAccuracy(() => ITEM_X1_1);
item(Item.ZoomLens).onAccuracy((self, hit) => when(!willMove(hit.target), X1_2));

item(Item.BigRoot).onHealing((self, amount, source, cause) => {
  const throughRoots =
    isSapping(cause) || cause == byVolatile(Volatile.Ingrain) || cause == byVolatile(Volatile.AquaRing);
  return throughRoots ? modify(amount, ITEM_X1_3) : amount;
});
