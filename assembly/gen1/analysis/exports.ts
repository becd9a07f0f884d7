// What the analysis adds to the Gen 1 module's exports.
export { outcomesEnd, outcomesStart } from '../../battle/outcomes';
export { countPaths, estimatePaths, startTape } from '../../battle/tape';
export { LIST_BLOCK } from '../../random/lists';
export { findLists } from './kept-lists';
export { ATTACKERS, DEFENDERS, TABLE_MOVES } from './combatants';
export { readsLastDamage } from './forgetting';
export { hasPartings } from './halves';
export { OUTCOMES, ROOT, summarize } from './keeping';
export { ORIGIN_PLACES, playLists, playPaths, startLists, startRound } from './odds';
export { CHECKS, RULED_OUT, siftLists, startRecovery } from './recovery';
export { countRollRows, ROLL_ROWS } from './rolls';
export { finishSampling, SAMPLE_BUFFERS, sampleSlice, startSampling } from './sampling';
export { forgetNumbers, ORIGIN, SCRIPT } from './script';
export { COLUMNS, fillSlice, hitAt, isAttackWithDamage, startTable } from './table';
