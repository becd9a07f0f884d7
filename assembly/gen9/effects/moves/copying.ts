// Moves that use or learn another move.

import { byMove } from '../../causes';
import { Move } from '../../data/ids.generated';
import { MOVE_COUNT } from '../../data/sizes.generated';
import { moveData } from '../../data/tables.generated';
import { pick } from '../../draw';
import { EventKind, Purpose } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { borrowSlot, setMove } from '../../mechanics/move-slots';
import { callMove } from '../../phases/resolve';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Flag } from '../../terms';

/** Metronome draws from the built-in moves only. */
@lazy const METRONOME_MOVES = memory.data(MOVE_COUNT * 2, 2);
let metronomeCount = 0;
for (let id = 1; id < MOVE_COUNT; id++) {
  if (moveData(id).has(Flag.Metronome)) store<u16>(METRONOME_MOVES + (metronomeCount++ << 1), id);
}

move(Move.Metronome).onHit((user, target, hit) =>
  callMove(
    load<u16>(METRONOME_MOVES + (pick(metronomeCount, Purpose.Move, user, hit.cause) << 1)),
    user,
    hit,
    hit.cause,
  ),
);

move(Move.Copycat).onAttempt((user, target, hit) => {
  if (moveData(battle.lastMove).has(Flag.FailCopycat)) return HitFlag.NoEffect;
  if (battle.lastMove) callMove(battle.lastMove, user, hit, hit.cause);
  return HitFlag.Success;
});

/** The slot of the move in use, if the target's last move can be put in it; otherwise -1. */
function slotToLearnIn(user: Mon, target: Mon, hit: Hit, exempt: Flag): i32 {
  const id = target.lastPlainMove;
  return !id || user.transformed || moveData(id).has(exempt) || user.slotsOf(id) ? -1 : user.slotOf(hit.id);
}

move(Move.Mimic).onAttempt((user, target, hit) => {
  const slot = slotToLearnIn(user, target, hit, Flag.FailMimic);
  if (slot < 0) return HitFlag.NoEffect;
  borrowSlot(user, slot, target.lastMove, moveData(target.lastMove).pp);
  emit(EventKind.Start, user, hit.cause, target.lastMove);
  return HitFlag.Success;
});

move(Move.Sketch).onAttempt((user, target, hit) => {
  const slot = slotToLearnIn(user, target, hit, Flag.NoSketch),
    pp = moveData(target.lastMove).pp;
  if (slot < 0) return HitFlag.NoEffect;
  setMove(user, slot, target.lastMove, pp, pp);
  emit(EventKind.Activate, user, hit.cause, byMove(target.lastMove));
  return HitFlag.Success;
});
