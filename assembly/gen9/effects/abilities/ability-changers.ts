// Abilities that copy, spread or swap abilities.

import { Ability } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { hasAbilityFlag, isShielded, setAbility } from '../../mechanics/abilities';
import { makesContact } from '../../phases/reactions';
import { foesOf } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { AbilityFlag } from '../../terms';
import { among, anyOf, isTouched } from '../idioms';
import { swapAbilities } from '../moves/skill-swap';

@unmanaged
class TraceMemory {
  /** It is looking for a foe to copy. */
  seeking: bool;
}

/** Trace takes the ability of a random foe, as soon as there is one that can be copied. */
function trace(self: Mon): void {
  const models = self.recall<TraceMemory>().seeking
    ? among(foesOf(self), self, (self, foe) => !hasAbilityFlag(foe, AbilityFlag.NoTrace))
    : 0;
  const model = models ? anyOf(models, self) : NOBODY;
  if (model.exists) setAbility(self, model.ability, model, self.abilityCause);
}

ability(Ability.Trace)
  .onUpdate(trace)
  .onArrival((self) => {
    self.recall<TraceMemory>().seeking = !isShielded(self);
    trace(self);
  });

ability(Ability.Receiver).onAnyFaint((self, fallen) => {
  if (fallen.isAllyOf(self) && !hasAbilityFlag(fallen, AbilityFlag.NoReceiver))
    setAbility(self, fallen.ability, fallen, self.abilityCause);
});
ability(Ability.PowerOfAlchemy).borrow(ability(Ability.Receiver));

ability(Ability.Mummy).onHitTaken((self, hit) => {
  if (hit.user.ability != self.ability && isTouched(self, hit))
    setAbility(hit.user, self.ability, self, self.abilityCause);
});
ability(Ability.LingeringAroma).borrow(ability(Ability.Mummy));

ability(Ability.WanderingSpirit).onHitTaken((self, hit) => {
  if (makesContact(hit)) swapAbilities(hit.user, self);
});
