export { Fleet, FLEET_RESULTS, type FleetOptions } from '../battle/fleet.ts';
export { addTallies, winRate, type Tally, type WinRate } from '../battle/tally.ts';
export { CartwrightError, type ErrorCode } from '../core/errors.ts';
export { readTeams } from '../teams/read.ts';
export { matrixCsv, matrixTable } from './matrix-text.ts';
export { matrix, type MatrixCell, type MatrixOptions, type MatrixResult, type NamedTeam } from './matrix.ts';
export type { BatchOptions, BatchPolicy, Progress } from './options.ts';
export { startWorker, type BatchWorker, type WorkerOptions } from './queue/worker.ts';
export { sim, type SimOptions, type SimResult } from './sim.ts';
