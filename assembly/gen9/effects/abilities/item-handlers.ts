// Abilities that take, give, keep or shed held items.

import { Ability, Item, Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { canTake, handOver, isLocked, recoverItem, stealItem } from '../../mechanics/items';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { X2 } from '../../modifiers';
import { bySpeed, first } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Exit, Flag, Volatile } from '../../terms';
import { activate, among, anyOf, isAttackOn, isLeaving, othersThan, when } from '../idioms';

// The holder keeps its item from others for as long as it stands. Only a Sticky Barb is stickier.
ability(Ability.StickyHold).onKeepsItem((self) => {
  const holdsOn = self.hp != 0 && self.item != Item.StickyBarb;
  if (holdsOn) activate(self, self.abilityCause);
  return holdsOn;
});

ability(Ability.Unburden)
  .onItemUsed((self, user) => {
    if (user == self) addVolatile(self, Volatile.Unburden);
  })
  .onSpeed((self) => when(self.is(Volatile.Unburden) && !self.item, X2))
  .onEnd((self) => dropVolatile(self, Volatile.Unburden));

/** An ability cannot steal for, or from, a Pokémon that an item or an ability is sending off. */
@inline function isEjected(mon: Mon): bool {
  return mon.exit == Exit.Forced;
}

/** Hands that a Gem or Fling emptied during this very move do not count. */
function attackedEmptyHanded(self: Mon, hit: Hit): bool {
  return !hit.isStatus && !self.item && !hit.gem && hit.actsAs != Move.Fling;
}

// Magician takes the item of the fastest target that can be robbed, of those that its last hit landed on.
ability(Ability.Magician).onAfterUse((self, hit) => {
  let marks = attackedEmptyHanded(self, hit) && !isEjected(self) ? bySpeed(hit.lastTargets) : 0;
  while (marks && (first(marks) == self || !stealItem(first(marks), self, self.abilityCause))) marks >>= 8;
});

// Pickpocket takes the item of an attacker that touches it, if its own hands are free and both are staying.
ability(Ability.Pickpocket).onAfterHits((self, hit) => {
  const touched = isAttackOn(self, hit) && hit.has(Flag.Contact),
    parting = isLeaving(self) || isEjected(hit.user);
  if (touched && !parting && !self.item) stealItem(hit.user, self, self.abilityCause);
});

// Pickup fills empty hands with an item that someone else has used up this turn.
ability(Ability.Pickup).onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
  const litterers = among(
    othersThan(self),
    self,
    (self, other) => other.usedItemThisTurn && other.lastItem != Item.None,
  );
  if (litterers && !self.item) recoverItem(self, anyOf(litterers, self), self.abilityCause);
});

// Symbiosis hands its item to an ally that has used up its own and is staying.
ability(Ability.Symbiosis).onItemUsed((self, ally) => {
  const welcome = ally.hp != 0 && !ally.exit && !isLocked(self.item, ally, self);
  if (!welcome || !canTake(self, self)) return;
  emit(EventKind.Activate, self, self.abilityCause, self.itemCause, 0, ally);
  handOver(self, ally, self.abilityCause);
});
