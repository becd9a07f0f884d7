// Abilities that poison those whom the holder hits, or build on that.

import { byAbility, isMove } from '../../causes';
import { Ability, Item, Species } from '../../data/ids.generated';
import { chance } from '../../draw';
import { Purpose } from '../../event-kinds';
import { hasTrait } from '../../hooks/dispatch';
import { ability } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';
import { inflict, isPoisoned } from '../../mechanics/status';
import { addVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Flag, Status, Volatile } from '../../terms';

function mayPoison(self: Mon, target: Mon, status: Status, id: Ability): void {
  if (hasTrait(target, Trait.IgnoresSecondaries)) return;
  if (chance(3, 10, Purpose.Activation, self, byAbility(id))) inflict(target, status, self, byAbility(id));
}

ability(Ability.ToxicChain).onHitDealt((self, hit) => mayPoison(self, hit.target, Status.Tox, Ability.ToxicChain));

// Here it is the target's Protective Pads that count.
ability(Ability.PoisonTouch).onHitDealt((self, hit) => {
  if (hit.has(Flag.Contact) && !hit.target.holds(Item.ProtectivePads))
    mayPoison(self, hit.target, Status.Psn, Ability.PoisonTouch);
});

ability(Ability.PoisonPuppeteer).onAfterStatus((self, target, status, source, cause) => {
  if (source != self || target == self || !isMove(cause) || self.baseSpecies != Species.Pecharunt) return;
  if (isPoisoned(target)) addVolatile(target, Volatile.Confusion, self, self.abilityCause);
});
