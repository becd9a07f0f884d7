// Instruct makes its target repeat its last move at once.

import { asMove } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { slotsWithPp } from '../../mechanics/move-slots';
import { Band } from '../../state/action-kinds';
import { Mon } from '../../state/mon';
import { Flag, Volatile } from '../../terms';
import { enqueueMove, moveToBand } from '../../turn/queue';

/** A move that takes two turns cannot be repeated, nor one that is out of PP. */
function canRepeat(mon: Mon, id: Move): bool {
  const data = moveData(id),
    takesTwoTurns = data.has(Flag.Charge) || data.has(Flag.Recharge),
    spent = (mon.slotsOf(id) & ~slotsWithPp(mon)) != 0;
  return id != Move.None && !(takesTwoTurns || spent || data.has(Flag.FailInstruct));
}

/** One that has readied a move for this turn does not listen. */
function isPoised(mon: Mon): bool {
  return mon.is(Volatile.FocusPunch) || mon.is(Volatile.BeakBlast) || mon.is(Volatile.ShellTrap);
}

/** As in Showdown, Instruct only readies these moves again. */
function isReadiedFirst(id: Move): bool {
  return (
    asMove(id) == Move.Counter ||
    asMove(id) == Move.MirrorCoat ||
    asMove(id) == Move.ChillyReception ||
    asMove(id) == Move.Pursuit
  );
}

move(Move.Instruct).onAttempt((user, target, hit) => {
  if (isPoised(target) || !canRepeat(target, target.lastPlainMove)) return HitFlag.NoEffect;
  emit(EventKind.SingleTurn, target, hit.cause, 0, 0, user);
  if (!isReadiedFirst(target.lastMove)) moveToBand(enqueueMove(target, target.lastMove, target.lastAim), Band.Hurried);
  return HitFlag.Success;
});
