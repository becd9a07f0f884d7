// Abilities that keep statuses and volatile conditions away, or get rid of them.

import { byVolatile } from '../../causes';
import { Ability, Type } from '../../data/ids.generated';
import { GameRule } from '../../game-rules';
import { Effect, ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { isRainyFor, isSunnyFor } from '../../mechanics/field';
import { cure, isPoisoned } from '../../mechanics/status';
import { X0_5, X2 } from '../../modifiers';
import { EVERY_STAT } from '../../stages';
import { battle } from '../../state/battle';
import { alliesOf, first } from '../../state/lineup';
import { Mon, bit } from '../../state/mon';
import { Stat, Status, Volatile } from '../../terms';
import { abilityActs, abilityParameter, activate, announce, mentalVolatiles, raise, when } from '../idioms';

const POISON = (1 << Status.Psn) | (1 << Status.Tox);

@inline function isWardedOff(self: Mon, status: Status): bool {
  return ((abilityParameter(self) >> status) & 1) != 0;
}

function cureBy(self: Mon, patient: Mon): void {
  activate(self, self.abilityCause);
  cure(patient);
}

/** The holder cannot get these statuses, and loses one that it has. */
function wardsOff(id: Ability, statuses: i32): Effect {
  return ability(id)
    .withData(statuses)
    .onBlocksStatus((self, target, status) => target == self && isWardedOff(self, status))
    .onUpdateWhenAiling((self) => {
      if (isWardedOff(self, self.status)) cureBy(self, self);
    });
}

@inline function isOwnYawn(self: Mon, target: Mon, volatile: Volatile): bool {
  return target == self && volatile == Volatile.Yawn;
}

wardsOff(Ability.Immunity, POISON);
wardsOff(Ability.Limber, 1 << Status.Par);
wardsOff(Ability.MagmaArmor, 1 << Status.Frz);
wardsOff(Ability.WaterVeil, 1 << Status.Brn);
wardsOff(Ability.Insomnia, 1 << Status.Slp).onBlocksVolatile((self, target, volatile) =>
  isOwnYawn(self, target, volatile),
);
ability(Ability.VitalSpirit).borrow(ability(Ability.Insomnia));

wardsOff(Ability.WaterBubble, 1 << Status.Brn)
  .onAttack((self, hit) => when(hit.type == Type.Water, X2))
  .onAttackTaken((self, hit) => when(hit.type == Type.Fire, X0_5));

wardsOff(Ability.ThermalExchange, 1 << Status.Brn).onHitTaken((self, hit) => {
  if (hit.type == Type.Fire) raise(self, Stat.Atk);
});

function curePoisonedAllies(self: Mon): void {
  for (let rest = alliesOf(self); rest; rest >>= 8) if (isPoisoned(first(rest))) cureBy(self, first(rest));
}

wardsOff(Ability.PastelVeil, POISON)
  .onBlocksStatus((self, target, status) => isWardedOff(self, status))
  .onStart(curePoisonedAllies)
  .onAnySwitchIn(curePoisonedAllies);

ability(Ability.Comatose)
  .onArrival(announce)
  .onBlocksStatus((self, target) => target == self);

ability(Ability.PurifyingSalt)
  .onBlocksStatus((self, target) => target == self)
  .onBlocksVolatile((self, target, volatile) => isOwnYawn(self, target, volatile))
  .onAttackTaken((self, hit) => when(hit.type == Type.Ghost, X0_5));

ability(Ability.LeafGuard)
  .onBlocksStatus((self, target) => target == self && isSunnyFor(self))
  .onBlocksVolatile((self, target, volatile) => isOwnYawn(self, target, volatile) && isSunnyFor(self));

ability(Ability.SweetVeil)
  .onBlocksStatus((self, target, status) => status == Status.Slp)
  .onBlocksVolatile((self, target, volatile) => volatile == Volatile.Yawn);

ability(Ability.FlowerVeil)
  .onBlocksStatus(
    (self, target, status, source, cause) =>
      target.hasType(Type.Grass) && source != target && cause != byVolatile(Volatile.Yawn),
  )
  .onBlocksVolatile((self, target, volatile) => target.hasType(Type.Grass) && volatile == Volatile.Yawn)
  .onGuardsStats((self, target) => (target.hasType(Type.Grass) ? EVERY_STAT : 0));

ability(Ability.AromaVeil).onBlocksVolatile(
  (self, target, volatile) => volatile < 64 && (mentalVolatiles() & bit(volatile)) != 0,
);

ability(Ability.NaturalCure).onSwitchOut((self) => {
  cure(self, self.abilityCause);
});

ability(Ability.ShedSkin).onResidual(EndOfTurn.Recovery, (self) => {
  if (self.status && abilityActs(self, 33, 100)) cureBy(self, self);
});

ability(Ability.Hydration).onResidual(EndOfTurn.Recovery, (self) => {
  if (self.status && isRainyFor(self)) cureBy(self, self);
});

ability(Ability.Healer).onResidual(EndOfTurn.Recovery, (self) => {
  if (self.ally.hp && self.ally.status && abilityActs(self, battle.plays(GameRule.LikelierHealer) ? 5 : 3, 10))
    cureBy(self, self.ally);
});
