// The Metronome item. Its state is `TICKING | repeats << 16 | move`; it never ticks if it was suppressed on entry.

import { Item } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { X1, X1_2, X2 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { Flag, Outcome, Volatile } from '../../terms';

const TICKING = 1 << 24;
const MAX_REPEATS = 5;

@inline function repeatsOf(self: Mon): i32 {
  return ((<i32>self.itemState) >> 16) & 7;
}

item(Item.Metronome)
  .onArrival((self) => {
    self.itemState = TICKING;
  })
  // It stops for good if its holder moves while it is suppressed.
  .onMovesSuppressed((self) => {
    self.itemState = 0;
  })
  .onTryMove((self, hit) => {
    if (!self.itemState || hit.has(Flag.CallsMove)) return;
    const again = <i32>(<u16>self.itemState) == hit.id,
      charged = self.is(Volatile.TwoTurnMove);
    // The turn spent charging counts as a use.
    const repeats = again && (charged || self.lastOutcome == Outcome.Succeeded) ? repeatsOf(self) + 1 : <i32>charged;
    self.itemState = TICKING | (min(repeats, MAX_REPEATS) << 16) | hit.id;
  })
  .onDamage((self) => (repeatsOf(self) == MAX_REPEATS ? X2 : X1 + (X1_2 - X1) * repeatsOf(self)));
