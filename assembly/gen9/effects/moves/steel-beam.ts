// Steel Beam and Mind Blown cost their user half its HP for the attempt, and Chloroblast as much for a hit.

import { byOther } from '../../causes';
import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { announceFaints, faintLatestFirst } from '../../mechanics/faint';
import { hurt, noteHalfHp, percentOf } from '../../mechanics/health';
import { Mon } from '../../state/mon';
import { Other } from '../../terms';

/** Due after the first hit, or after the move if it never hit. A user that this knocks out faints before its target. */
function payOnce(user: Mon, _target: Mon, hit: Hit): void {
  if (hit.paid) return;
  hit.paid = true;
  const before = user.hp;
  if (hurt(user, percentOf(user.maxHp, 50), user, hit.cause) && !user.hp) {
    faintLatestFirst();
    announceFaints();
  }
  noteHalfHp(user, before);
}

move(Move.SteelBeam)
  .onEndHit(payOnce)
  .onAfterMove((user, target, hit) => {
    if (!hit.parentalBond) payOnce(user, target, hit);
  });

move(Move.MindBlown).borrow(move(Move.SteelBeam));

function recoilByHalf(user: Mon): void {
  hurt(user, percentOf(user.maxHp, 50), user, byOther(Other.Recoil));
}

move(Move.Chloroblast)
  .onAfterSubstituteHit((user) => recoilByHalf(user))
  .onRecoil((user, target, hit) => {
    if (hit.totalDamage) recoilByHalf(user);
  });
