// The Metronome item. It never ticks if it was suppressed on entry.

import { Item, Move } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { X1, X1_2, X2 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { Flag, Outcome, Volatile } from '../../terms';

const MAX_REPEATS = 5;

@unmanaged
class MetronomeMemory {
  /** False for good once its holder has moved while it was suppressed. */
  ticking: bool;
  repeats: u8;
  move: u16;
}

@inline function repeatsOf(self: Mon): i32 {
  return self.recallItem<MetronomeMemory>().repeats;
}

item(Item.Metronome)
  .onArrival((self) => {
    self.itemMemory = 0;
    self.recallItem<MetronomeMemory>().ticking = true;
  })
  .onMovesSuppressed((self) => {
    self.itemMemory = 0;
  })
  .onTryMove((self, hit) => {
    const last = self.recallItem<MetronomeMemory>();
    if (!last.ticking || hit.has(Flag.CallsMove)) return;
    const again = <i32>last.move == hit.id,
      charged = self.is(Volatile.TwoTurnMove) || (hit.actsAs == Move.SkyDrop && !hit.has(Flag.Lifts));
    // The turn spent charging counts as a use.
    const repeats = again && (charged || self.lastOutcome == Outcome.Succeeded) ? repeatsOf(self) + 1 : <i32>charged;
    last.repeats = <u8>min(repeats, MAX_REPEATS);
    last.move = <u16>hit.id;
  })
  .onDamage((self) => (repeatsOf(self) == MAX_REPEATS ? X2 : X1 + (X1_2 - X1) * repeatsOf(self)));
