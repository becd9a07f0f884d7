// Abilities that scale the holder's attacking stat.

import { Ability, Type } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';
import { X0_5, X1_3, X1_5, X2 } from '../../modifiers';
import { Status } from '../../terms';
import { abilityParameter, isDownTo, when } from '../idioms';

function inAPinch(id: Ability, type: Type): void {
  ability(id)
    .withData(type)
    .onAttack((self, hit) => when(<i32>hit.type == abilityParameter(self) && isDownTo(self, 3), X1_5));
}

inAPinch(Ability.Blaze, Type.Fire);
inAPinch(Ability.Overgrow, Type.Grass);
inAPinch(Ability.Swarm, Type.Bug);
inAPinch(Ability.Torrent, Type.Water);

ability(Ability.DragonsMaw).onAttack((self, hit) => when(hit.type == Type.Dragon, X1_5));
ability(Ability.FireMane).onAttack((self, hit) => when(hit.type == Type.Fire, X1_5));
ability(Ability.RockyPayload).onAttack((self, hit) => when(hit.type == Type.Rock, X1_5));
ability(Ability.Steelworker).onAttack((self, hit) => when(hit.type == Type.Steel, X1_5));
ability(Ability.Transistor).onAttack((self, hit) => when(hit.type == Type.Electric, X1_3));

ability(Ability.HugePower).onAttack((self, hit) => when(hit.isPhysical, X2));
ability(Ability.PurePower).borrow(ability(Ability.HugePower));
ability(Ability.Guts)
  .grants(Trait.IgnoresBurn)
  .onAttack((self, hit) => when(hit.isPhysical && self.status != Status.None, X1_5));
ability(Ability.Defeatist).onAttack((self) => when(isDownTo(self, 2), X0_5));
ability(Ability.Stakeout).onAttack((self, hit) => when(!hit.target.activeTurns, X2));

ability(Ability.Plus).onAttack((self, hit) => {
  const ally = self.ally;
  return when(hit.isSpecial && ally.hp > 0 && (ally.has(Ability.Plus) || ally.has(Ability.Minus)), X1_5);
});
ability(Ability.Minus).borrow(ability(Ability.Plus));
