// Fake Out and First Impression work only as their user's first move after entering.

import { Move } from '../../data/ids.generated';
import { move, requires } from '../../hooks/move';

move(Move.FakeOut).onTry((user) => requires(user.moveActions <= 1));
move(Move.FirstImpression).borrow(move(Move.FakeOut));
