// Moves that make way for another Pokémon, beyond those whose data says all.

import { Ability, Move } from '../../data/ids.generated';
import { move, requires, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { markDragged, markExit } from '../../mechanics/departures';
import { hasBench, hasWayOut } from '../../mechanics/switching';
import { stages } from '../../stages';
import { slotAt } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Exit, Flag, Stat } from '../../terms';

// A wild Pokémon leaves the battle.
move(Move.Teleport)
  .onTry((user) => requires(hasWayOut(user)))
  .onModify((user, target, hit) => {
    if (!hasBench(user)) hit.clear(Flag.SelfSwitch);
  })
  .onAfterUse((user) => {
    if (!hasBench(user)) markDragged(user);
  });

move(Move.PartingShot).onHit((user, target, hit) => {
  const lowered = boost(target, stages(Stat.Atk, -1) | stages(Stat.Spa, -1), user, hit.cause);
  if (!lowered && !target.has(Ability.MirrorArmor)) hit.clear(Flag.SelfSwitch);
});

move(Move.HealingWish)
  .onCheck((user) => worked(hasBench(user)))
  .onHit((user, target, hit) => {
    const slot = slotAt(user.slot);
    if (hit.actsAs == Move.LunarDance) {
      slot.lunarDance = true;
    } else if (!slot.healingWish) {
      slot.healingWish = true;
      slot.lunarDanceFirst = slot.lunarDance;
    }
  });
move(Move.LunarDance).borrow(move(Move.HealingWish));

move(Move.RevivalBlessing)
  .onCheck((user) => worked((user.partyPositions & ~(<i32>user.side.standing)) != 0))
  .onHit((user) => {
    markExit(user, Exit.RevivalBlessing);
  });

/** Has a user that is leaving hand something over as it goes. */
export function leaveBy(user: Mon, exit: Exit): void {
  if (user.exit == Exit.Pivot) markExit(user, exit);
}
move(Move.BatonPass).onSelf((user) => leaveBy(user, Exit.BatonPass));
