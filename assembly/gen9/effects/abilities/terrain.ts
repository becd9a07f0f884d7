// Abilities that lay, clear or thrive on terrain.

import { kindOf } from '../../causes';
import { Ability, Species, Type } from '../../data/ids.generated';
import { Effect, ability } from '../../hooks/effect';
import { groundType } from '../../mechanics/custom-field';
import { clearTerrain, clearWeather, setTerrain } from '../../mechanics/field';
import { setTypes } from '../../mechanics/types';
import { X1_33, X1_5, X2 } from '../../modifiers';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { CauseKind, Stat, Terrain } from '../../terms';
import { abilityParameter, activate, announce, isDefending, isTerrainChange, when } from '../idioms';

function layTerrain(self: Mon): void {
  setTerrain(abilityParameter(self), self, self.abilityCause);
}

function lays(id: Ability, terrain: Terrain): Effect {
  return ability(id).withData(terrain).onArrival(layTerrain);
}

lays(Ability.ElectricSurge, Terrain.ElectricTerrain);
lays(Ability.GrassySurge, Terrain.GrassyTerrain);
lays(Ability.MistySurge, Terrain.MistyTerrain);
lays(Ability.PsychicSurge, Terrain.PsychicTerrain);
ability(Ability.HadronEngine)
  .onArrival((self) => {
    if (!setTerrain(Terrain.ElectricTerrain, self, self.abilityCause)) activate(self, self.abilityCause);
  })
  .onAttack((self, hit) => when(hit.isSpecial && battle.terrain == Terrain.ElectricTerrain, X1_33));
ability(Ability.SeedSower)
  .withData(Terrain.GrassyTerrain)
  .onHitTaken((self) => layTerrain(self));

ability(Ability.SurgeSurfer).onSpeed(() => when(battle.terrain == Terrain.ElectricTerrain, X2));
ability(Ability.GrassPelt).onDefense((self, hit) =>
  when(isDefending(hit, Stat.Def) && battle.terrain == Terrain.GrassyTerrain, X1_5),
);

function blendIn(self: Mon): void {
  const primary = groundType() || <i32>self.baseData.type1;
  const secondary = groundType() ? Type.None : <i32>self.baseData.type2;
  if (<i32>self.type1 != primary || <i32>self.type2 != secondary || self.type3)
    setTypes(self, primary, secondary, self.abilityCause);
}

ability(Ability.Mimicry)
  .onArrival(blendIn, -1)
  .onFieldChange((self, cause) => {
    if (isTerrainChange(cause) || kindOf(cause) == CauseKind.FieldEffect) blendIn(self);
  });

ability(Ability.TeraformZero).onAnyTera((self, other) => {
  if (other != self || self.baseSpecies != Species.TerapagosStellar || !(battle.weather || battle.terrain)) return;
  announce(self);
  clearWeather();
  clearTerrain();
});
