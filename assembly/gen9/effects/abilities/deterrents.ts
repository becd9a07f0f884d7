// Abilities that keep other Pokémon from using certain moves, or from leaving.

import { Ability, Move, Type } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { ability } from '../../hooks/effect';
import { isGrounded } from '../../mechanics/types';
import { Flag, Reach } from '../../terms';

@inline function cancelledIf(cancelled: bool): HitFlag {
  return cancelled ? HitFlag.CancelledByAbility : HitFlag.Success;
}

/** Of the moves on the whole field, these work on each Pokémon. */
@inline function touchesEveryone(id: Move): bool {
  return id == Move.PerishSong || id == Move.FlowerShield || id == Move.Rototiller;
}

ability(Ability.QueenlyMajesty).onCancelsMove((self, hit) => {
  if (hit.priority <= 0 || hit.user.isAllyOf(self) || hit.reach == Reach.FoeSide) return HitFlag.Success;
  return cancelledIf(hit.reach == Reach.All ? touchesEveryone(hit.actsAs) : hit.target.isAllyOf(self));
});
ability(Ability.Dazzling).borrow(ability(Ability.QueenlyMajesty));
ability(Ability.ArmorTail).borrow(ability(Ability.QueenlyMajesty));

ability(Ability.Damp).onCancelsMove((self, hit) => cancelledIf(hit.has(Flag.Explodes) || hit.actsAs == Move.MindBlown));

ability(Ability.ArenaTrap).onTraps((self, foe) => isGrounded(foe));
ability(Ability.MagnetPull).onTraps((self, foe) => foe.hasType(Type.Steel));
ability(Ability.ShadowTag).onTraps((self, foe) => !foe.has(Ability.ShadowTag));
