// Protosynthesis, Quark Drive and Booster Energy. The ability's state is the stat raised, with `FROM_BOOSTER`.

import { byItem, byVolatile } from '../../causes';
import { Ability, Item } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { ability, item } from '../../hooks/effect';
import { weather } from '../../mechanics/field';
import { useItem } from '../../mechanics/items';
import { bestStat } from '../../mechanics/stats';
import { addVolatile, dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { X1_3, X1_5 } from '../../modifiers';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { SpeciesFlag, Stat, Terrain, Volatile, Weather } from '../../terms';
import { isTerrainChange, isWeatherChange, when } from '../idioms';

const FROM_BOOSTER = 8;

@inline function volatileOf(self: Mon): Volatile {
  return self.abilityActsAs == Ability.QuarkDrive ? Volatile.QuarkDrive : Volatile.Protosynthesis;
}

@inline function isRaising(self: Mon, stat: Stat): bool {
  return self.is(volatileOf(self)) && ((<i32>self.abilityState) & ~FROM_BOOSTER) == stat;
}

function isFuelled(self: Mon): bool {
  return self.abilityActsAs == Ability.QuarkDrive
    ? battle.terrain == Terrain.ElectricTerrain
    : weather() == Weather.SunnyDay;
}

function awaken(self: Mon, fromBooster: bool): void {
  const volatile = volatileOf(self);
  if (!addVolatile(self, volatile)) return;
  const stat = bestStat(self, true);
  self.abilityState = stat | (fromBooster ? FROM_BOOSTER : 0);
  emit(EventKind.Activate, self, self.abilityCause, 0, fromBooster ? byItem(Item.BoosterEnergy) : 0);
  emit(EventKind.Start, self, byVolatile(volatile), stat);
}

function followField(self: Mon): void {
  if (isFuelled(self)) awaken(self, false);
  else if (!(self.abilityState & FROM_BOOSTER) && removeVolatile(self, volatileOf(self)))
    emit(EventKind.End, self, byVolatile(volatileOf(self)));
}

ability(Ability.Protosynthesis)
  .onArrival(followField, -2)
  .onFieldChange((self, cause) => {
    if (self.abilityActsAs == Ability.QuarkDrive ? isTerrainChange(cause) : isWeatherChange(cause)) followField(self);
  })
  .onEnd((self) => dropVolatile(self, volatileOf(self)))
  .onAttack((self, hit) => when(isRaising(self, hit.isPhysical ? Stat.Atk : Stat.Spa), X1_3))
  .onDefense((self, hit) => when(isRaising(self, hit.defenseStat), X1_3))
  .onSpeed((self) => when(isRaising(self, Stat.Spe), X1_5));
ability(Ability.QuarkDrive).borrow(ability(Ability.Protosynthesis));

function spendBooster(self: Mon): void {
  const paradox = self.has(Ability.Protosynthesis) || self.has(Ability.QuarkDrive);
  if (self.itemState && paradox && !isFuelled(self) && useItem(self)) awaken(self, true);
}

// The item's state says that its turn among the switch-in effects has come.
item(Item.BoosterEnergy)
  .onArrival((self) => {
    self.itemState = 1;
    spendBooster(self);
  }, -2)
  .onUpdate(spendBooster)
  .onKeepsItem((self) => (self.baseData.flags & SpeciesFlag.Paradox) != 0);
