import { checkInteger, checkList, checkObject, checkOneOf, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Seed } from '../core/seed.ts';
import { Battle } from './battle.ts';
import type { BattleExports } from './exports.ts';
import type { Legend, Numeric } from './numeric.ts';
import { Onlooker } from './onlooker.ts';
import { planPlayouts } from './playouts.ts';
import { Previews } from './previews.ts';
import { countBattle, emptyTally, type Tally } from './tally.ts';
import { checkPolicyName, PLAYERS, POLICIES, RESULTS, sideOf, type Player, type PolicyName } from './types.ts';

const LARGEST_FLEET = 2 ** 18;

/** What the numbers in a fleet's `results` mean. */
export const FLEET_RESULTS = [...RESULTS, 'unfinished'] as const;

export interface FleetOptions {
  /** How many battles run side by side. */
  size: number;
  /** Random by default. */
  seed?: Seed;
  /** A battle is unfinished after this many turns. 1,000 by default. */
  maxTurns?: number;
  /** With `own`, each side has observations and masks of its own, from what it has been shown. `all` by default. */
  sees?: 'all' | 'own';
}

/** Many battles that take one step in each call, on numbers alone. A battle that ends starts again. */
export class Fleet<B extends Battle = Battle> {
  readonly size: number;
  /** How many choices each side makes in a step: 2 in doubles, otherwise 1. */
  readonly slots: number;
  /** What each choice number means. */
  readonly actions: readonly string[];
  /** What each of a battle's numbers in `observations` is. */
  readonly features: readonly string[];
  readonly legend: Legend;
  /** 1 where a choice is legal, by battle, side, slot and action. */
  readonly masks: Uint8Array;
  /** By battle and feature or, with `sees: 'own'`, by battle, side and feature. */
  readonly observations: Int32Array;
  /** How each battle ended in the last step, by `FLEET_RESULTS`; 0 if it goes on. */
  readonly results: Uint8Array;
  /** All the battles that have ended. */
  readonly tally: Tally = emptyTally();

  private readonly wasm: BattleExports;
  private readonly numeric: Numeric;
  private readonly origins: readonly B[];
  private readonly battles: B[];
  private readonly firstTurns: Uint32Array;
  private readonly seed: number;
  private readonly maxTurns: number;
  private readonly residentMasks: Uint8Array;
  private readonly residentObservation: Int32Array;
  private readonly onlooker: Onlooker | undefined;
  private readonly previews: Previews | undefined;
  private started = 0;

  /** Each new battle takes the next of `starts` in turn, with fresh random numbers. They are not changed. */
  constructor(starts: B | readonly B[], options: FleetOptions) {
    const { size, sees = 'all', ...plan } = checkObject(options, 'options', ['size', 'seed', 'maxTurns', 'sees']);
    ({ seed: this.seed, maxTurns: this.maxTurns } = planPlayouts(plan));
    this.size = checkInteger(size, 'size', 1, LARGEST_FLEET);
    const checked = checkStarts<B>(starts);
    this.origins = checked.map((start) => start.origin());
    this.numeric = checked[0].numeric();
    this.wasm = checked[0].core.wasm;
    const { wasm } = this;
    const { slots, actions, features, legend } = this.numeric;
    [this.slots, this.actions, this.features, this.legend] = [slots, actions, features, legend];
    this.residentMasks = new Uint8Array(wasm.memory.buffer, wasm.masksAddress(), 2 * slots * actions.length);
    this.residentObservation = new Int32Array(wasm.memory.buffer, wasm.observationAddress(), features.length);
    this.masks = new Uint8Array(this.size * this.residentMasks.length);
    if (checkOneOf(sees, 'sees', ['all', 'own']) === 'own') this.onlooker = new Onlooker(checked[0], this.size);
    const { preview } = this.numeric;
    if (preview && checked.some((start) => (start.enter(), preview.isOn()))) {
      this.previews = new Previews(this.numeric, preview, this.size);
    }
    this.observations = new Int32Array(this.size * (this.onlooker ? 2 : 1) * features.length);
    this.results = new Uint8Array(this.size);
    this.firstTurns = new Uint32Array(this.size);
    this.battles = Array.from({ length: this.size }, () => this.origins[0].clone());
    for (let index = 0; index < this.size; index++) {
      this.restart(index);
      this.observe(index);
    }
  }

  /** Takes an action for each battle, side and slot. If any is illegal, it throws and no battle moves. */
  step(choices: ArrayLike<number>): void {
    this.check(choices);
    for (let index = 0; index < this.size; index++) {
      const battle = this.battles[index];
      battle.enter();
      this.onlooker?.recall(index);
      this.advance(index, this.sideChoice(choices, 2 * index), this.sideChoice(choices, 2 * index + 1));
      const { result } = battle;
      const turns = battle.turn - this.firstTurns[index];
      this.results[index] = 0;
      if (result || turns >= this.maxTurns) {
        this.results[index] = FLEET_RESULTS.indexOf(result ?? 'unfinished');
        countBattle(this.tally, result, turns, battle.cause);
        this.restart(index);
      }
      this.observe(index);
    }
  }

