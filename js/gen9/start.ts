import { Gen9Battle } from './battle.ts';
import type { Gen9Core } from './core.ts';
import type { Details } from './details.ts';

/** Makes a battle of what has been built in the module's state. */
export function adoptState(core: Gen9Core, details: Details): Gen9Battle {
  return new Gen9Battle(core, core.residence.copy(core.residence.state), details);
}
