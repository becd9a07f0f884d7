// The Gen 1 module's exports. Everything acts on the one battle at `stateAddress()`.
import { Effect } from './constants';
import { moveData } from './data/moves';
import { eventCount, EVENTS, startTracing, stopTracing } from './events';
import { step } from './link';
import { STATE } from './state';

export * from './analysis/exports';
export { refreshChoices, step } from './link';
export { masksAddress, observationAddress, observe } from './observation';
export { playOut, suggest } from './playout';
export { openReport } from '../battle/report';
export * from './report';
export * from './search/exports';
export * from './sight';
export { hpDvOf, lead, redraw, restat, sendList, statOf, typesOf, usualStat } from './setup';

/** Names the module for the wrapper. */
export const gen1 = true;

export function stateAddress(): usize {
  return STATE;
}

export function eventsAddress(): usize {
  return EVENTS;
}

/** `step`, leaving events at `eventsAddress()`. Returns how many. */
export function trace(choice1: u32, choice2: u32): u32 {
  startTracing();
  step(choice1, choice2);
  stopTracing();
  return eventCount;
}

export function fullPp(move: u32): u32 {
  return moveData(move).pp;
}

export function accuracyOf(move: u32): u32 {
  return moveData(move).accuracy;
}

export function typeOfMove(move: u32): u32 {
  return moveData(move).type;
}

/** Counter reads the last damage before it writes any. */
export function keepsLastDamage(move: u32): bool {
  const data = moveData(move);
  return data.effect == Effect.Counter || !(data.isAttack || data.clearsLastDamage);
}
