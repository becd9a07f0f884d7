// Abilities that move their owner between its formes. They do nothing for any other species.

import { Ability, Move, Species } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { isRain, isSun, isSunnyFor, isWintry, weatherFor } from '../../mechanics/field';
import { changeForme, changeFormeForGood } from '../../mechanics/formes';
import { X1, X1_5 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { Once, Stat, Volatile } from '../../terms';
import { activate, firstTime, isDefending, isDownTo, isOfFamily, isWeatherChange, when } from '../idioms';

@inline function isGenuine(self: Mon, family: Species): bool {
  return isOfFamily(self, family) && !self.transformed && self.hp > 0;
}

function become(self: Mon, forme: Species): void {
  if (<i32>self.species != forme) changeForme(self, forme, self.abilityCause);
}

ability(Ability.HungerSwitch).onResidual(EndOfTurn.FormesAndHerbs, (self) => {
  if (self.data.family == Species.Morpeko && !self.tera)
    become(self, self.species == Species.Morpeko ? Species.MorpekoHangry : Species.Morpeko);
});

function mindShell(self: Mon): void {
  if (!isGenuine(self, Species.Minior)) return;
  if (!isDownTo(self, 2)) become(self, Species.MiniorMeteor);
  else if (self.species == Species.MiniorMeteor) become(self, self.setSpecies);
}

@inline function isShelled(self: Mon, target: Mon): bool {
  return target == self && self.species == Species.MiniorMeteor && !self.transformed;
}

ability(Ability.ShieldsDown)
  .onArrival(mindShell, -1)
  .onResidual(EndOfTurn.FormesAndHerbs, mindShell)
  .onBlocksStatus((self, target) => isShelled(self, target))
  .onBlocksVolatile((self, target, volatile) => volatile == Volatile.Yawn && isShelled(self, target));

function school(self: Mon): void {
  if (isGenuine(self, Species.Wishiwashi) && self.level >= 20)
    become(self, isDownTo(self, 4) ? Species.Wishiwashi : Species.WishiwashiSchool);
}

ability(Ability.Schooling).onArrival(school, -1).onResidual(EndOfTurn.FormesAndHerbs, school);

ability(Ability.ZenMode).onResidual(EndOfTurn.FormesAndHerbs, (self) => {
  if (!isGenuine(self, Species.Darmanitan)) return;
  const galarian = self.species == Species.DarmanitanGalar || self.species == Species.DarmanitanGalarZen;
  if (isDownTo(self, 2)) become(self, galarian ? Species.DarmanitanGalarZen : Species.DarmanitanZen);
  else become(self, galarian ? Species.DarmanitanGalar : Species.Darmanitan);
});

ability(Ability.PowerConstruct).onResidual(EndOfTurn.FormesAndHerbs, (self) => {
  if (!isGenuine(self, Species.Zygarde) || self.species == Species.ZygardeComplete || !isDownTo(self, 2)) return;
  activate(self, self.abilityCause);
  changeFormeForGood(self, Species.ZygardeComplete);
  self.regresses = true;
});

ability(Ability.StanceChange).onModifyMove((self, hit) => {
  if (isGenuine(self, Species.Aegislash) && (!hit.isStatus || hit.actsAs == Move.KingsShield))
    become(self, hit.isStatus ? Species.Aegislash : Species.AegislashBlade);
});

function forecast(self: Mon): void {
  if (!isGenuine(self, Species.Castform)) return;
  const kind = weatherFor(self);
  if (isSun(kind)) become(self, Species.CastformSunny);
  else if (isRain(kind)) become(self, Species.CastformRainy);
  else become(self, isWintry(kind) ? Species.CastformSnowy : Species.Castform);
}

ability(Ability.Forecast)
  .onArrival(forecast, -2)
  .onFieldChange((self, cause) => {
    if (isWeatherChange(cause)) forecast(self);
  });

function bloom(self: Mon): void {
  if (isGenuine(self, Species.Cherrim)) become(self, isSunnyFor(self) ? Species.CherrimSunshine : Species.Cherrim);
}

function flowerGift(self: Mon, ally: Mon): i32 {
  return when(ally.isAllyOf(self) && isOfFamily(self, Species.Cherrim) && isSunnyFor(ally), X1_5);
}

ability(Ability.FlowerGift)
  .onArrival(bloom, -2)
  .onFieldChange((self, cause) => {
    if (isWeatherChange(cause)) bloom(self);
  })
  .onAnyAttack((self, hit) => (hit.isPhysical ? flowerGift(self, hit.user) : X1))
  .onAnyDefense((self, hit) => (isDefending(hit, Stat.Spd) ? flowerGift(self, hit.target) : X1));

ability(Ability.ZeroToHero)
  .onSwitchOut((self) => {
    if (self.baseSpecies == Species.Palafin) changeFormeForGood(self, Species.PalafinHero);
  })
  .onSwitchIn((self) => {
    if (self.species == Species.PalafinHero && firstTime(self, Once.ZeroToHero)) activate(self, self.abilityCause);
  });

ability(Ability.TeraShift).onSwitchIn((self) => {
  if (!isOfFamily(self, Species.Terapagos) || self.species == Species.TerapagosTerastal) return;
  activate(self, self.abilityCause);
  changeFormeForGood(self, Species.TerapagosTerastal);
}, 2);
