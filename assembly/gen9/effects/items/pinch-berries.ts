// Berries that are eaten when HP runs low.

import { byItem } from '../../causes';
import { Ability, Item } from '../../data/ids.generated';
import { pickBit } from '../../draw';
import { Purpose } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { Effect, item } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { boostSelf, statsNotAt } from '../../mechanics/boosts';
import { heal } from '../../mechanics/health';
import { eatItem, useItem } from '../../mechanics/items';
import { addVolatile } from '../../mechanics/volatiles';
import { Mon, NOBODY } from '../../state/mon';
import { Stat, Volatile } from '../../terms';
import { GluttonyMemory } from '../abilities/berry-lovers';
import { activate, isDownTo } from '../idioms';

function isInAPinch(self: Mon): bool {
  return isDownTo(self, self.has(Ability.Gluttony) && self.recall<GluttonyMemory>().whetted ? 2 : 4);
}

function eatInAPinch(self: Mon): void {
  if (isInAPinch(self)) eatItem(self);
}

/** Marks a Berry's row as one that restores HP. */
export const HEALING = -1;

export function isHealingBerry(id: Item): bool {
  return item(id).extra == HEALING;
}

/** A handler must ask this itself: an ability's update brings the item's with it, at any HP. */
@inline function needsHealing(self: Mon): bool {
  return isDownTo(self, 2) && !self.is(Volatile.HealBlock);
}

function eatAtHalf(self: Mon): void {
  if (needsHealing(self)) eatItem(self);
}

item(Item.OranBerry)
  .withData(10, HEALING)
  .onUpdateAtHalfHp(eatAtHalf)
  .onEat((self, berry) => {
    heal(self, item(berry).data, NOBODY, byItem(berry));
  });
item(Item.Berry).borrow(item(Item.OranBerry));
item(Item.GoldBerry).borrow(item(Item.OranBerry)).withData(30, HEALING);

// It is drunk, and not eaten, so Unnerve does not stop it.
item(Item.BerryJuice)
  .withData(0, HEALING)
  .onUpdateAtHalfHp((self) => {
    const juice = self.itemCause;
    if (needsHealing(self) && useItem(self)) heal(self, 20, NOBODY, juice);
  });

item(Item.SitrusBerry)
  .withData(0, HEALING)
  .onUpdateAtHalfHp(eatAtHalf)
  .onEat((self, berry) => {
    heal(self, self.maxHp / 4, NOBODY, byItem(berry));
  });

/** It confuses a Pokémon whose nature lowers this stat. */
function flavoured(id: Item, disliked: Stat): void {
  item(id)
    .withData(disliked, HEALING)
    .onUpdateAtHalfHp((self) => {
      if (!self.is(Volatile.HealBlock)) eatInAPinch(self);
    })
    .onEat((self, berry) => {
      heal(self, self.maxHp / 3, NOBODY, byItem(berry));
      if (<i32>self.natureMinus == item(berry).data && self.natureMinus != self.naturePlus)
        addVolatile(self, Volatile.Confusion);
    });
}

flavoured(Item.FigyBerry, Stat.Atk);
flavoured(Item.IapapaBerry, Stat.Def);
flavoured(Item.WikiBerry, Stat.Spa);
flavoured(Item.AguavBerry, Stat.Spd);
flavoured(Item.MagoBerry, Stat.Spe);

export function raisesStat(id: Item, stat: Stat): Effect {
  return item(id)
    .withData(stat)
    .onEat((self, berry) => {
      boostSelf(self, item(berry).data, 1, byItem(berry));
    });
}

raisesStat(Item.LiechiBerry, Stat.Atk).onUpdateAtHalfHp(eatInAPinch);
raisesStat(Item.GanlonBerry, Stat.Def).onUpdateAtHalfHp(eatInAPinch);
raisesStat(Item.PetayaBerry, Stat.Spa).onUpdateAtHalfHp(eatInAPinch);
raisesStat(Item.ApicotBerry, Stat.Spd).onUpdateAtHalfHp(eatInAPinch);
raisesStat(Item.SalacBerry, Stat.Spe).onUpdateAtHalfHp(eatInAPinch);

item(Item.StarfBerry)
  .onUpdateAtHalfHp(eatInAPinch)
  .onEat((self, berry) => {
    const canRise = statsNotAt(self, 6, 5);
    if (canRise) boostSelf(self, pickBit(canRise, Purpose.Stat, self, byItem(berry)), 2, byItem(berry));
  });

item(Item.LansatBerry)
  .onUpdateAtHalfHp(eatInAPinch)
  .onEat((self) => {
    addVolatile(self, Volatile.FocusEnergy);
  });

condition(Volatile.MicleBerry).lasts(2);
item(Item.MicleBerry)
  .onResidual(EndOfTurn.Last, eatInAPinch)
  .onEat((self) => {
    addVolatile(self, Volatile.MicleBerry);
  });

/** For a Berry that does its work apart from being eaten. It still counts as a meal for whoever steals it. */
export function justAMeal(_self: Mon, _berry: Item): void {}

item(Item.CustapBerry)
  .onEat(justAMeal)
  .onFractionalPriority((self) => {
    if (!isInAPinch(self) || !eatItem(self)) return 0;
    activate(self, byItem(Item.CustapBerry));
    return 1;
  });
