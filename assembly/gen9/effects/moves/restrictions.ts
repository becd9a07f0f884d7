// Torment, Imprison, Heal Block, Throat Chop and the Choice lock, which limit the moves that a Pokémon can choose.
// Category 0 stops a move that was chosen before the limit.

import { byMove } from '../../causes';
import { asCause } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { itemData } from '../../data/tables.generated';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { slotsWithFlag } from '../../mechanics/move-slots';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Flag, ItemFlag, Volatile } from '../../terms';

export const ALL_SLOTS = 15;

/** A limit counts this turn as its first only if its victim has yet to move. */
export function startCounting(mon: Mon, limit: Volatile, turns: i32, thisTurnCounts: bool): void {
  mon.setTimer(limit, turns + <i32>!thisTurnCounts);
}

condition(Volatile.Torment)
  .announced()
  .notPassed()
  .onDisableMoves((mon) => mon.slotsOf(mon.lastMove));
condition(Volatile.Imprison).announced().notPassed();
condition(Volatile.HealBlock)
  .announced()
  .lasts(2, EndOfTurn.HealBlock)
  // Two turns are Psychic Noise's.
  .onStart((mon, source, cause) => {
    if (asCause(cause) == byMove(Move.HealBlock)) mon.setTimer(Volatile.HealBlock, 5);
    return true;
  })
  .onDisableMoves((mon) => slotsWithFlag(mon, Flag.Heal));
condition(Volatile.ThroatChop)
  .announced()
  .lasts(2, EndOfTurn.ThroatChop)
  .onDisableMoves((mon) => slotsWithFlag(mon, Flag.Sound));

move(Move.ThroatChop).onSecondary((user, target, hit) => {
  addVolatile(target, Volatile.ThroatChop, user, hit.cause);
});

condition(Volatile.ChoiceLock)
  .notPassed()
  .onDisableMoves((mon) => {
    const chosen = mon.slotsOf(mon.choiceMove);
    if (!chosen || !(itemData(mon.item).flags & ItemFlag.IsChoice)) dropVolatile(mon, Volatile.ChoiceLock);
    return mon.is(Volatile.ChoiceLock) && mon.liveItem ? ALL_SLOTS & ~chosen : 0;
  });
