import { Reason } from '../../assembly/gen1/constants.ts';
import type { Core } from '../battle/battle.ts';
import type { BattleExports } from '../battle/exports.ts';
import { Residence } from '../battle/residence.ts';
import { Searcher } from '../search/searcher.ts';
import type { AnalysisExports } from './analysis/exports.ts';
import { STATE_SIZE } from './layout.ts';
import { MOVES } from './names.ts';

/** What assembly/gen1/index.ts exports. */
export interface Gen1Exports extends BattleExports, AnalysisExports {
  stateAddress(): number;
  eventsAddress(): number;
  statOf(species: number, stat: number, level: number, dvs: number, statExp: number): number;
  hpDvOf(dvs: number): number;
  typesOf(species: number): number;
  fullPp(move: number): number;
  accuracyOf(move: number): number;
  typeOfMove(move: number): number;
  keepsLastDamage(move: number): number;
  lead(player: number, slot: number): void;
  restat(side: number): void;
  usualStat(stat: number, base: number, stage: number, status: number): number;
  refreshChoices(): void;
  sendList(): void;
  step(p1: number, p2: number): void;
  trace(p1: number, p2: number): number;
}

export interface Gen1Core extends Core {
  wasm: Gen1Exports;
  /** The last traced step's events. */
  events: Uint8Array;
  /** The state that it began from. */
  beforeTrace: Uint8Array;
  /** Two views of the module's whole memory. */
  bytes: Uint8Array;
  memory: DataView;
}

export const WEIGHT_FILES = [new URL('../../weights/gen1.weights', import.meta.url)];

const SAVE_FORMAT = { gen: 1, version: 2, stateSize: 608 };

export function coreOf(wasm: Gen1Exports): Gen1Core {
  const residence = new Residence(wasm.memory, wasm.stateAddress(), STATE_SIZE);
  return {
    wasm,
    events: new Uint8Array(wasm.memory.buffer, wasm.eventsAddress()),
    bytes: new Uint8Array(wasm.memory.buffer),
    memory: new DataView(wasm.memory.buffer),
    moveName: (move) => MOVES.names[move],
    causeName: (reason) => (reason === Reason.LeechSeed ? 'Leech Seed' : Reason[reason].toLowerCase()),
    beforeTrace: new Uint8Array(STATE_SIZE),
    residence,
    searcher: new Searcher(wasm, residence, WEIGHT_FILES),
    format: SAVE_FORMAT,
  };
}
