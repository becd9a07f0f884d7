// Destiny Bond: until its user next tries to move, a foe whose hit knocks it out faints too. It fails twice in a row.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move, requires } from '../../hooks/move';
import { removeVolatile } from '../../mechanics/volatiles';
import { Volatile } from '../../terms';

condition(Volatile.DestinyBond).announced(EventKind.SingleMove).notPassed();

move(Move.DestinyBond).onPrepare((user) => requires(!removeVolatile(user, Volatile.DestinyBond)));
