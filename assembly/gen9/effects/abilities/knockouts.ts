// Abilities by which the holder gains from a faint.

import { Ability, Species } from '../../data/ids.generated';
import { Effect, ability } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';
import { boost, canChangeStats } from '../../mechanics/boosts';
import { bestStat } from '../../mechanics/stats';
import { stages } from '../../stages';
import { Once, Stat } from '../../terms';
import { abilityParameter, activate, firstTime, raise } from '../idioms';
import { unnerves } from './berry-lovers';

function gloats(effect: Effect, stat: Stat): void {
  effect.withData(stat).onKnockOut((self, count) => {
    raise(self, abilityParameter(self), count);
  });
}

gloats(ability(Ability.Moxie), Stat.Atk);
gloats(ability(Ability.ChillingNeigh), Stat.Atk);
gloats(ability(Ability.GrimNeigh), Stat.Spa);
gloats(unnerves(Ability.AsOneGlastrier), Stat.Atk);
gloats(unnerves(Ability.AsOneSpectrier), Stat.Spa);

ability(Ability.BeastBoost).onKnockOut((self, count) => {
  raise(self, bestStat(self, false), count);
});

ability(Ability.Eelevate).borrow(ability(Ability.BeastBoost)).grants(Trait.Floats);

ability(Ability.SoulHeart).onAnyFaint((self) => {
  raise(self, Stat.Spa);
});

// Once in a battle, a knockout that does not end it raises the bonded Greninja's attacking stats and Speed.
ability(Ability.BattleBond).onKnockOut((self) => {
  const bonded = self.species == Species.GreninjaBond && !self.transformed;
  if (bonded && canChangeStats(self) && firstTime(self, Once.BattleBond)) {
    boost(self, stages(Stat.Atk, 1) | stages(Stat.Spa, 1) | stages(Stat.Spe, 1), self, self.abilityCause);
    activate(self, self.abilityCause);
  }
});
