import type { SearchExports } from '../search/types.ts';

/** What the WASM module of every generation exports. Each call acts on the resident battle. */
export interface BattleExports extends SearchExports {
  /** Replaces the random numbers to come, and the built-in policies' own, with a stream of the seed. */
  redraw(seed: number, stream: number): void;
  suggest(side: number, policy: number): number;
  /** Plays until the end or until `lastTurn` turns have been played, exactly as `suggest` and a step would. */
  playOut(p1Policy: number, p2Policy: number, lastTurn: number): void;
  /** Empties the counts of a report, and returns their address. The next four calls add to them. */
  openReport(): number;
  playOutReported(p1Policy: number, p2Policy: number, lastTurn: number): void;
  beforeReportedStep(): void;
  afterReportedStep(): void;
  closeReportedBattle(): void;
  /** Writes the battle as numbers, and its legal choices, at the two addresses below. */
  observe(): void;
  /** The same for one player, from what it has been shown. Only that player's masks are right. */
  observeAs(side: number): void;
  /** What the players have been shown is a block of bytes apart from the state. */
  knowledgeAddress(): number;
  knowledgeSize(): number;
  learnOpening(): void;
  /** Adds the events of the step last traced. */
  learn(): void;
  /** A step, and `learn`. */
  playWatched(p1: number, p2: number): void;
  observationAddress(): number;
  masksAddress(): number;
}
