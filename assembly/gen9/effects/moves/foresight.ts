// Foresight, Odor Sleuth and Miracle Eye see through raised evasion and one type's immunities. A target has only one of them.

import { Type } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.Foresight)
  .announced()
  .notPassed()
  .onIdentifies((mon, hit) => mon.hasType(Type.Ghost) && (hit.type == Type.Normal || hit.type == Type.Fighting))
  .onStart((mon) => !mon.is(Volatile.MiracleEye));

condition(Volatile.MiracleEye)
  .announced()
  .notPassed()
  .onIdentifies((mon, hit) => mon.hasType(Type.Dark) && hit.type == Type.Psychic)
  .onStart((mon) => !mon.is(Volatile.Foresight));
