import { brand } from '../core/brand.ts';
import { CartwrightError } from '../core/errors.ts';
import { seedNumber, type Seed } from '../core/seed.ts';
import { budgetOfPolicy } from '../search/budget.ts';
import type { Searcher } from '../search/searcher.ts';
import type { SearchOptions, SearchResult } from '../search/types.ts';
import { joinParts, type ChoicePart } from './choice-words.ts';
import type { BattleExports } from './exports.ts';
import type { Numeric } from './numeric.ts';
import { isOwnViewPolicy, Spectacle } from './own-view.ts';
import { planPlayouts, policyRandom, type Plan, type PlayoutOptions, type PlayoutsOptions } from './playouts.ts';
import type { Report } from './report.ts';
import { gatherReport } from './reporter.ts';
import type { Residence } from './residence.ts';
import type { SaveFormat } from './saved.ts';
import type { BattleSnapshot, BattleTrace } from './shapes.ts';
import { countBattle, emptyTally, type Tally } from './tally.ts';
import {
  checkPolicyName,
  PLAYERS,
  POLICIES,
  sideOf,
  type BattleResult,
  type Choices,
  type Player,
  type Policy,
  type PolicyFunction,
  type PolicyName,
} from './types.ts';

/** What all the battles of one loaded engine share. */
export interface Core {
  wasm: BattleExports;
  residence: Residence;
  searcher: Searcher;
  format: SaveFormat;
  moveName(move: number): string;
  /** What the core gives as the source of some damage, in words. */
  causeName(cause: number): string;
}

/** One battle played to its end, with all that is needed to play it again. */
export interface Playout<B> {
  start: B;
  choices: Choices[];
  end: B;
  report?: Report;
}

/**
 * What battles of every generation can do. A battle is an ordinary object: drop it when done.
 * `Details` is what WASM need not know, such as nicknames: plain JSON, never changed, and shared by clones.
 */
export abstract class Battle<C extends Core = Core, Details = unknown> {
  static {
    brand(this, 'Battle');
  }

  /** @internal */
  declare readonly core: C;
  /** @internal Stale while this battle is resident: read `state` instead. */
  declare bytes: Uint8Array;
  /** @internal */
  declare details: Details;

  /** @internal `bytes` comes from `core.residence.copy`. */
  constructor(core: C, bytes: Uint8Array, details: Details) {
    this.core = core;
    this.bytes = bytes;
    this.details = details;
  }

  /** Null while the battle goes on. */
  abstract get result(): BattleResult | null;

  /** How many turns have been played. Replacing a fainted Pokémon is not a turn. */
  abstract get turn(): number;

  /** The options in force, defaults included. */
  abstract get settings(): object;

  /** The legal choices, as a frozen list. Empty once the battle is over. */
  abstract choices(player: Player): readonly string[];

  /** Plays one choice from each side. An illegal choice throws and changes nothing. */
  abstract step(p1: string, p2: string): BattleResult | null;

  /** `step`, telling what happened. */
  abstract trace(p1: string, p2: string): BattleTrace;

  /** What comes before any `trace`. */
  abstract opening(): BattleTrace;

  abstract snapshot(): BattleSnapshot;

  /** A side's sets as the battle began. */
  abstract team(player: Player): { species: string; name?: string; moves: readonly string[] }[];

  /** @internal A legal choice in words, with a part for each place. */
  abstract choiceParts(player: Player, choice: string): ChoicePart[];

  /** The whole position as plain JSON. */
  abstract position(): object;

  /** @internal The words for one of the core's choices. */
  abstract choiceText(side: number, choice: number): string;

  /** @internal */
  abstract numeric(): Numeric;

  /** @internal Starts WASM's note of what the players have been shown, from the `opening`. It leaves the battle resident. */
  learnOpening(): BattleTrace {
    const opening = this.opening();
    this.enter();
    this.core.wasm.learnOpening();
    return opening;
  }

  /** @internal `choices`, with any that only a secret rules out. It is the same list if there are none. */
  seemingChoices(side: number): readonly string[] {
    return this.choices(PLAYERS[side]);
  }

  /** Why the battle desynced or froze, in plain words. */
  get cause(): string | null {
    return null;
  }

  /** @internal The battle's bytes, wherever they are now. */
  get state(): Uint8Array {
    return this.core.residence.current(this.bytes);
  }

  /** @internal Call before WASM touches the state. */
  enter(): void {
    this.core.residence.enter(this.bytes);
  }

  /** What a built-in policy would choose now. It never sees the random numbers to come. */
  suggest(player: Player, policy: PolicyName = 'greedy'): string {
    const side = sideOf(player);
    const number = POLICIES.indexOf(policy);
    if (number < 0) checkPolicyName(policy);
    this.refuseIfOver();
    return this.choiceText(side, this.choose(side, policy, number));
  }

  /** @internal `suggest` as the core's number, given the policy's place in `POLICIES`. It leaves the battle resident. */
  choose(side: number, policy: PolicyName, number: number): number {
    this.enter();
    if (number >= 0) return this.core.wasm.suggest(side, number);
    const isForced = this.choices(PLAYERS[side]).length === 1;
    const choice = isForced
      ? this.core.wasm.suggest(side, 0)
      : this.core.searcher.choose(this, side, budgetOfPolicy(policy)!.iterations);
    this.enter();
    return choice;
  }

