// Abilities that bear on eating Berries.

import { Cause, byAbility, idOf, kindOf } from '../../causes';
import { Ability } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Effect, ability, item } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { Hook } from '../../hooks/hook';
import { isSun, weather } from '../../mechanics/field';
import { heal } from '../../mechanics/health';
import { isBerry, recoverItem } from '../../mechanics/items';
import { X0_5, X1 } from '../../modifiers';
import { addStages } from '../../stages';
import { Mon, NOBODY } from '../../state/mon';
import { CauseKind } from '../../terms';
import { abilityActs, announce } from '../idioms';

/** The state says that the foes have noticed it. */
export function unnerves(id: Ability): Effect {
  return ability(id)
    .onArrival((self) => {
      if (self.abilityState) return;
      if (self.abilityActsAs != Ability.Unnerve) announce(self);
      emit(EventKind.Ability, self, byAbility(Ability.Unnerve));
      self.abilityState = 1;
    }, 1)
    .onEnd((self) => {
      self.abilityState = 0;
    })
    .onBlocksEating((self, eater) => self.abilityState != 0 && !eater.isAllyOf(self));
}

unnerves(Ability.Unnerve);

function isFromBerry(cause: Cause): bool {
  return kindOf(cause) == CauseKind.Item && isBerry(idOf(cause));
}

function whet(self: Mon, damage: i32): i32 {
  self.abilityState = 1;
  return damage;
}

// The state says that it is at work: once it has started, or the holder has been hurt.
ability(Ability.Gluttony)
  .onArrival((self) => {
    whet(self, 0);
  })
  .onEndure((self, hit) => whet(self, hit.strike.damage))
  .onIndirectDamage((self, amount) => whet(self, amount));

ability(Ability.CheekPouch).onAte((self) => {
  heal(self, self.maxHp / 3, NOBODY, self.abilityCause);
});

// The state says that a Berry that weakens a hit has been eaten, and has yet to weaken one a second time.
ability(Ability.Ripen)
  .onChangeBoost((self, target, change, source, cause) => (isFromBerry(cause) ? addStages(change, change) : change))
  .onHealing((self, amount, source, cause) => (isFromBerry(cause) ? 2 * amount : amount))
  .onAte((self, eater, berry) => {
    self.abilityState = <u64>(item(berry).handler(Hook.DamageTaken) != 0);
  })
  .onDamageTaken((self) => ripenedGuard(self));

export function ripenedGuard(self: Mon): i32 {
  if (!self.has(Ability.Ripen) || !self.abilityState) return X1;
  self.abilityState = 0;
  return X0_5;
}

ability(Ability.Harvest).onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
  if (self.item || !self.hp || !isBerry(self.lastItem)) return;
  if (isSun(weather()) || abilityActs(self, 1, 2)) recoverItem(self, self, self.abilityCause);
});
