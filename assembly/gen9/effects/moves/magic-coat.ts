// Magic Coat and Snatch lie in wait for a turn. What they then do is in phases/magic-bounce.ts and phases/snatch.ts.

import { EventKind } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.MagicCoat).endsWithTurn().announced(EventKind.SingleTurn);
condition(Volatile.Snatch).endsWithTurn().announced(EventKind.SingleTurn);
