// Tar Shot doubles the effectiveness of Fire moves against a target that has not terastallized.

import { condition } from '../../hooks/condition';
import { Volatile } from '../../terms';

condition(Volatile.TarShot)
  .announced()
  .onStart((mon) => !mon.tera);
