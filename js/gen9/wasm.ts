import type { Result } from '../../assembly/battle/results.ts';
import type { NumericExports } from '../battle/numeric.ts';

/** The exports of assembly/gen9/index.ts. A `bool` crosses as 0 or 1. */
export interface Wasm extends NumericExports {
  stateAddress(): number;
  speciesData(id: number): number;

  prepare(): void;
  open(): void;
  openingWasLucky(): number;
  placeMember(id: number, position: number): void;
  enterQuietly(): void;
  shapeMember(id: number): void;
  shapeField(weather: number, terrain: number): void;
  terastallizeMember(id: number): void;
  lendMove(id: number, slot: number, move: number, pp: number): void;
  layCondition(side: number, condition: number, count: number): void;
  usualTurns(volatile: number): number;
  takesReadying(move: number): number;
  resumePosition(): void;
  introduce(): void;

  isLegal(side: number, choice: number): number;
  forcedMove(slot: number): number;
  restrictionOn(slot: number, options: number): number;
  play(p1: number, p2: number): Result;
  playMove(slot: number, move: number, aim: number): void;
  playOut(p1Policy: number, p2Policy: number, lastTurn: number): void;

  seedBattle(seed: number, stream: number): void;
  redraw(seed: number, stream: number): void;
  drawFromSeed(): void;
  drawFromKeyedRolls(): void;
  logDraws(keyed: boolean): void;
  rollsAddress(): number;

  recordEvents(on: boolean): void;
  eventCount(): number;
  eventsAddress(): number;
}
