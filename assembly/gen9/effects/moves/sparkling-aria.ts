// Sparkling Aria heals the burn of each target once the move is over. That is a secondary effect, which Sheer Force
// gives up, but a target can keep it off only if it is the only one.

import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { cure } from '../../mechanics/status';
import { Status } from '../../terms';

function soothe(hit: Hit, strikes: i32, unstoppable: bool): void {
  for (; strikes; strikes &= strikes - 1) {
    const burned = hit.focus(strikes).status == Status.Brn;
    if (burned && (unstoppable || hit.strike.secondaryLanded)) cure(hit.target);
  }
}

move(Move.SparklingAria).onAfterMove((user, target, hit) => {
  const sung = hit.number != 0 && !hit.sheerForce && !user.fainted;
  if (sung) soothe(hit, hit.live, popcnt(<i32>hit.live) > 1);
});
