// Flower Shield and Rototiller raise the stats of every Grass type on the field.

import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { isGrounded } from '../../mechanics/types';
import { Stages, stages } from '../../stages';
import { actives, first } from '../../state/lineup';
import { Stat } from '../../terms';

function tendGrass(hit: Hit, change: Stages, needsGround: bool): HitFlag {
  let found = false;
  for (let rest = actives(); rest; rest >>= 8) {
    const mon = first(rest);
    if (needsGround && !isGrounded(mon)) {
      emit(EventKind.Immune, mon);
      found = true;
    } else if (mon.hasType(Type.Grass)) {
      if (boost(mon, change, hit.user, hit.cause) || needsGround) found = true;
    }
  }
  return worked(found);
}

move(Move.FlowerShield).onAttempt((user, target, hit) => tendGrass(hit, stages(Stat.Def, 1), false));
move(Move.Rototiller).onAttempt((user, target, hit) => tendGrass(hit, stages(Stat.Atk, 1) | stages(Stat.Spa, 1), true));
