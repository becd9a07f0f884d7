import type { Battle } from '../battle/battle.ts';
import type { Seed } from '../core/seed.ts';

export interface SearchOptions {
  /** The same seed and iterations give the same result on any machine. With `ms` too, the first limit ends it. */
  iterations?: number;
  ms?: number;
  /** Random by default. */
  seed?: Seed;
  /** Checked between slices of a few milliseconds. Once it is aborted, search returns what it has. */
  signal?: AbortSignal;
  /** Called between those slices. */
  onProgress?: (progress: { iterations: number; value: number }) => void;
}

export interface WeighedChoice {
  choice: string;
  /** Its share of the mixture to play. */
  weight: number;
  /** The chance to win of the player who makes it, against the other's mixture. */
  value: number;
}

export interface SearchResult {
  /** Drawn from the mixture. */
  choice: string;
  /** The player's chance to win. */
  value: number;
  /** Heaviest first. */
  choices: WeighedChoice[];
  /** The same for the foe. */
  replies: WeighedChoice[];
  iterations: number;
}

export interface Searched {
  battle: Battle;
  result: SearchResult;
}

/** What assembly/search gives the module of every generation. */
export interface SearchExports {
  memory: WebAssembly.Memory;
  searchNetwork(): number;
  startSearch(side: number, seed: number, isBare: boolean): void;
  /** Call after writing weights. */
  forgetProfiles(): void;
  runSearch(task: number, iterations?: number): void;
  drawChoice(side: number): number;
  rootValue(side: number): number;
  verdictAt(side: number, index: number): number;
  verdictCount(side: number): number;
  inputsAddress(): number;
  weightsAddress(network: number): number;
  weightCount(): number;
}
