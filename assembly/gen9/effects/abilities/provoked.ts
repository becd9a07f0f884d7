// Abilities by which the holder gains from being hit.

import { bySideCondition } from '../../causes';
import { Ability, Type } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { boost } from '../../mechanics/boosts';
import { addVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Flag, SideCondition, Stat, Volatile } from '../../terms';
import { raise } from '../idioms';

ability(Ability.Stamina).onHitTaken((self) => {
  raise(self, Stat.Def);
});

ability(Ability.Justified).onHitTaken((self, hit) => {
  if (hit.type == Type.Dark) raise(self, Stat.Atk);
});

ability(Ability.WaterCompaction).onHitTaken((self, hit) => {
  if (hit.type == Type.Water) raise(self, Stat.Def, 2);
});

ability(Ability.SteamEngine).onHitTaken((self, hit) => {
  if (hit.type == Type.Water || hit.type == Type.Fire) raise(self, Stat.Spe, 6);
});

ability(Ability.WeakArmor).onHitTaken((self, hit) => {
  if (hit.isPhysical) boost(self, stages(Stat.Def, -1) | stages(Stat.Spe, 2), self, self.abilityCause);
});

ability(Ability.AngerPoint).onStruck((self, hit) => {
  if (hit.strike.crit) raise(self, Stat.Atk, 12);
});

ability(Ability.Steadfast).onFlinch((self) => {
  raise(self, Stat.Spe);
});

function chargeUp(self: Mon): void {
  addVolatile(self, Volatile.Charge, self, self.abilityCause);
}

ability(Ability.Electromorphosis).onHitTaken((self) => chargeUp(self), 1);

ability(Ability.WindPower)
  .onHitTaken((self, hit) => {
    if (hit.has(Flag.Wind)) chargeUp(self);
  }, 1)
  .onFieldChange((self, cause) => {
    if (cause == bySideCondition(SideCondition.Tailwind)) chargeUp(self);
  });
