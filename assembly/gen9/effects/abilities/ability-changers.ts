// Abilities that copy, spread, swap or suppress abilities.

import { asAbility } from '../../custom/borrowed';
import { Ability, Item } from '../../data/ids.generated';
import { pick } from '../../draw';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { ability } from '../../hooks/effect';
import { refreshAll } from '../../hooks/refresh';
import {
  endAbility,
  hasAbilityFlag,
  isShielded,
  setAbility,
  startAbility,
  swapAbilities,
} from '../../mechanics/abilities';
import { dropIllusion } from '../../mechanics/formes';
import { makesContact } from '../../phases/reactions';
import { Lineup, actives, append, bySpeed, first, foesOf, nth, sizeOf } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { AbilityFlag, Volatile } from '../../terms';
import { announce } from '../idioms';

function trace(self: Mon): void {
  if (!self.abilityState) return;
  let candidates: Lineup = 0;
  for (let rest = foesOf(self); rest; rest >>= 8) {
    if (!hasAbilityFlag(first(rest), AbilityFlag.NoTrace)) candidates = append(candidates, first(rest));
  }
  if (!candidates) return;
  const model = nth(candidates, pick(sizeOf(candidates)));
  setAbility(self, model.ability, model, self.abilityCause);
}

// The state says that it is looking for a foe to copy.
ability(Ability.Trace)
  .onUpdate(trace)
  .onArrival((self) => {
    self.abilityState = <u64>!isShielded(self);
    trace(self);
  });

ability(Ability.Receiver).onAnyFaint((self, fallen) => {
  if (fallen.isAllyOf(self) && !hasAbilityFlag(fallen, AbilityFlag.NoReceiver))
    setAbility(self, fallen.ability, fallen, self.abilityCause);
});
ability(Ability.PowerOfAlchemy).borrow(ability(Ability.Receiver));

ability(Ability.Mummy).onHitTaken((self, hit) => {
  if (makesContact(hit) && hit.user.ability != self.ability)
    setAbility(hit.user, self.ability, self, self.abilityCause);
});
ability(Ability.LingeringAroma).borrow(ability(Ability.Mummy));

ability(Ability.WanderingSpirit).onHitTaken((self, hit) => {
  if (makesContact(hit)) swapAbilities(hit.user, self);
});

@inline function bringsPrimalWeather(id: Ability): bool {
  return (
    asAbility(id) == Ability.DesolateLand ||
    asAbility(id) == Ability.PrimordialSea ||
    asAbility(id) == Ability.DeltaStream
  );
}

function releaseGas(self: Mon): void {
  announce(self);
  for (let rest = actives(); rest; rest >>= 8) {
    const mon = first(rest);
    if (isShielded(mon) || mon.is(Volatile.Commanding)) continue;
    dropIllusion(mon);
    if (bringsPrimalWeather(mon.ability)) endAbility(mon);
  }
}

function clearGas(self: Mon): void {
  if (self.transformed || self.abilityEnding) return;
  for (let rest = actives(); rest; rest >>= 8)
    if (first(rest) != self && first(rest).has(Ability.NeutralizingGas)) return;
  emit(EventKind.End, self, self.abilityCause);
  self.abilityEnding = true;
  refreshAll();
  for (let rest = bySpeed(actives()); rest; rest >>= 8) {
    const mon = first(rest);
    if (mon == self || hasAbilityFlag(mon, AbilityFlag.CantSuppress) || mon.holds(Item.AbilityShield)) continue;
    startAbility(mon);
    // Gluttony waits for the next damage.
    if (mon.abilityActsAs == Ability.Gluttony) mon.abilityState = 0;
  }
}

// The suppression itself is in hooks/refresh.ts.
ability(Ability.NeutralizingGas).onSwitchIn(releaseGas, 2).onEnd(clearGas);
