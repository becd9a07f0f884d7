// Abilities that bear on whether a move hits.

import { Ability } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { X0_5, X0_8, X1_1, X1_3, X1_5, modify } from '../../modifiers';
import { only } from '../../stages';
import { Flag, Stat, Volatile } from '../../terms';
import { when } from '../idioms';

ability(Ability.CompoundEyes).onAccuracy(() => X1_3);
// Its Attack is rounded apart from other modifiers.
ability(Ability.Hustle)
  .onBareAttack((self, hit, attack) => modify(attack, when(hit.isPhysical, X1_5)))
  .onAccuracy((self, hit) => when(hit.isPhysical, X0_8));
ability(Ability.VictoryStar).onAnyAccuracy((self, hit) => when(hit.user.isAllyOf(self), X1_1));
ability(Ability.TangledFeet).onEvasion((self) => when(self.is(Volatile.Confusion), X0_5));

ability(Ability.KeenEye)
  .onGuardsStats((self, target) => (target == self ? only(Stat.Accuracy) : 0))
  .onModifyMove((self, hit) => hit.set(Flag.IgnoreEvasion));
ability(Ability.Illuminate).borrow(ability(Ability.KeenEye));

ability(Ability.MindsEye)
  .borrow(ability(Ability.KeenEye))
  .onModifyMove((self, hit) => {
    hit.set(Flag.IgnoreEvasion);
    hit.hitsGhosts = true;
  });

ability(Ability.WonderSkin).onBaseAccuracy((self, hit, accuracy) => (hit.isStatus ? 50 : accuracy));
