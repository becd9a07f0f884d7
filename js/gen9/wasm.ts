import type { Result } from '../../assembly/battle/results.ts';
import type { BattleExports } from '../battle/exports.ts';
import type { OddsExports } from './analysis/exports.ts';

/** The exports of assembly/gen9/index.ts. A `bool` crosses as 0 or 1. */
export interface Wasm extends BattleExports, AnalysisExports, CustomExports, StoryExports {
  stateAddress(): number;
  /** Each gives the address of a table's row. */
  speciesData(id: number): number;
  megaEvolvesFrom(forme: number, item: number): number;
  moveData(id: number): number;
  abilityData(id: number): number;
  itemData(id: number): number;
  typeData(id: number): number;
  reserveFields(count: number): void;
  customStatus(id: number): number;
  defineVolatile(volatile: number, turns: number, passed: boolean): number;
  defineMega(stone: number, holder: number, forme: number, isFirst: boolean): number;
  addToMember(id: number, volatile: number, source: number, cause: number): number;
  removeFromMember(id: number, volatile: number): number;
  useMembersItem(id: number): number;
  changeMembersItem(id: number, item: number, cause: number): number;
  isRecording(): number;
  say(text: number, id: number, cause: number): void;
  customField(id: number): number;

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
  timerOf(volatile: number): number;
  usualTurns(volatile: number): number;
  takesReadying(move: number): number;
  resumePosition(byHand: boolean): void;
  introduce(): void;

  isLegal(side: number, choice: number): number;
  listChoices(side: number): number;
  listedAddress(): number;
  gimmickMoves(slot: number): number;
  playChampions(): void;
  forcedMove(slot: number): number;
  restrictionOn(slot: number, options: number): number;
  slotsSeemingUsable(slot: number, hadActed: boolean): number;
  seemsTrapped(slot: number): number;
  wearAppearances(side: number): number;
  dropAppearances(side: number): void;
  gimmickAt(slot: number): number;
  zMoveAt(slot: number, moveSlot: number): number;
  forgetAll(): void;
  meet(id: number, species: number): void;
  findOut(side: number): number;
  looksOf(species: number): number;
  mayBeImprisoned(slot: number): number;
  mayBeTrappedBy(slot: number, foeSlot: number, ability: number): number;
  /** Of Return or Frustration. */
  powerAt(feeling: number): number;
  reachAt(slot: number, moveSlot: number): number;
  statAs(id: number, species: number, stat: number): number;
  play(p1: number, p2: number): Result;
  resolveMove(slot: number, move: number, aim: number): void;
  resolveChoice(slot: number, choice: number): void;
  endTurn(): void;

  seedBattle(seed: number, stream: number): void;
  drawFromSeed(): void;
  drawFromKeyedRolls(): void;
  logDraws(keyed: boolean): void;
  rollsAddress(): number;

  recordEvents(on: boolean): void;
  eventCount(): number;
  eventsAddress(): number;
}

interface AnalysisExports extends OddsExports {
  assess(slot: number, move: number, aim: number, critical: boolean): number;
  /** Each takes the address of a move's data. */
  attackingStat(move: number): number;
  defendingStat(move: number): number;
  attacksWithTarget(move: number): number;
  assessmentAt(index: number): number;
  arriveForQuery(arrival: number): void;

  fillRows(moves: bigint, defenders: number, arrival: number, critical: boolean): void;
  tableDefenders(): number;
  tableRolls(): number;
  tableFlags(): number;
  tableHits(): number;

  startKnockouts(slot: number, move: number, aim: number, target: number, fixedRolls: number): void;
  useAgain(isLast: boolean): number;
}

interface StoryExports {
  arrangeSide(side: number): void;
  bringHurt(id: number, hp: number, status: number, statusTurns: number): void;
  maxHpOfSet(id: number): number;
  partyMemberAt(slot: number, index: number): number;

  listSlotOptions(slot: number): number;
  slotOptionsAddress(): number;
  isFreeToChoose(slot: number): number;
  isStoryOption(slot: number, choice: number): number;
  goTogether(side: number, first: number, second: number): number;
  bagItemAsks(side: number, place: number): number;
  slotChoice(choice: number, position: number): number;
  sideChoice(first: number, second: number): number;
}

interface CustomExports {
  borrowAbility(id: number, from: number): void;
  borrowItem(id: number, from: number): void;
  borrowMove(id: number, from: number): void;
  enablePhase(phase: number): void;
  listenToCallbacks(): void;
  abandonStep(): void;

  abilityInForce(id: number): number;
  isMemberGrounded(id: number): number;
  weatherInForce(): number;
  chainMultiplier(total: number, multiplier: number): number;
  drawChance(times: number, n: number, id: number, cause: number): number;
  blame(id: number, cause: number): void;

  hurtMember(id: number, amount: number, source: number, cause: number): number;
  healMember(id: number, amount: number, source: number, cause: number): number;
  boostMember(id: number, change: bigint, source: number, cause: number): number;
  afflictMember(id: number, status: number, source: number, cause: number): number;
  cureMember(id: number, cause: number): number;
  reshapeMember(id: number, species: number, permanent: boolean, cause: number): void;
  changeWeather(weather: number, source: number, cause: number): void;
  changeTerrain(terrain: number, source: number, cause: number): void;
  changeCustomField(id: number, source: number): void;
}
