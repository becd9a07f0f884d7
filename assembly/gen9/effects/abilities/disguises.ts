// Abilities by which the holder passes for something else.

import { bySpecies, kindOf } from '../../causes';
import { Ability, Species, Type } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { weather } from '../../mechanics/field';
import { changesOnTera, dropIllusion, settleForme, transform } from '../../mechanics/formes';
import { hurt } from '../../mechanics/health';
import { battle, monAt } from '../../state/battle';
import { Mon, NOBODY } from '../../state/mon';
import { CauseKind, Weather } from '../../terms';
import { activate } from '../idioms';

/** The state says that the guise took a hit, and breaks at the next update. */
function takeHitOnGuise(self: Mon): i32 {
  activate(self, self.abilityCause);
  self.abilityState = 1;
  return 0;
}

ability(Ability.Disguise)
  .onEndure((self, hit) => (self.species == Species.Mimikyu ? takeHitOnGuise(self) : hit.strike.damage))
  .onUpdate((self) => {
    if (!self.abilityState || self.species != Species.Mimikyu) return;
    settleForme(self, Species.MimikyuBusted);
    hurt(self, self.maxHp / 8, NOBODY, bySpecies(Species.MimikyuBusted));
  });

function refreeze(self: Mon): void {
  if (!self.hp || self.species != Species.EiscueNoice || weather() != Weather.Snowscape) return;
  activate(self, self.abilityCause);
  self.abilityState = 0;
  settleForme(self, Species.Eiscue);
}

ability(Ability.IceFace)
  .onEndure((self, hit) =>
    self.species == Species.Eiscue && hit.isPhysical ? takeHitOnGuise(self) : hit.strike.damage,
  )
  .onUpdate((self) => {
    if (self.abilityState && self.species == Species.Eiscue) settleForme(self, Species.EiscueNoice);
  })
  .onArrival(refreeze, -2)
  .onFieldChange((self, cause) => {
    if (kindOf(cause) == CauseKind.Weather) refreeze(self);
  });

ability(Ability.Illusion)
  .onBeforeEntry((self) => {
    const last = 31 - clz(<i32>self.side.standing),
      model = self.side.member(last);
    const givenAway = self.tera != Type.None && changesOnTera(model);
    self.illusion = last > <i32>self.position && !givenAway ? model.id : 0;
  })
  .onHitTaken((self) => dropIllusion(self))
  .onEnd(dropIllusion);

// It copies the foe across from it.
ability(Ability.Imposter).onSwitchIn((self) => {
  transform(self, monAt((<i32>self.slot) ^ (battle.doubles ? 3 : 2)), self.abilityCause);
});
