import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { hasAbilityFlag, isShielded } from '../../mechanics/abilities';
import { addVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { AbilityFlag, Volatile } from '../../terms';
import { willMove } from '../../turn/queue';

/** It suppresses the ability of a target that has already had its turn, even behind a substitute. */
function enforce(user: Mon, target: Mon, hit: Hit): void {
  if (target.settled && !willMove(target) && !hasAbilityFlag(target, AbilityFlag.CantSuppress) && !isShielded(target))
    addVolatile(target, Volatile.GastroAcid, user, hit.cause);
}

move(Move.CoreEnforcer).onHit(enforce).onAfterSubstituteHit(enforce);
