// Items that work for one species. Those that give it a forme cannot be taken from it, or given to it.

import { Item, Move, Species, Type } from '../../data/ids.generated';
import { Effect, item } from '../../hooks/effect';
import { fullPp, setMove } from '../../mechanics/move-slots';
import { setSpecies } from '../../mechanics/species';
import { X1_2, X2 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { Stat } from '../../terms';
import { isDefending, isOfFamily, itemParameter, when } from '../idioms';

export function eitherIs(self: Mon, other: Mon, family: Species): bool {
  return isOfFamily(self, family) || isOfFamily(other, family);
}

/** The owner's Dragon moves, and those of its other type, are stronger. */
function orb(id: Item, owner: Species, type: Type): Effect {
  return item(id)
    .withData(owner, type)
    .onPower((self, hit) => {
      const favoured = hit.type == Type.Dragon || <i32>hit.type == item(self.liveItem).extra;
      return when(favoured && isOfFamily(self, itemParameter(self)), X1_2);
    });
}

orb(Item.AdamantOrb, Species.Dialga, Type.Steel);
orb(Item.LustrousOrb, Species.Palkia, Type.Water);
orb(Item.GriseousOrb, Species.Giratina, Type.Ghost);
orb(Item.AdamantCrystal, Species.Dialga, Type.Steel).onKeepsItem((self, other) =>
  eitherIs(self, other, Species.Dialga),
);
orb(Item.LustrousGlobe, Species.Palkia, Type.Water).onKeepsItem((self, other) => eitherIs(self, other, Species.Palkia));
orb(Item.GriseousCore, Species.Giratina, Type.Ghost).onKeepsItem((self, other) =>
  eitherIs(self, other, Species.Giratina),
);

item(Item.SoulDew).onPower((self, hit) => {
  const favoured = hit.type == Type.Dragon || hit.type == Type.Psychic;
  return when(favoured && (isOfFamily(self, Species.Latias) || isOfFamily(self, Species.Latios)), X1_2);
});

function mask(id: Item, forme: Species, teraForme: Species): void {
  item(id)
    .withData(forme, teraForme)
    .onPower((self) =>
      when(<i32>self.baseSpecies == itemParameter(self) || <i32>self.baseSpecies == item(self.liveItem).extra, X1_2),
    )
    .onKeepsItem((self) => isOfFamily(self, Species.Ogerpon));
}

mask(Item.WellspringMask, Species.OgerponWellspring, Species.OgerponWellspringTera);
mask(Item.HearthflameMask, Species.OgerponHearthflame, Species.OgerponHearthflameTera);
mask(Item.CornerstoneMask, Species.OgerponCornerstone, Species.OgerponCornerstoneTera);

item(Item.RustedSword)
  .onBattleStart((self) => {
    if (self.species == Species.Zacian) crown(self, Species.ZacianCrowned, Move.BehemothBlade);
  })
  .onKeepsItem((self, other) => eitherIs(self, other, Species.Zacian));
item(Item.RustedShield)
  .onBattleStart((self) => {
    if (self.species == Species.Zamazenta) crown(self, Species.ZamazentaCrowned, Move.BehemothBash);
  })
  .onKeepsItem((self, other) => eitherIs(self, other, Species.Zamazenta));
item(Item.LightBall).onAttack((self) => when(isOfFamily(self, Species.Pikachu), X2));

/** Zacian and Zamazenta take their crowned formes, and their own moves in place of Iron Head, as the battle starts. */
function crown(mon: Mon, forme: Species, move: Move): void {
  setSpecies(mon, (mon.baseSpecies = <u16>forme));
  mon.ability = mon.baseAbility = mon.data.ability;
  const slot = mon.slotOf(Move.IronHead);
  if (slot >= 0) setMove(mon, slot, move, fullPp(move), fullPp(move));
}

item(Item.ThickClub).onAttack((self, hit) =>
  when(hit.isPhysical && (isOfFamily(self, Species.Cubone) || isOfFamily(self, Species.Marowak)), X2),
);
item(Item.DeepSeaTooth).onAttack((self, hit) => when(hit.isSpecial && isOfFamily(self, Species.Clamperl), X2));
item(Item.DeepSeaScale).onDefense((self, hit) =>
  when(isDefending(hit, Stat.Spd) && isOfFamily(self, Species.Clamperl), X2),
);

@inline function isPlainDitto(mon: Mon): bool {
  return mon.species == Species.Ditto && !mon.transformed;
}

item(Item.MetalPowder).onDefense((self, hit) => when(isDefending(hit, Stat.Def) && isPlainDitto(self), X2));
item(Item.QuickPowder).onSpeed((self) => when(isPlainDitto(self), X2));

item(Item.LuckyPunch).onCritStage((self) => (isOfFamily(self, Species.Chansey) ? 2 : 0));
item(Item.Stick).onCritStage((self) => (isOfFamily(self, Species.Farfetchd) ? 2 : 0));
item(Item.Leek).onCritStage((self) =>
  isOfFamily(self, Species.Farfetchd) || isOfFamily(self, Species.Sirfetchd) ? 2 : 0,
);
