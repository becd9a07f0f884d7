// Neutralizing Gas. Whose ability it suppresses is worked out in hooks/refresh.ts; this is its coming and its going.

import { Ability } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { hasTrait } from '../../hooks/dispatch';
import { ability } from '../../hooks/effect';
import { refreshAll } from '../../hooks/refresh';
import { Trait } from '../../hooks/trait';
import { endAbility, hasAbilityFlag, isShielded, startAbility } from '../../mechanics/abilities';
import { isPrimal } from '../../mechanics/field';
import { battle } from '../../state/battle';
import { actives, bySpeed, first } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { AbilityFlag, Volatile } from '../../terms';
import { among, announce, othersThan } from '../idioms';
import { GluttonyMemory } from './berry-lovers';

/** An Illusion and a primal weather last only while their ability works. What other abilities have done stays done. */
function cutShort(mon: Mon): void {
  if (mon.illusion || (isPrimal(battle.weather) && battle.weatherSource == mon.id)) endAbility(mon);
}

function releaseGas(self: Mon): void {
  announce(self);
  for (let rest = actives(); rest; rest >>= 8) {
    if (!isShielded(first(rest)) && !first(rest).is(Volatile.Commanding)) cutShort(first(rest));
  }
}

function isLastSource(self: Mon): bool {
  const emitting = !self.transformed && !self.abilityEnding;
  return emitting && !among(othersThan(self), self, (self, other) => other.has(Ability.NeutralizingGas));
}

/** An ability that the gas held down starts as if it were new, but for Gluttony, which waits for the next damage. */
function recover(mon: Mon): void {
  if (hasAbilityFlag(mon, AbilityFlag.CantSuppress) || hasTrait(mon, Trait.ShieldsAbility)) return;
  if (mon.abilityActsAs == Ability.Gluttony) mon.recall<GluttonyMemory>().whetted = false;
  else startAbility(mon);
}

function clearGas(self: Mon): void {
  emit(EventKind.End, self, self.abilityCause);
  self.abilityEnding = true;
  refreshAll();
  for (let rest = bySpeed(actives()); rest; rest >>= 8) if (first(rest) != self) recover(first(rest));
}

ability(Ability.NeutralizingGas)
  .grants(Trait.SuppressesAbilities)
  .onSwitchIn(releaseGas, 2)
  .onEnd((self) => {
    if (isLastSource(self)) clearGas(self);
  });
