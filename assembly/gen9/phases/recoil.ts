// What a move costs its user in HP.

import { byOther } from '../causes';
import { Hit } from '../hit';
import { MoveHook, hasHook, runMoveHook } from '../hooks/move';
import { hurt, noteHalfHp, percentOf } from '../mechanics/health';
import { Other } from '../terms';

/** The listed recoil for some damage dealt. */
export function takeRecoil(hit: Hit, damage: i32): void {
  hurt(hit.user, percentOf(damage, hit.recoil), hit.user, byOther(Other.Recoil));
}

/** Recoil once the hits are over. */
@inline export function takeFinalRecoil(hit: Hit): void {
  if (hit.recoil || hasHook(hit, MoveHook.Recoil)) recoilFromAllHits(hit);
}

function recoilFromAllHits(hit: Hit): void {
  const before = hit.user.hp;
  if (hasHook(hit, MoveHook.Recoil)) runMoveHook(hit, MoveHook.Recoil);
  else if (hit.totalDamage) takeRecoil(hit, hit.totalDamage);
  noteHalfHp(hit.user, before);
}

export function crash(hit: Hit): void {
  hurt(hit.user, hit.user.maxHp / 2, hit.user, hit.cause);
}
