// Abilities that bear on other Pokémon's moves: the Ruin four, the auras, and those that help an ally.

import { Ability, Type } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { ability } from '../../hooks/effect';
import { holderOf } from '../../mechanics/abilities';
import { X0_75, X1, X1_3, X1_5 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { Stat } from '../../terms';
import { abilityParameter, announce, isDefending, when } from '../idioms';

/** A second holder adds nothing. */
@inline function isFirstHolder(self: Mon): bool {
  return holderOf(self.liveAbility) == self;
}

function ruin(self: Mon, victim: Mon): i32 {
  return when(!victim.has(self.liveAbility) && isFirstHolder(self), X0_75);
}

ability(Ability.TabletsOfRuin)
  .onArrival(announce)
  .onAnyAttack((self, hit) => (hit.isPhysical ? ruin(self, hit.user) : X1));
ability(Ability.VesselOfRuin)
  .onArrival(announce)
  .onAnyAttack((self, hit) => (hit.isSpecial ? ruin(self, hit.user) : X1));
ability(Ability.SwordOfRuin)
  .onArrival(announce)
  .onAnyDefense((self, hit) => (isDefending(hit, Stat.Def) ? ruin(self, hit.target) : X1));
ability(Ability.BeadsOfRuin)
  .onArrival(announce)
  .onAnyDefense((self, hit) => (isDefending(hit, Stat.Spd) ? ruin(self, hit.target) : X1));

const AURA = 5448;

function aura(self: Mon, hit: Hit): i32 {
  if (<i32>hit.type != abilityParameter(self) || hit.target == hit.user || !isFirstHolder(self)) return X1;
  return holderOf(Ability.AuraBreak).exists ? X0_75 : AURA;
}

ability(Ability.DarkAura).withData(Type.Dark).onArrival(announce).onAnyPower(aura);
ability(Ability.FairyAura).withData(Type.Fairy).onArrival(announce).onAnyPower(aura);
ability(Ability.AuraBreak).onArrival(announce);

@inline function isPartner(self: Mon, other: Mon): bool {
  return other != self && other.isAllyOf(self);
}

ability(Ability.Battery).onAnyPower((self, hit) => when(isPartner(self, hit.user) && hit.isSpecial, X1_3));
ability(Ability.PowerSpot).onAnyPower((self, hit) => when(isPartner(self, hit.user), X1_3));
ability(Ability.SteelySpirit).onAnyPower((self, hit) => when(hit.user.isAllyOf(self) && hit.type == Type.Steel, X1_5));
ability(Ability.FriendGuard).onAnyDamage((self, hit) => when(isPartner(self, hit.target), X0_75));
