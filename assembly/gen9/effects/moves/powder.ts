// Powder blows up in the face of a target that uses a Fire move this turn.

import { byVolatile } from '../../causes';
import { Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { hurt, percentOf } from '../../mechanics/health';
import { NOBODY } from '../../state/mon';
import { Volatile } from '../../terms';
import { activate } from '../idioms';

condition(Volatile.Powder)
  .endsWithTurn()
  .announced(EventKind.SingleTurn)
  .onCancelsMove((mon, hit) => {
    if (hit.type != Type.Fire) return HitFlag.Success;
    activate(mon, byVolatile(Volatile.Powder));
    hurt(mon, percentOf(mon.maxHp, 25), NOBODY, byVolatile(Volatile.Powder));
    return HitFlag.Powder;
  });
