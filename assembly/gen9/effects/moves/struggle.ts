// Struggle has no type, and costs a quarter of its user's HP whatever that one has.

import { byOther } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { move } from '../../hooks/move';
import { loseHp, percentOf } from '../../mechanics/health';
import { Other } from '../../terms';
import { showMove } from './phrases';

move(Move.Struggle)
  .onModify((user, target, hit) => {
    hit.type = <u8>Type.Typeless;
    showMove(user, hit);
  })
  .onRecoil((user) => {
    loseHp(user, percentOf(user.maxHp, 25), user, byOther(Other.Recoil));
  });
