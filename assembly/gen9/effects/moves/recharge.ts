// Hyper Beam and its like cost the turn after they hit, in category 0.

import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.MustRecharge).lasts(2).announced(EventKind.MustRecharge);
