// Take Down, Double-Edge, Submission and Struggle.
import { Reason } from '../constants';
import { Move } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { loseHp } from '../hp';
import { battle, Side } from '../state';

export function recoil(user: Side, move: MoveData): void {
  const share = (<u32>battle.lastDamage) >> (move.id == Move.Struggle ? 1 : 2);
  loseHp(user, max<u32>(1, share), Reason.Recoil);
}
