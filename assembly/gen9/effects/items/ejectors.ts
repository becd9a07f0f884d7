// Items that send a Pokémon off the field.

import { Item, Move } from '../../data/ids.generated';
import { currentHit } from '../../hit';
import { item } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { markDragged, markExit } from '../../mechanics/departures';
import { useItem } from '../../mechanics/items';
import { canBeDragged, hasBench } from '../../mechanics/switching';
import { drops } from '../../stages';
import { actives, first } from '../../state/lineup';
import { Mon, bit } from '../../state/mon';
import { Exit, Flag, Volatile } from '../../terms';
import { colorChangeFailed } from '../abilities/type-changers';

/** Only one Pokémon is ejected at a time. */
function canEject(self: Mon): bool {
  if (!self.hp || !hasBench(self) || self.isAny(bit(Volatile.Commanding) | bit(Volatile.Commanded))) return false;
  for (let rest = actives(); rest; rest >>= 8) if (first(rest).exit == Exit.Forced) return false;
  return true;
}

function eject(self: Mon): void {
  markExit(self, Exit.Forced);
  useItem(self);
}

// An attacker that was about to pivot stays.
item(Item.EjectButton).onAfterHits((self, hit) => {
  if (hit.user == self || hit.isStatus || hit.has(Flag.FutureMove) || self.dragged || !canEject(self)) return;
  eject(self);
  hit.user.exit = <u8>Exit.None;
}, 1);

function useEjectPack(self: Mon): void {
  if (self.itemState && canEject(self)) eject(self);
}

// The state says that a stat has dropped.
item(Item.EjectPack)
  .onAfterBoost((self, target, change) => {
    if (target == self && drops(change) && currentHit.actsAs != Move.PartingShot) self.itemState = 1;
  })
  .onAnySwitchIn(useEjectPack, -4)
  .onAfterAnyMove(useEjectPack)
  .onResidual(EndOfTurn.FormesAndHerbs, useEjectPack);

item(Item.RedCard).onAfterHits((self, hit) => {
  const attacker = hit.user;
  if (attacker == self || hit.isStatus || !attacker.hp || !attacker.active || !hasBench(attacker)) return;
  if (attacker.dragged || self.dragged || colorChangeFailed(self, hit)) return;
  if (useItem(self, attacker) && canBeDragged(attacker)) markDragged(attacker);
});
