// Transform. What a copy takes, as with Imposter, is in mechanics/transform.ts.

import { Move } from '../../data/ids.generated';
import { move, worked } from '../../hooks/move';
import { transform } from '../../mechanics/transform';

move(Move.Transform).onAttempt((user, target) => worked(transform(user, target, 0)));
