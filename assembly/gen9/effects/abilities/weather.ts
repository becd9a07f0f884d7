// Abilities that bring, still or thrive in weather.

import { byWeather } from '../../causes';
import { Ability, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { tellAll } from '../../hooks/dispatch';
import { ability, Effect } from '../../hooks/effect';
import { Hook } from '../../hooks/hook';
import { Trait } from '../../hooks/trait';
import { clearWeather, isRainyFor, isSunnyFor, isWintry, setWeather, weather } from '../../mechanics/field';
import { heal, hurt } from '../../mechanics/health';
import { X0_8, X1_3, X1_33, X1_5, X2 } from '../../modifiers';
import { battle } from '../../state/battle';
import { first } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { Weather } from '../../terms';
import { abilityParameter, among, announce, othersThan, when } from '../idioms';
import { isAboutToRevert } from '../items/mega-stones';

/** One that is about to undergo Primal Reversion leaves the weather to its new ability. */
function bringWeather(self: Mon): void {
  if (!isAboutToRevert(self)) setWeather(abilityParameter(self), self, self.abilityCause);
}

function brings(id: Ability, kind: Weather): Effect {
  return ability(id).withData(kind).onArrival(bringWeather);
}

brings(Ability.Drizzle, Weather.RainDance);
brings(Ability.Drought, Weather.SunnyDay);
brings(Ability.SandStream, Weather.Sandstorm);
brings(Ability.SnowWarning, Weather.Snowscape);
ability(Ability.OrichalcumPulse)
  .onArrival((self) => {
    const brought = setWeather(Weather.SunnyDay, self, self.abilityCause);
    if (brought || weather() == Weather.SunnyDay)
      emit(EventKind.Activate, self, self.abilityCause, 0, brought ? byWeather(Weather.SunnyDay) : 0);
  })
  .onAttack((self, hit) => when(hit.isPhysical && isSunnyFor(self), X1_33));
ability(Ability.SandSpit)
  .withData(Weather.Sandstorm)
  .onHitTaken((self) => bringWeather(self));

/** A primal weather lasts while anyone has its ability. */
function endPrimalWeather(self: Mon): void {
  if (battle.weatherSource != self.id) return;
  const heirs = among(othersThan(self), self, (self, other) => other.has(self.ability));
  if (heirs) battle.weatherSource = first(heirs).id;
  else clearWeather();
}

brings(Ability.DesolateLand, Weather.DesolateLand).onEnd(endPrimalWeather);
brings(Ability.PrimordialSea, Weather.PrimordialSea).onEnd(endPrimalWeather);
brings(Ability.DeltaStream, Weather.DeltaStream).onEnd(endPrimalWeather);

function stillWeather(self: Mon, stilled: bool): void {
  self.abilityEnding = !stilled;
  tellAll(Hook.FieldChange, self.abilityCause);
}

ability(Ability.AirLock)
  .suppressesWeather()
  .onSwitchIn((self) => {
    announce(self);
    stillWeather(self, true);
  })
  .onStart((self) => stillWeather(self, true))
  .onEnd((self) => stillWeather(self, false));
ability(Ability.CloudNine).borrow(ability(Ability.AirLock));

ability(Ability.Chlorophyll).onSpeed((self) => when(isSunnyFor(self), X2));
ability(Ability.SwiftSwim).onSpeed((self) => when(isRainyFor(self), X2));
ability(Ability.SandRush)
  .grants(Trait.IgnoresSand)
  .onSpeed(() => when(weather() == Weather.Sandstorm, X2));
ability(Ability.SlushRush).onSpeed(() => when(isWintry(weather()), X2));
ability(Ability.SandVeil)
  .grants(Trait.IgnoresSand)
  .onEvasion(() => when(weather() == Weather.Sandstorm, X0_8));
ability(Ability.SnowCloak)
  .grants(Trait.IgnoresHail)
  .onEvasion(() => when(isWintry(weather()), X0_8));

ability(Ability.SandForce)
  .grants(Trait.IgnoresSand)
  .onPower((self, hit) => {
    const gritty = hit.type == Type.Rock || hit.type == Type.Ground || hit.type == Type.Steel;
    return when(gritty && weather() == Weather.Sandstorm, X1_3);
  });

ability(Ability.SolarPower)
  .onAttack((self, hit) => when(hit.isSpecial && isSunnyFor(self), X1_5))
  .onWeather((self) => {
    if (isSunnyFor(self)) hurt(self, self.maxHp / 8, self, self.abilityCause);
  });

ability(Ability.RainDish).onWeather((self) => {
  if (isRainyFor(self)) heal(self, self.maxHp / 16, NOBODY, self.abilityCause);
});

ability(Ability.IceBody)
  .grants(Trait.IgnoresHail)
  .onWeather((self) => {
    if (isWintry(weather())) heal(self, self.maxHp / 16, NOBODY, self.abilityCause);
  });
