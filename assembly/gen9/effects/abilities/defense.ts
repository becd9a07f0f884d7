// Abilities that lessen the damage that the holder takes.

import { byOther, byStatus, kindOf } from '../../causes';
import { Ability, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside } from '../../events';
import { HitFlag } from '../../hit-flags';
import { ability } from '../../hooks/effect';
import { heal } from '../../mechanics/health';
import { X0_5, X0_75, X1_5, X2 } from '../../modifiers';
import { NOBODY } from '../../state/mon';
import { CauseKind, Flag, Other, Stat, Status } from '../../terms';
import { announce, isDefending, isSuperEffective, isUnhurt, when } from '../idioms';

ability(Ability.FurCoat).onDefense((self, hit) => when(isDefending(hit, Stat.Def), X2));
ability(Ability.MarvelScale).onDefense((self, hit) =>
  when(isDefending(hit, Stat.Def) && self.status != Status.None, X1_5),
);
ability(Ability.ThickFat).onAttackTaken((self, hit) => when(hit.type == Type.Fire || hit.type == Type.Ice, X0_5));

ability(Ability.Heatproof)
  .onAttackTaken((self, hit) => when(hit.type == Type.Fire, X0_5))
  .onIndirectDamage((self, amount, source, cause) => (cause == byStatus(Status.Brn) ? max(amount >> 1, 1) : amount));

ability(Ability.Filter).onDamageTaken((self, hit) => when(isSuperEffective(hit), X0_75));
ability(Ability.SolidRock).borrow(ability(Ability.Filter));
ability(Ability.PrismArmor).borrow(ability(Ability.Filter));
ability(Ability.Multiscale).onDamageTaken((self) => when(isUnhurt(self), X0_5));
ability(Ability.ShadowShield).borrow(ability(Ability.Multiscale));
ability(Ability.IceScales).onDamageTaken((self, hit) => when(hit.isSpecial, X0_5));
ability(Ability.Fluffy).onDamageTaken((self, hit) => when(hit.type == Type.Fire, X2) >> (<i32>hit.has(Flag.Contact)));

ability(Ability.Sturdy)
  .onImmune((self, hit) => (hit.has(Flag.Ohko) ? HitFlag.AbilityImmunity : HitFlag.Success))
  .onEndure((self, hit) => {
    if (!isUnhurt(self) || hit.strike.damage < self.hp) return hit.strike.damage;
    announce(self);
    return self.hp - 1;
  });

ability(Ability.MagicGuard).onIndirectDamage((self, amount, source, cause) => {
  if (kindOf(cause) == CauseKind.Ability) emitAside(EventKind.Activate, source, cause);
  return 0;
});
ability(Ability.RockHead).onIndirectDamage((self, amount, source, cause) =>
  cause == byOther(Other.Recoil) ? 0 : amount,
);

ability(Ability.PoisonHeal).onIndirectDamage((self, amount, source, cause) => {
  if (cause != byStatus(Status.Psn) && cause != byStatus(Status.Tox)) return amount;
  heal(self, self.maxHp / 8, NOBODY, self.abilityCause);
  return 0;
});

ability(Ability.HeavyMetal).onWeight((self, weight) => weight * 2);
ability(Ability.LightMetal).onWeight((self, weight) => weight / 2);
