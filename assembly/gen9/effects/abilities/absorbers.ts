// Abilities that make the holder immune to a type or a kind of move, and may feed on it.

import { bySideCondition } from '../../causes';
import { Ability, Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { Effect, ability } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';
import { isRainyFor, isSunnyFor } from '../../mechanics/field';
import { heal, hurt } from '../../mechanics/health';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { X1_25, X1_5 } from '../../modifiers';
import { typeImmunity } from '../../phases/category2';
import { effectivenessOf } from '../../phases/effectiveness';
import { Rule } from '../../rules';
import { battle } from '../../state/battle';
import { Mon, NOBODY } from '../../state/mon';
import { Flag, SideCondition, Stat, Volatile } from '../../terms';
import { abilityParameter, isPowderOn, raise, when } from '../idioms';

@inline function immuneIf(immune: bool): HitFlag {
  return immune ? HitFlag.AbilityImmunity : HitFlag.Success;
}

function absorbs(id: Ability, type: Type): Effect {
  return ability(id)
    .withData(type)
    .onImmune((self, hit) => immuneIf(<i32>hit.type == abilityParameter(self) && hit.user != self));
}

function recover(self: Mon, hit: Hit): bool {
  return heal(self, self.maxHp / 4, hit.user, self.abilityCause) > 0;
}

absorbs(Ability.VoltAbsorb, Type.Electric).onAbsorb(recover);
absorbs(Ability.WaterAbsorb, Type.Water).onAbsorb(recover);
absorbs(Ability.EarthEater, Type.Ground).onAbsorb(recover);
absorbs(Ability.MotorDrive, Type.Electric).onAbsorb((self) => raise(self, Stat.Spe));
absorbs(Ability.SapSipper, Type.Grass).onAbsorb((self) => raise(self, Stat.Atk));
absorbs(Ability.WellBakedBody, Type.Fire).onAbsorb((self) => raise(self, Stat.Def, 2));

absorbs(Ability.DrySkin, Type.Water)
  .onAbsorb(recover)
  .onPowerTaken((self, hit) => when(hit.type == Type.Fire, X1_25))
  .onWeather((self) => {
    if (isRainyFor(self)) heal(self, self.maxHp / 8, NOBODY, self.abilityCause);
    else if (isSunnyFor(self)) hurt(self, self.maxHp / 8, self, self.abilityCause);
  });

function draws(id: Ability, type: Type): void {
  absorbs(id, type)
    .onAbsorb((self) => raise(self, Stat.Spa))
    .onRedirects((self, hit) => <i32>hit.type == abilityParameter(self) && !hit.has(Flag.PledgeCombo));
}

draws(Ability.LightningRod, Type.Electric);
draws(Ability.StormDrain, Type.Water);

condition(Volatile.FlashFire).announced().notPassed();
ability(Ability.FlashFire)
  .onImmune((self, hit) => {
    const absorbed = hit.type == Type.Fire && hit.user != self;
    if (absorbed && battle.follows(Rule.FlashFireMakesSureHit)) hit.accuracy = 0;
    return immuneIf(absorbed);
  })
  .onAbsorb((self, hit) => {
    // GLITCH: the move can no longer miss its other targets.
    hit.accuracy = 0;
    return addVolatile(self, Volatile.FlashFire);
  })
  .onAttack((self, hit) => when(hit.type == Type.Fire && self.is(Volatile.FlashFire), X1_5))
  .onEnd((self) => {
    if (self.hp && self.is(Volatile.FlashFire)) emitAside(EventKind.End, self, self.abilityCause);
    dropVolatile(self, Volatile.FlashFire);
  });

ability(Ability.WindRider)
  .onImmune((self, hit) => immuneIf(hit.has(Flag.Wind) && hit.user != self))
  .onAbsorb((self) => raise(self, Stat.Atk))
  .onArrival((self) => {
    if (self.side.has(SideCondition.Tailwind)) raise(self, Stat.Atk);
  })
  .onFieldChange((self, cause) => {
    if (cause == bySideCondition(SideCondition.Tailwind)) raise(self, Stat.Atk);
  });

ability(Ability.Overcoat)
  .grants(Trait.IgnoresPowder)
  .grants(Trait.IgnoresSand)
  .grants(Trait.IgnoresHail)
  .onImmune((self, hit) => immuneIf(isPowderOn(self, hit)));
ability(Ability.Bulletproof).onImmune((self, hit) => immuneIf(hit.has(Flag.Bullet)));
ability(Ability.Soundproof).onImmune((self, hit) => immuneIf(hit.has(Flag.Sound) && hit.user != self));
ability(Ability.GoodAsGold).onImmune((self, hit) => immuneIf(hit.isStatus && hit.user != self));
ability(Ability.Telepathy).onImmune((self, hit) =>
  immuneIf(!hit.isStatus && hit.user != self && hit.user.isAllyOf(self)),
);

ability(Ability.WonderGuard).onImmune((self, hit) => {
  if (hit.isStatus || hit.user == self || hit.actsAs == Move.Struggle || hit.has(Flag.Lifts)) return HitFlag.Success;
  return immuneIf(effectivenessOf(hit, self) <= 0 || typeImmunity(hit, self) != HitFlag.Success);
});
