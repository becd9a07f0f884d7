import { hitTest } from '../accuracy';
import { EventKind, Purpose, Reason } from '../constants';
import { MoveData } from '../data/moves';
import { moveSlot } from '../draws';
import { emit } from '../events';
import { fieldOf, Side } from '../state';

/** In a link battle the move is picked at random. It takes the slot, and the PP, of the move that the player picked. */
export function mimic(user: Side, target: Side, move: MoveData): void {
  if (!hitTest(user, target, move)) return;
  const copied = target.move(moveSlot(target.filledSlots, Purpose.MimicSlot));
  store<u8>(fieldOf(user, offsetof<Side>('moves')) + <usize>user.cursor, copied);
  emit(EventKind.Start, user, Reason.Mimic, copied);
}
