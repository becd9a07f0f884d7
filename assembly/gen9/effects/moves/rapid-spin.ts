// Rapid Spin and Mortal Spin free their user of Leech Seed and binding moves, and its side of hazards.

import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { HAZARDS, removeSideConditions } from '../../mechanics/sides';
import { removeVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Volatile } from '../../terms';

function spinFree(user: Mon, target: Mon, hit: Hit): void {
  if (hit.sheerForce) return;
  removeVolatile(user, Volatile.LeechSeed);
  removeSideConditions(user.side, HAZARDS, hit.cause, user);
  removeVolatile(user, Volatile.PartiallyTrapped);
}

move(Move.RapidSpin).onAfterHit(spinFree).onAfterSubstituteHit(spinFree);
move(Move.MortalSpin).borrow(move(Move.RapidSpin));
