// The build copies each `@specialised` function for plain singles and for plain doubles: see scripts/steps/optimiser/specialise.ts.

import { battle } from './battle';

/** The build makes this true in the copies. */
export function isCopy(): bool {
  return false;
}

// These are for short cuts that are worth taking only where the test costs nothing.

@inline export function surelySingles(): bool {
  return isCopy() && !battle.doubles;
}

@inline export function surelyNoStory(): bool {
  return isCopy() && !battle.story;
}
