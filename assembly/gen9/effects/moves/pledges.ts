// Two different Pledges from allies become one move, made by the slower one, that leaves something behind for four turns.

import { idOf, isMove } from '../../causes';
import { asMove } from '../../custom/borrowed';
import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move } from '../../hooks/move';
import { addSideCondition } from '../../mechanics/sides';
import { Band } from '../../state/action-kinds';
import { SideCondition } from '../../terms';
import { moveToBand, pendingMove } from '../../turn/queue';

const COMBINED_POWER: u16 = 150;

@inline function isPledge(id: Move): bool {
  return asMove(id) == Move.FirePledge || asMove(id) == Move.WaterPledge || asMove(id) == Move.GrassPledge;
}
@inline function isCombined(hit: Hit): bool {
  return isMove(hit.caller) && isPledge(idOf(hit.caller));
}
@inline function involves(hit: Hit, id: Move): bool {
  return asMove(hit.id) == id || (isMove(hit.caller) && asMove(idOf(hit.caller)) == id);
}

move(Move.FirePledge)
  .onModify((user, target, hit) => {
    if (!isCombined(hit)) return;
    hit.forceStab = true;
    hit.power = COMBINED_POWER;
    hit.type = <u8>(
      (!involves(hit, Move.GrassPledge) ? Type.Water : involves(hit, Move.FirePledge) ? Type.Fire : Type.Grass)
    );
    if (involves(hit, Move.GrassPledge))
      hit.sideCondition = <u8>(hit.type == Type.Fire ? SideCondition.FirePledge : SideCondition.GrassPledge);
  })
  .onPrepare((user, target, hit) => {
    const partner = pendingMove(user.ally);
    if (!isPledge(partner.move) || partner.zPowered || asMove(partner.move) == asMove(hit.id)) return HitFlag.Success;
    moveToBand(partner, Band.Hurried, hit.cause);
    emit(EventKind.Waiting, user, 0, 0, 0, user.ally);
    return HitFlag.Waiting;
  })
  .onBeforeHit((user, target, hit) => {
    if (isCombined(hit)) emit(EventKind.Combine);
  })
  .onSelf((user, target, hit) => {
    if (isCombined(hit) && !involves(hit, Move.GrassPledge))
      addSideCondition(user.side, SideCondition.WaterPledge, user);
  });
move(Move.WaterPledge).borrow(move(Move.FirePledge));
move(Move.GrassPledge).borrow(move(Move.FirePledge));
