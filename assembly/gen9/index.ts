// The Gen 9 engine. The core comes first, so that it is all declared before the effects register themselves.

import './data/tables.generated';
import { KEYED_ROLLS } from './draw';
import { EVENTS } from './events';
import { clearScratch } from './scratch';
import { STATE } from './state/battle';
import './turn/turn';

import './effects/moves/index';
import './effects/abilities/index';
import './effects/items/index';
import './effects/fields/programs';

export { drawFromKeyedRolls, drawFromSeed } from './draw';
export { eventCount, recordEvents } from './events';
export { powerAt } from './effects/moves/happiness';
export * from './turn/appearances';
export * from './story/exports';
export { goTogether, listChoices, listedAddress, listSlotOptions, slotOptionsAddress } from './turn/listing';
export { endTurn, resolveChoice, resolveMove } from './turn/own-turns';
export { forcedMove, gimmickMoves, isLegal } from './turn/options';
export { arrangeSide, enterQuietly, placeMember, playChampions, prepare } from './turn/setup';
export { megaEvolvesFrom } from './mechanics/unlocks';
export { abilityData, itemData, moveData, speciesData, typeData } from './data/tables.generated';
export { outcomesEnd, outcomesStart } from '../battle/outcomes';
export { countPaths, estimatePaths, startTape } from '../battle/tape';
export { arriveForQuery } from './analysis/arrival';
export { assess, assessmentAt } from './analysis/assess';
export { logDraws } from './analysis/draw-log';
export { startKnockouts, useAgain } from './analysis/knockouts';
export * from './analysis/exports';
export * from './analysis/table';
export { attackingStat, attacksWithTarget, defendingStat } from './phases/damage';
export { restrictionOn } from './analysis/restrictions';
export { enablePhase } from './custom/callbacks';
export { customStatus } from './state/custom-status';
export { customField, reserveFields } from './hooks/custom-field';
export * from './custom/verbs';
export { masksAddress, observationAddress, observe } from './observation';
export { forgetAll, knowledgeAddress, knowledgeSize, meet } from './sight/knowledge';
export { learn, learnOpening, looksOf, playWatched } from './sight/learning';
export { findOut, observeAs } from './sight/view';
export * from './playout';
export * from './position';
export * from './search/exports';
export { openReport } from '../battle/report';
export * from './report';

clearScratch();

/** Names the module for the wrapper. */
export const gen9 = true;

export function stateAddress(): usize {
  return STATE;
}
export function eventsAddress(): usize {
  return EVENTS;
}
export function rollsAddress(): usize {
  return KEYED_ROLLS;
}
