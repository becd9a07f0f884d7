// Items that send a Pokémon off the field.

import { Item, Move } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { markDragged, markExit } from '../../mechanics/departures';
import { useItem } from '../../mechanics/items';
import { canBeDragged, hasBench } from '../../mechanics/switching';
import { scratch } from '../../scratch';
import { drops } from '../../stages';
import { actives } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Exit, Flag, Volatile } from '../../terms';
import { colorChangeFailed } from '../abilities/type-changers';
import { among, isAttackOn } from '../idioms';

/** Spends the holder's item to send it off, if it is free to go and nobody else has been ejected. Returns whether it goes. */
function eject(self: Mon): bool {
  const free = self.hp != 0 && hasBench(self) && !self.is(Volatile.Commanding) && !self.is(Volatile.Commanded);
  if (!free || among(actives(), self, (self, mon) => mon.exit == Exit.Forced)) return false;
  markExit(self, Exit.Forced);
  return useItem(self);
}

// An Eject Button takes its holder away from an attacker, which then stays even if it was about to pivot.
item(Item.EjectButton).onAfterHits((self, hit) => {
  const pressed = isAttackOn(self, hit) && !hit.has(Flag.FutureMove),
    spokenFor = self.dragged || self.leaving || self.is(Volatile.SkyDrop);
  if (pressed && !spokenFor && eject(self)) hit.user.exit = <u8>Exit.None;
}, 1);

@unmanaged
class EjectPackMemory {
  /** One of its holder's stats has fallen. */
  due: bool;
}

function useEjectPack(self: Mon): void {
  if (self.recallItem<EjectPackMemory>().due) eject(self);
}

item(Item.EjectPack)
  .onAfterBoost((self, target, change) => {
    if (target == self && drops(change) && scratch.hit.actsAs != Move.PartingShot)
      self.recallItem<EjectPackMemory>().due = true;
  })
  .onAnySwitchIn(useEjectPack, -4)
  .onAfterAnyMove(useEjectPack)
  .onResidual(EndOfTurn.FormesAndHerbs, useEjectPack);

/** Whether a Pokémon is on the field, has someone to take its place, and is not already being dragged off. */
function canBeSentOff(mon: Mon): bool {
  return mon.hp != 0 && mon.active && hasBench(mon) && !mon.dragged;
}

// A Red Card is shown to an attacker that could be sent off. It is spent even on one that then holds its ground.
item(Item.RedCard).onAfterHits((self, hit) => {
  const offended = isAttackOn(self, hit) && !self.dragged && !colorChangeFailed(self, hit);
  const shown = offended && canBeSentOff(hit.user) && useItem(self, hit.user);
  if (shown && canBeDragged(hit.user)) markDragged(hit.user);
});
