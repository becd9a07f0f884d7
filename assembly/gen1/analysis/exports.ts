// What the analysis adds to the Gen 1 module's exports.
export { clearOutcomes, outcomesEnd, outcomesStart } from '../../battle/outcomes';
export { countPaths, estimatePaths, startTape } from '../../battle/tape';
export { findLists, LIST_BLOCK } from '../../random/lists';
export { ATTACKERS, DEFENDERS, TABLE_MOVES } from './combatants';
export { needsWholeStep, playLists, playPaths, ROOT, startPart, summarize } from './odds';
export { CHECKS, RULED_OUT, siftLists, startRecovery } from './recovery';
export { countRollRows, ROLL_ROWS } from './rolls';
export { finishSampling, SAMPLE_BUFFERS, sampleSlice, startSampling } from './sampling';
export { forgetNumbers, ORIGIN, readsLastDamage, SCRIPT } from './script';
export { COLUMNS, fillSlice, hitAt, isAttackWithDamage, startTable } from './table';
