// What a move costs its user in HP.

import { byOther } from '../causes';
import { Move } from '../data/ids.generated';
import { Hit } from '../hit';
import { announceFaints, faintLatestFirst } from '../mechanics/faint';
import { hurt, loseHp, noteHalfHp, percentOf } from '../mechanics/health';
import { Other } from '../terms';

/** Recoil for some damage dealt. */
export function takeRecoil(hit: Hit, damage: i32): void {
  const user = hit.user;
  if (hit.actsAs == Move.Chloroblast) hurt(user, percentOf(user.maxHp, 50), user, byOther(Other.Recoil));
  else if (hit.recoil) hurt(user, percentOf(damage, hit.recoil), user, byOther(Other.Recoil));
}

/** Recoil once the hits are over. */
@inline export function takeFinalRecoil(hit: Hit): void {
  if (hit.recoil || hit.actsAs == Move.Struggle || hit.actsAs == Move.Chloroblast) recoilFromAllHits(hit);
}

function recoilFromAllHits(hit: Hit): void {
  const user = hit.user,
    before = user.hp;
  if (hit.actsAs == Move.Struggle) loseHp(user, percentOf(user.maxHp, 25), user, byOther(Other.Recoil));
  else if (hit.totalDamage) takeRecoil(hit, hit.totalDamage);
  noteHalfHp(user, before);
}

/** Due after the first hit, or after the move if it never hit. A user that this knocks out faints before its target. */
export function paySteelBeam(hit: Hit): void {
  if (hit.paid) return;
  hit.paid = true;
  const user = hit.user,
    before = user.hp;
  if (hurt(user, percentOf(user.maxHp, 50), user, hit.cause) && !user.hp) {
    faintLatestFirst();
    announceFaints();
  }
  noteHalfHp(user, before);
}

export function crash(hit: Hit): void {
  hurt(hit.user, hit.user.maxHp / 2, hit.user, hit.cause);
}
