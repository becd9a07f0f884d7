// The ways in which a battle comes to be.
import { decodeSaved } from '../battle/saved.ts';
import { badInput } from '../core/errors.ts';
import { Gen9Battle } from './battle.ts';
import type { Gen9Core } from './core.ts';
import type { Details } from './details.ts';

/** Makes a battle of what has been built in the module's state. */
export function adoptState(core: Gen9Core, details: Details): Gen9Battle {
  return new Gen9Battle(core, core.residence.copy(core.residence.state), details);
}

export function restoreBattle(core: Gen9Core, saved: Uint8Array): Gen9Battle {
  const { state, details } = decodeSaved(core.format, saved);
  if ((details as Details).content !== core.content) {
    badInput('this battle was saved with other custom content than this engine has');
  }
  return new Gen9Battle(core, core.residence.copy(state), details as Details);
}
