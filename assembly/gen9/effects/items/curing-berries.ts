// Berries that cure a status, confusion or a lack of PP.

import { byItem, byMove } from '../../causes';
import { Ability, Item, Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Effect, item } from '../../hooks/effect';
import { eatItem } from '../../mechanics/items';
import { slotsWithPp } from '../../mechanics/move-slots';
import { cure } from '../../mechanics/status';
import { removeVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Status, Volatile } from '../../terms';
import { itemParameter } from '../idioms';

// A Berry's parameter is a mask of statuses, in which the bit of "no status" stands for confusion.
const CONFUSION = 1 << Status.None;

@inline function ailmentsOf(mon: Mon): i32 {
  return ((1 << (<i32>mon.status)) & ~CONFUSION) | (<i32>mon.is(Volatile.Confusion));
}

function cures(id: Item, ailments: i32): Effect {
  return item(id)
    .withData(ailments)
    .onUpdateWhenAiling((self) => {
      if (ailmentsOf(self) & itemParameter(self)) eatItem(self);
    })
    .onEat((self, berry) => {
      const cured = ailmentsOf(self) & item(berry).data;
      if (cured & ~CONFUSION) cure(self);
      if (cured & CONFUSION) removeVolatile(self, Volatile.Confusion);
    });
}

cures(Item.AspearBerry, 1 << Status.Frz);
cures(Item.CheriBerry, 1 << Status.Par);
cures(Item.ChestoBerry, 1 << Status.Slp);
cures(Item.PechaBerry, (1 << Status.Psn) | (1 << Status.Tox));
cures(Item.RawstBerry, 1 << Status.Brn);
cures(Item.PersimBerry, CONFUSION);
// Gold and Silver's.
cures(Item.BurntBerry, 1 << Status.Frz);
cures(Item.PRZCureBerry, 1 << Status.Par);
cures(Item.MintBerry, 1 << Status.Slp);
cures(Item.PSNCureBerry, (1 << Status.Psn) | (1 << Status.Tox));
cures(Item.IceBerry, 1 << Status.Brn);
cures(Item.BitterBerry, CONFUSION);
cures(Item.MiracleBerry, -1);

cures(Item.LumBerry, -1).onAfterStatus((self, target) => {
  if (target == self) eatItem(self);
});

@inline function emptySlots(mon: Mon): i32 {
  return ~(slotsWithPp(mon) | mon.slotsOf(Move.None)) & 15;
}

function spentSlots(mon: Mon): i32 {
  let slots = 0;
  for (let slot = 0; slot < 4; slot++) slots |= (<i32>(mon.pp(slot) < mon.maxPp(slot))) << slot;
  return slots;
}

// A Leppa Berry is eaten when a move runs out. It gives 10 PP to the first that has, or else to the first that has spent any.
item(Item.LeppaBerry)
  .withData(10)
  .onUpdate((self) => {
    if (emptySlots(self)) eatItem(self);
  })
  .onEat((self, berry) => {
    const needy = emptySlots(self) || spentSlots(self),
      slot = ctz(needy);
    if (!needy) return;
    self.setPp(slot, min(self.pp(slot) + (item(berry).data << (<i32>self.has(Ability.Ripen))), self.maxPp(slot)));
    emit(EventKind.Activate, self, byItem(berry), byMove(self.move(slot)));
  });
item(Item.MysteryBerry).borrow(item(Item.LeppaBerry)).withData(5);
