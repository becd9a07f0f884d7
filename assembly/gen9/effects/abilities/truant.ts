// Truant: the holder loafs on every second attempt to move. Its condition says that the next is one of those.

import { Ability } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { ability } from '../../hooks/effect';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { Mon } from '../../state/mon';
import { Outcome, Volatile } from '../../terms';
import { willMove } from '../../turn/queue';

function setLoafing(self: Mon, loafsNext: bool): void {
  if (loafsNext) addVolatile(self, Volatile.Truant);
  else dropVolatile(self, Volatile.Truant);
}

/** For one that gains the ability in the middle of a turn, that turn's move counts if it is behind it. */
function hasHadItsTurn(self: Mon): bool {
  return self.activeTurns != 0 && (self.outcome != Outcome.None || !willMove(self));
}

ability(Ability.Truant)
  .onArrival((self) => setLoafing(self, hasHadItsTurn(self)))
  .onStopsUser((self) => {
    const loafs = self.is(Volatile.Truant);
    setLoafing(self, !loafs);
    return loafs ? HitFlag.Truant : HitFlag.Success;
  });
