// Abilities that take, give, keep or shed held items.

import { byItem } from '../../causes';
import { Ability, Item, Move } from '../../data/ids.generated';
import { pick } from '../../draw';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { currentHit } from '../../hit';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { isLocked, recoverItem, setItem, stealItem, takeItem } from '../../mechanics/items';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { X2 } from '../../modifiers';
import { dartsSplit } from '../../phases/dragon-darts';
import { Lineup, actives, append, bySpeed, first, nth, sizeOf } from '../../state/lineup';
import { Exit, Flag, Volatile } from '../../terms';
import { activate, when } from '../idioms';

ability(Ability.StickyHold).onKeepsItem((self, taker) => {
  if (!self.hp || self.item == Item.StickyBarb || (taker == self && currentHit.actsAs != Move.KnockOff)) return false;
  activate(self, self.abilityCause);
  return true;
});

ability(Ability.Unburden)
  .onItemUsed((self, user) => {
    if (user == self) addVolatile(self, Volatile.Unburden);
  })
  .onSpeed((self) => when(self.is(Volatile.Unburden) && !self.item, X2))
  .onEnd((self) => dropVolatile(self, Volatile.Unburden));

ability(Ability.Magician).onAfterUse((self, hit) => {
  if (self.item || self.exit == Exit.Forced || hit.isStatus || hit.gem || hit.actsAs == Move.Fling) return;
  // As in Showdown, only the second of two darts can steal.
  for (let rest = dartsSplit(hit) ? hit.targets >> 8 : bySpeed(hit.targets); rest; rest >>= 8) {
    if (first(rest) != self && stealItem(first(rest), self, self.abilityCause)) return;
  }
});

ability(Ability.Pickpocket).onAfterHits((self, hit) => {
  if (
    hit.user == self ||
    !hit.has(Flag.Contact) ||
    self.item ||
    self.exit ||
    self.dragged ||
    hit.user.exit == Exit.Forced
  )
    return;
  stealItem(hit.user, self, self.abilityCause);
});

ability(Ability.Pickup).onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
  if (self.item) return;
  let litterers: Lineup = 0;
  for (let rest = actives(); rest; rest >>= 8) {
    const mon = first(rest);
    if (mon != self && mon.lastItem && mon.usedItemThisTurn) litterers = append(litterers, mon);
  }
  if (litterers) recoverItem(self, nth(litterers, pick(sizeOf(litterers))), self.abilityCause);
});

ability(Ability.Symbiosis).onItemUsed((self, ally) => {
  const gift = <i32>self.item;
  if (!gift || ally.exit || !ally.hp || isLocked(gift, ally, self) || takeItem(self, self) != gift) return;
  emit(EventKind.Activate, self, self.abilityCause, byItem(gift), 0, ally);
  setItem(ally, gift);
});
