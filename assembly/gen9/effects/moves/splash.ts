// Splash does nothing. Z-Power gets it as far as its own check under Gravity.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { move, requires } from '../../hooks/move';
import { battle } from '../../state/battle';
import { Field } from '../../terms';

move(Move.Splash)
  .onTry(() => requires(!battle.has(Field.Gravity)))
  .onHit(() => emit(EventKind.Nothing));
