// Berries that are eaten in answer to a hit.

import { Cause, byItem, byOther } from '../../causes';
import { Ability, Item, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { item } from '../../hooks/effect';
import { heal, hurt } from '../../mechanics/health';
import { eatItem } from '../../mechanics/items';
import { X1 } from '../../modifiers';
import { Mon, NOBODY } from '../../state/mon';
import { Category, Other, Stat, Volatile } from '../../terms';
import { ripenedGuard } from '../abilities/berry-lovers';
import { colorChangeFailed } from '../abilities/type-changers';
import { isSuperEffective, itemParameter } from '../idioms';
import { HEALING, justAMeal, raisesStat } from './pinch-berries';

/** A super-effective hit of the Berry's type, or for Normal any hit, that reaches the holder itself. */
function callsForBerry(self: Mon, hit: Hit): bool {
  const feared = isSuperEffective(hit) || hit.type == Type.Normal;
  return feared && <i32>hit.type == itemParameter(self) && !hit.strike.substitute;
}

function softenBlow(self: Mon, berry: Cause): i32 {
  if (!eatItem(self)) return X1;
  emit(EventKind.EndItem, self, berry, 0, byOther(Other.Weaken));
  return ripenedGuard(self) >> 1;
}

/** The Berry is eaten to halve the hit that calls for it. */
function weakens(id: Item, type: Type): void {
  item(id)
    .withData(type)
    .onEat(justAMeal)
    .onDamageTaken((self, hit) => (callsForBerry(self, hit) ? softenBlow(self, self.itemCause) : X1));
}

weakens(Item.BabiriBerry, Type.Steel);
weakens(Item.ChartiBerry, Type.Rock);
weakens(Item.ChilanBerry, Type.Normal);
weakens(Item.ChopleBerry, Type.Fighting);
weakens(Item.CobaBerry, Type.Flying);
weakens(Item.ColburBerry, Type.Dark);
weakens(Item.HabanBerry, Type.Dragon);
weakens(Item.KasibBerry, Type.Ghost);
weakens(Item.KebiaBerry, Type.Poison);
weakens(Item.OccaBerry, Type.Fire);
weakens(Item.PasshoBerry, Type.Water);
weakens(Item.PayapaBerry, Type.Psychic);
weakens(Item.RindoBerry, Type.Grass);
weakens(Item.RoseliBerry, Type.Fairy);
weakens(Item.ShucaBerry, Type.Ground);
weakens(Item.TangaBerry, Type.Bug);
weakens(Item.WacanBerry, Type.Electric);
weakens(Item.YacheBerry, Type.Ice);

function strikesBack(id: Item, category: Category): void {
  item(id)
    .withData(category)
    .onEat(justAMeal)
    .onHitTaken((self, hit) => {
      const attacker = hit.user,
        berry = self.itemCause;
      if (
        <i32>hit.category != itemParameter(self) ||
        !attacker.hp ||
        !attacker.active ||
        attacker.has(Ability.MagicGuard)
      )
        return;
      if (eatItem(self)) hurt(attacker, attacker.maxHp / (self.has(Ability.Ripen) ? 4 : 8), self, berry);
    });
}

strikesBack(Item.JabocaBerry, Category.Physical);
strikesBack(Item.RowapBerry, Category.Special);

// A Present that heals is no blow.
raisesStat(Item.KeeBerry, Stat.Def).onAfterHits((self, hit) => {
  if (hit.isPhysical && !hit.heal && !colorChangeFailed(self, hit)) eatItem(self);
});

raisesStat(Item.MarangaBerry, Stat.Spd).onAfterHits((self, hit) => {
  if (hit.isSpecial && !colorChangeFailed(self, hit)) eatItem(self);
});

item(Item.EnigmaBerry)
  .withData(0, HEALING)
  .onEat(justAMeal)
  .onStruck((self, hit) => {
    if (!isSuperEffective(hit) || self.is(Volatile.HealBlock)) return;
    if (eatItem(self)) heal(self, self.maxHp / 4, NOBODY, byItem(Item.EnigmaBerry));
  });
