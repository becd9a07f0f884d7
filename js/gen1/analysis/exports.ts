import type { Keep, Round } from '../../../assembly/gen1/analysis/constants.ts';
import type { Progress } from '../../../assembly/battle/results.ts';
import type { TapeExports } from '../../battle/outcomes.ts';

type Address = WebAssembly.Global<'i32'>;

/** What assembly/gen1/analysis/exports.ts adds to the module. */
export interface AnalysisExports extends TapeExports {
  LIST_BLOCK: Address;
  findLists(first: number): number;

  SCRIPT: Address;
  ORIGIN: Address;
  ROOT: Address;
  forgetNumbers(): void;
  readsLastDamage(turns: number): number;
  OUTCOMES: Address;
  startLists(keep: Keep): void;
  playLists(count: number, turns: number): number;
  ORIGIN_PLACES: Address;
  startRound(turn: number, round: Round, keep: Keep): void;
  hasPartings(): number;
  playPaths(budget: number): Progress;
  summarize(): number;

  CHECKS: Address;
  RULED_OUT: Address;
  startRecovery(turns: number): void;
  siftLists(count: number, turns: number): number;

  ATTACKERS: Address;
  DEFENDERS: Address;
  TABLE_MOVES: Address;
  COLUMNS: Address;
  isAttackWithDamage(move: number): number;
  startTable(moves: number, defenders: number, uses: number, model: number, place: number): void;
  fillSlice(first: number, count: number): number;
  ROLL_ROWS: Address;
  countRollRows(): number;
  hitAt(index: number): number;

  SAMPLE_BUFFERS: Address;
  startSampling(move: number, model: number, place: number, seed: number, hasOwnLists: boolean): number;
  sampleSlice(count: number, listEach: boolean): void;
  finishSampling(): void;
}
