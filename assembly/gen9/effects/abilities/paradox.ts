// Protosynthesis, Quark Drive and Booster Energy.

import { byItem, byVolatile } from '../../causes';
import { Ability, Item } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit, emitAside } from '../../events';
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

@unmanaged
class ParadoxMemory {
  stat: u8;
  fromBooster: bool;
}

@inline function volatileOf(self: Mon): Volatile {
  return self.abilityActsAs == Ability.QuarkDrive ? Volatile.QuarkDrive : Volatile.Protosynthesis;
}

@inline function isRaising(self: Mon, stat: Stat): bool {
  return self.is(volatileOf(self)) && <i32>self.recall<ParadoxMemory>().stat == stat;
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
  self.recall<ParadoxMemory>().stat = <u8>stat;
  self.recall<ParadoxMemory>().fromBooster = fromBooster;
  emit(EventKind.Activate, self, self.abilityCause, 0, fromBooster ? byItem(Item.BoosterEnergy) : 0);
  emit(EventKind.Start, self, byVolatile(volatile), stat);
}

function followField(self: Mon): void {
  if (isFuelled(self)) awaken(self, false);
  else if (!self.recall<ParadoxMemory>().fromBooster && removeVolatile(self, volatileOf(self)))
    emit(EventKind.End, self, byVolatile(volatileOf(self)));
}

ability(Ability.Protosynthesis)
  .onArrival(followField, -2)
  .onFieldChange((self, cause) => {
    if (self.abilityActsAs == Ability.QuarkDrive ? isTerrainChange(cause) : isWeatherChange(cause)) followField(self);
  })
  .onEnd((self) => {
    dropVolatile(self, volatileOf(self));
    emitAside(EventKind.End, self, self.abilityCause);
  })
  .onAttack((self, hit) => when(isRaising(self, hit.isPhysical ? Stat.Atk : Stat.Spa), X1_3))
  .onDefense((self, hit) => when(isRaising(self, hit.defenseStat), X1_3))
  .onSpeed((self) => when(isRaising(self, Stat.Spe), X1_5));
ability(Ability.QuarkDrive).borrow(ability(Ability.Protosynthesis));

@unmanaged
class BoosterMemory {
  /** Its turn among the switch-in effects has come. */
  ready: bool;
}

function spendBooster(self: Mon): void {
  const paradox = self.has(Ability.Protosynthesis) || self.has(Ability.QuarkDrive);
  if (self.recallItem<BoosterMemory>().ready && paradox && !isFuelled(self) && useItem(self)) awaken(self, true);
}

item(Item.BoosterEnergy)
  .onArrival((self) => {
    self.recallItem<BoosterMemory>().ready = true;
    spendBooster(self);
  }, -2)
  .onUpdate(spendBooster)
  .onKeepsItem((self) => (self.baseData.flags & SpeciesFlag.Paradox) != 0);
