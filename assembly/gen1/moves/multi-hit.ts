// Moves that hit twice, or two to five times. Every hit repeats the first one's damage.
import { Effect, EventKind, Purpose, Reason } from '../constants';
import { MoveData } from '../data/moves';
import { twoToFive } from '../draws';
import { poisonByChance } from '../effects/poison';
import { emit } from '../events';
import { dealDamage } from '../hp';
import { Side } from '../state';
import { buildRage } from './rage';

/** Follows the first hit. A substitute broken by a later hit does not stop the rest. */
export function hitAgain(user: Side, target: Side, move: MoveData): void {
  const hits = move.effect == Effect.MultiHit ? twoToFive(Purpose.HitCount) : 2;
  let brokeSubstitute = false;
  let landed: u32 = 1;
  while (target.hp) {
    buildRage(target, user);
    if (landed == hits) break;
    if (dealDamage(target)) brokeSubstitute = true;
    landed++;
  }
  emit(EventKind.HitCount, target, Reason.None, landed);
  if (move.effect == Effect.Twineedle && target.hp && !brokeSubstitute) poisonByChance(target, move);
}
