import type { Progress } from '../../../assembly/battle/results.ts';
import type { TapeExports } from '../../battle/outcomes.ts';

/** The exports of assembly/gen9/analysis/exports.ts. */
export interface OddsExports extends TapeExports {
  FINISHED: WebAssembly.Global<'i32'>;
  SET_ASIDE: WebAssembly.Global<'i32'>;
  ORIGIN: WebAssembly.Global<'i32'>;
  SHAPES: WebAssembly.Global<'i32'>;
  startOdds(fixedRolls: number, needsExactHp: boolean): void;
  startStep(inFull: boolean): void;
  startRound(isFirst: boolean): void;
  playPaths(budget: number, weight: number, p1: number, p2: number): Progress;
  closeRound(): Progress;
  summarize(): number;
}
