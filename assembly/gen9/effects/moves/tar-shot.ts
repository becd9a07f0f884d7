// Tar Shot doubles the effectiveness of Fire moves against a target that has not terastallized.

import { Type } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.TarShot)
  .announced()
  .onEffectiveness((mon, hit) => <i32>(hit.type == Type.Fire))
  .onStart((mon) => !mon.tera);
