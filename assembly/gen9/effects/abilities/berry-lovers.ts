// Abilities that bear on eating Berries.

import { Cause, byAbility, idOf, kindOf } from '../../causes';
import { Ability } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit, emitAside } from '../../events';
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

@unmanaged
class UnnerveMemory {
  /** The foes have noticed it. */
  noticed: bool;
}

export function unnerves(id: Ability): Effect {
  return ability(id)
    .onArrival((self) => {
      if (self.recall<UnnerveMemory>().noticed) return;
      if (self.abilityActsAs != Ability.Unnerve) announce(self);
      emit(EventKind.Ability, self, byAbility(Ability.Unnerve));
      self.recall<UnnerveMemory>().noticed = true;
    }, 1)
    .onEnd((self) => {
      self.recall<UnnerveMemory>().noticed = false;
    })
    .onBlocksEating((self, eater) => self.recall<UnnerveMemory>().noticed && !eater.isAllyOf(self));
}

unnerves(Ability.Unnerve);

function isFromBerry(cause: Cause): bool {
  return kindOf(cause) == CauseKind.Item && isBerry(idOf(cause));
}

@unmanaged
export class GluttonyMemory {
  /** It is at work: once it has started, or the holder has been hurt. */
  whetted: bool;
}

function whet(self: Mon, damage: i32): i32 {
  self.recall<GluttonyMemory>().whetted = true;
  return damage;
}

ability(Ability.Gluttony)
  .onArrival((self) => {
    whet(self, 0);
  })
  .onEndure((self, hit) => whet(self, hit.strike.damage))
  .onIndirectDamage((self, amount) => whet(self, amount));

ability(Ability.CheekPouch).onAte((self) => {
  heal(self, self.maxHp / 3, NOBODY, self.abilityCause);
});

@unmanaged
class RipenMemory {
  /** A Berry that weakens a hit has been eaten, and has yet to weaken one a second time. */
  guarding: bool;
}

ability(Ability.Ripen)
  .onChangeBoost((self, target, change, source, cause) => (isFromBerry(cause) ? addStages(change, change) : change))
  .onHealing((self, amount, source, cause) => (isFromBerry(cause) ? 2 * amount : amount))
  .onAte((self, eater, berry) => {
    emitAside(EventKind.Activate, self, self.abilityCause);
    self.recall<RipenMemory>().guarding = item(berry).handler(Hook.DamageTaken) != 0;
  })
  .onDamageTaken((self) => ripenedGuard(self));

/** It shows itself for Leftovers too, to which it adds nothing. */
@inline export function showRipen(self: Mon): void {
  if (self.has(Ability.Ripen)) emitAside(EventKind.Activate, self, self.abilityCause, 1);
}

export function ripenedGuard(self: Mon): i32 {
  if (!self.has(Ability.Ripen) || !self.recall<RipenMemory>().guarding) return X1;
  self.recall<RipenMemory>().guarding = false;
  return X0_5;
}

ability(Ability.Harvest).onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
  if (self.item || !self.hp || !isBerry(self.lastItem)) return;
  if (isSun(weather()) || abilityActs(self, 1, 2)) recoverItem(self, self, self.abilityCause);
});