  /** The battle stays as it is if a side has more to pick, or has chosen what a secret rules out. */
  private advance(index: number, p1: number, p2: number): void {
    const { numeric, previews, onlooker } = this;
    const step = onlooker ? numeric.stepWatched : numeric.step;
    if (previews?.isOn) {
      const teams = previews.take(index, [p1, p2]);
      if (teams) step(teams[0], teams[1]);
    } else if (!onlooker || !numeric.isCaughtOut || !(+numeric.isCaughtOut(0, p1) | +numeric.isCaughtOut(1, p2))) {
      step(p1, p2);
    }
  }

  /** Writes a built-in policy's actions into `choices`, for one side or both. Those policies see everything. */
  suggest(choices: Uint8Array | Int32Array, policy: PolicyName = 'greedy', player?: Player): void {
    this.checkLength(choices);
    const number = POLICIES.indexOf(checkPolicyName(policy));
    const sides = player === undefined ? [0, 1] : [sideOf(player)];
    const { numeric, previews, slots } = this;
    for (let index = 0; index < this.size; index++) {
      for (const side of sides) {
        const choice = this.battles[index].choose(side, policy, number);
        const actions = previews?.isOn
          ? previews.actionsToward(index, side, choice)
          : (numeric.toActions?.(side, choice) ?? choice);
        for (let slot = 0; slot < slots; slot++)
          choices[(2 * index + side) * slots + slot] = (actions >> (8 * slot)) & 255;
      }
    }
  }

  /** A copy of one battle as it stands. */
  battle(index: number): B {
    return this.battles[checkInteger(index, 'index', 0, this.size - 1)].clone();
  }

  private restart(index: number): void {
    const battle = this.battles[index];
    for (;;) {
      const origin = this.origins[this.started % this.origins.length];
      battle.restart(origin, this.seed, this.started++);
      this.firstTurns[index] = battle.turn;
      // A Gen 1 list can desync a battle before anyone has chosen.
      if (!battle.result) break;
      countBattle(this.tally, battle.result, 0, battle.cause);
    }
    this.previews?.clear(index);
    if (this.onlooker) battle.learnOpening();
  }

  private observe(index: number): void {
    const { wasm, onlooker, residentMasks: masks, residentObservation: observation } = this;
    const previews = this.previews?.isOn ? this.previews : undefined;
    if (!onlooker) wasm.observe();
    for (let side = 0; side < 2 && (onlooker || previews); side++) {
      if (onlooker) wasm.observeAs(side);
      previews?.writeMasks(index, side, masks);
      previews?.writePicks(index, side, observation);
      if (!onlooker) continue;
      const half = masks.length / 2;
      this.masks.set(masks.subarray(side * half, (side + 1) * half), (2 * index + side) * half);
      this.observations.set(observation, (2 * index + side) * observation.length);
    }
    if (onlooker) return onlooker.keep(index);
    this.masks.set(masks, index * masks.length);
    this.observations.set(observation, index * observation.length);
  }

  private sideChoice(choices: ArrayLike<number>, side: number): number {
    return this.slots === 1 ? choices[side] : choices[2 * side] | (choices[2 * side + 1] << 8);
  }

  private checkLength(choices: ArrayLike<number>): void {
    const wanted = this.size * 2 * this.slots;
    if (choices?.length !== wanted) refuse('the length of choices', String(wanted), choices?.length);
  }

  private check(choices: ArrayLike<number>): void {
    this.checkLength(choices);
    const { masks, numeric, previews, slots } = this;
    const count = this.actions.length;
    for (let seat = 0; seat < choices.length; seat++) {
      const action = choices[seat];
      if (action >>> 0 === action && action < count && masks[seat * count + action]) continue;
      this.refuseChoice(Math.floor(seat / slots), `cannot take action ${action}`);
    }
    if (!numeric.fitTogether) return;
    for (let side = 0; side < 2 * this.size; side++) {
      this.battles[side >> 1].enter();
      const actions = this.sideChoice(choices, side);
      if (
        previews?.isOn ? previews.fitTogether(actions) : numeric.fitTogether(side & 1, actions, Boolean(this.onlooker))
      )
        continue;
      this.refuseChoice(side, `cannot take actions ${choices[2 * side]} and ${choices[2 * side + 1]} together`);
    }
  }

  private refuseChoice(side: number, problem: string): never {
    throw new CartwrightError('choice', `in battle ${side >> 1}, ${PLAYERS[side & 1]} ${problem}`);
  }
}

function checkStarts<B extends Battle>(starts: unknown): B[] {
  const battles = checkList([starts].flat(), 'starts', 1) as B[];
  for (const battle of battles) {
    if (!(battle instanceof Battle)) refuse('each start', 'a battle', battle);
    // New random numbers revive a Gen 1 battle that only its list had ended.
    if (battle.clone().reseed(1).result)
      throw new CartwrightError('argument', 'a fleet cannot start from a finished battle');
    if (battle.core !== battles[0].core || battle.numeric().slots !== battles[0].numeric().slots) {
      throw new CartwrightError('argument', "a fleet's battles must be of one engine and one format");
    }
  }
  return battles;
}
