// Draws afresh all that a player cannot know, so that what search finds does not depend on it.

import { nextBelow, nextBits, nextCountdown } from '../../search/chance';
import { Link, PARTY_SIZE, RngModel, Status, Volatile } from '../constants';
import { DRIFT, HIDDEN_OFFSET, HIDDEN_SIZE, Pokemon, Side, battle, cable, sideOf } from '../state';

/** Everyone knows how long Rest lasts. */
@inline function redrawSleep(pokemon: Pokemon): void {
  const status = <i32>pokemon.status;
  if (status & Status.Sleep && !(status & Status.Resting)) pokemon.status = <u8>nextCountdown(1, 7);
}

function redrawCounters(side: Side): void {
  if (side.has(Volatile.Confusion)) side.confusionTurns = <u8>nextCountdown(2, 5);
  if (side.has(Volatile.Disable)) side.disabledTurns = <u8>nextCountdown(1, 8);
  if (side.has(Volatile.Bide | Volatile.Thrash)) side.turnsLeft = <u8>nextCountdown(2, 3);
  // Three holds in four have one or two more turns, and the rest three or four.
  if (side.has(Volatile.Trapping)) side.turnsLeft = <u8>(nextBelow(5) < 3 ? nextCountdown(1, 2) : nextCountdown(3, 4));
  if (cable.link != Link.Drifting) return;
  const far = changetype<Side>(DRIFT + <usize>side.player * HIDDEN_SIZE - HIDDEN_OFFSET);
  if (far.has(Volatile.Confusion)) far.confusionTurns = max<u8>(side.confusionTurns, 1);
  if (far.has(Volatile.Disable)) far.disabledTurns = max<u8>(side.disabledTurns, 1);
  if (far.has(Volatile.Bide | Volatile.Thrash | Volatile.Trapping)) far.turnsLeft = max<u8>(side.turnsLeft, 1);
}

/** The cartridge's list is a secret too, so search plays on uniform numbers. */
export function redrawSecrets(): void {
  battle.key = nextBits();
  battle.ninth = 0;
  battle.draws = 0;
  battle.model = <u8>RngModel.Uniform;
  for (let player = 0; player < 2; player++) {
    const side = sideOf(player);
    redrawSleep(side);
    for (let slot = 0; slot < PARTY_SIZE; slot++) if (slot != <i32>side.slot) redrawSleep(side.member(slot));
    if (side.volatiles) redrawCounters(side);
  }
}