  /** The mixture of choices to play, and each one's chance to win. It knows both teams and no secret. */
  search(player: Player, options: SearchOptions = {}): SearchResult {
    const side = sideOf(player);
    this.refuseIfOver();
    return this.core.searcher.search(this, side, options);
  }

  private refuseIfOver(): void {
    if (this.result) throw new CartwrightError('choice', 'the battle is over');
  }

  /** A legal choice for people, such as `Garchomp: Dragon Claw at Snorlax; Rotom: switch to Eevee`. */
  describe(player: Player, choice: string): string {
    return joinParts(this.choiceParts(player, choice));
  }

  /** Without this, `JSON.stringify` would spell out all of the engine's memory. */
  toJSON(): object {
    return this.position();
  }

  /** An independent copy, with the same random numbers to come. */
  clone(): this {
    const Subclass = this.constructor as new (core: C, bytes: Uint8Array, details: Details) => this;
    return new Subclass(this.core, this.core.residence.copy(this.state), this.details);
  }

  /** Becomes a copy of `other` without allocating, which suits a search. */
  copyFrom(other: this): this {
    if (other?.core !== this.core) throw new CartwrightError('argument', 'copyFrom needs a battle of the same engine');
    if (this.bytes.length === other.bytes.length) this.state.set(other.state);
    else this.bytes = this.core.residence.copy(other.state);
    this.details = other.details;
    return this;
  }

  /** Keeps the position and replaces the random numbers to come. */
  reseed(seed?: Seed): this {
    return this.restart(this, seedNumber(seed), 0);
  }

  /** Bytes from which the engine's `restore` makes this battle again, random numbers and all. */
  abstract save(): Uint8Array;

  /** @internal The copy from which fresh battles start. */
  origin(): this {
    return this.clone();
  }

  /** @internal Becomes battle number `index` of a seed. */
  restart(origin: this, seed: number, index: number): this {
    if (origin !== this) this.copyFrom(origin);
    this.enter();
    this.core.wasm.redraw(seed, index);
    return this;
  }

  /** Plays many battles from this position, each with fresh random numbers. This battle does not change. */
  playouts(options: PlayoutsOptions<this> = {}): Tally {
    const plan = planPlayouts(options);
    const tally = emptyTally();
    const play = (): void => this.clone().tallyFrom(this.origin(), plan, tally);
    if (plan.report) tally.report = gatherReport(this, plan.battles, play);
    else play();
    return tally;
  }

  /** @internal Plays the planned battles in this one, each from `origin`. */
  protected tallyFrom(origin: this, plan: Plan<this>, tally: Tally): void {
    const [p1, p2] = plan.policies.map((policy) => POLICIES.indexOf(policy as PolicyName));
    const { wasm } = this.core;
    const playOut = plan.report ? wasm.playOutReported : wasm.playOut;
    const firstTurn = this.turn;
    for (let index = plan.first; index < plan.first + plan.battles; index++) {
      this.restart(origin, plan.seed, index);
      if (p1 < 0 || p2 < 0) this.stepOut(plan, index);
      else playOut(p1, p2, firstTurn + plan.maxTurns);
      if (plan.report) this.closeReported();
      countBattle(tally, this.result, this.turn - firstTurn, this.cause);
    }
  }

  /** Battle number `first` of `playouts`, with its choices. This battle does not change. */
  playout(options: PlayoutOptions<this> = {}): Playout<this> {
    const plan = planPlayouts(options);
    const start = this.clone().restart(this.origin(), plan.seed, plan.first);
    const end = start.clone();
    const choices: Choices[] = [];
    const play = (): void => {
      end.stepOut(plan, plan.first, choices);
      if (plan.report) end.closeReported();
    };
    if (plan.report) return { start, choices, end, report: gatherReport(this, 1, play) };
    play();
    return { start, choices, end };
  }

  /** @internal */
  protected stepOut({ seed, policies, maxTurns, report }: Plan<this>, index: number, history?: Choices[]): void {
    const random = policyRandom(seed, index);
    const lastTurn = this.turn + maxTurns;
    const spectacle = policies.some(isOwnViewPolicy) ? new Spectacle(this) : undefined;
    const ask = (policy: Policy<this>, side: number): string =>
      isOwnViewPolicy(policy) ? spectacle!.ask(policy, side, random) : this.ask(policy, PLAYERS[side], random);
    while (!this.result && this.turn < lastTurn) {
      const p1 = ask(policies[0], 0);
      const p2 = ask(policies[1], 1);
      if (report) this.stepReported(spectacle ?? this, p1, p2);
      else (spectacle ?? this).step(p1, p2);
      history?.push([p1, p2]);
    }
  }

  private stepReported(stepper: this | Spectacle, p1: string, p2: string): void {
    this.enter();
    this.core.wasm.beforeReportedStep();
    try {
      stepper.step(p1, p2);
    } finally {
      this.core.wasm.afterReportedStep();
    }
  }

  private closeReported(): void {
    this.enter();
    this.core.wasm.closeReportedBattle();
  }

  private ask(policy: PolicyName | PolicyFunction<this>, player: Player, random: () => number): string {
    if (typeof policy === 'string') return this.suggest(player, policy);
    const copy = this.clone();
    // A fresh Gen 1 list can end a battle before it starts, and this battle's list did not.
    do copy.restart(this, Math.floor(random() * 2 ** 32), Math.floor(random() * 2 ** 32));
    while (copy.result);
    return policy(copy, player, random);
  }
}
