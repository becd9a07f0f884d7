// Abilities that act once as the holder enters or leaves.

import { Ability, Species } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit, emitSilent } from '../../events';
import { ability } from '../../hooks/effect';
import { heal, restoreHp } from '../../mechanics/health';
import { SCREENS, removeSideConditions } from '../../mechanics/sides';
import { stagedStat } from '../../mechanics/stats';
import { copyBoosts } from '../../mechanics/volatiles';
import { first, foesOf } from '../../state/lineup';
import { Once, Stat } from '../../terms';
import { abilityParameter, activate, firstTime, raise } from '../idioms';

ability(Ability.IntrepidSword).onArrival((self) => {
  if (firstTime(self, Once.IntrepidSword)) raise(self, Stat.Atk);
});

ability(Ability.DauntlessShield).onArrival((self) => {
  if (firstTime(self, Once.DauntlessShield)) raise(self, Stat.Def);
});

ability(Ability.Download).onArrival((self) => {
  let lead = 0;
  for (let rest = foesOf(self); rest; rest >>= 8)
    lead += stagedStat(first(rest), Stat.Def) - stagedStat(first(rest), Stat.Spd);
  if (foesOf(self)) raise(self, lead >= 0 ? Stat.Spa : Stat.Atk);
});

@unmanaged
class EmbodyMemory {
  /** It has raised its stat since entering. */
  raised: bool;
}

function embodies(id: Ability, forme: Species, stat: Stat): void {
  ability(id)
    .withData(forme, stat)
    .onArrival((self) => {
      if (<i32>self.baseSpecies != abilityParameter(self) || !self.tera || self.recall<EmbodyMemory>().raised) return;
      self.recall<EmbodyMemory>().raised = true;
      raise(self, ability(self.liveAbility).extra);
    });
}

embodies(Ability.EmbodyAspectTeal, Species.OgerponTealTera, Stat.Spe);
embodies(Ability.EmbodyAspectWellspring, Species.OgerponWellspringTera, Stat.Spd);
embodies(Ability.EmbodyAspectHearthflame, Species.OgerponHearthflameTera, Stat.Atk);
embodies(Ability.EmbodyAspectCornerstone, Species.OgerponCornerstoneTera, Stat.Def);

ability(Ability.Hospitality).onArrival((self) => {
  if (self.ally.hp) heal(self.ally, self.ally.maxHp / 4, self, self.abilityCause);
}, -2);

ability(Ability.Costar).onArrival((self) => {
  if (!self.ally.hp) return;
  copyBoosts(self, self.ally);
  emit(EventKind.CopyBoost, self, 0, 0, self.abilityCause, self.ally);
}, -2);

ability(Ability.CuriousMedicine).onArrival((self) => {
  if (!self.ally.hp) return;
  self.ally.boosts = 0;
  emit(EventKind.ClearBoost, self.ally, 0, 0, self.abilityCause, self);
});

ability(Ability.ScreenCleaner).onArrival((self) => {
  if ((<i32>(self.side.conditions | self.foeSide.conditions)) & SCREENS) activate(self, self.abilityCause);
  removeSideConditions(self.side, SCREENS);
  removeSideConditions(self.foeSide, SCREENS);
});

ability(Ability.Regenerator).onSwitchOut((self) => {
  const gained = restoreHp(self, self.maxHp / 3);
  if (gained) emitSilent(EventKind.Heal, self, 0, gained, self.abilityCause);
});
