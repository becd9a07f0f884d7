// Moves whose effects are all in the table, but that have something to say.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside } from '../../events';
import { move } from '../../hooks/move';
import { showMove } from './phrases';

move(Move.Celebrate).onHit((user, target, hit) => showMove(user, hit));

move(Move.ChillyReception).onModify((user, target, hit) => {
  if (!hit.caller) emitAside(EventKind.Prepare, user, hit.cause);
});
