import { Task } from '../../assembly/search/task-kinds.ts';
import type { Battle } from '../battle/battle.ts';
import type { Residence } from '../battle/residence.ts';
import { CartwrightError } from '../core/errors.ts';
import { seedNumber } from '../core/seed.ts';
import { checkSearchOptions, MOST_ITERATIONS } from './budget.ts';
import { byMerit, meanValue } from './mixtures.ts';
import { Networks } from './networks.ts';
import type { SearchExports, SearchOptions, SearchResult, WeighedChoice } from './types.ts';

/** The iterations of a decision by default, for the network of singles and that of doubles. */
const USUAL_ITERATIONS = [100, 200];
/** In place of a seed: the built-in policies' own, which the battle carries. */
const POLICY_SEED = -1;
const FIRST_SLICE = 8;
const SLICE_MS = 4;
/** A `Verdict` is four words: the choice, and then its weight, value and tries as `f32`. */
const VERDICT_WORDS = 4;

/** A `WeighedChoice` whose choice is still the core's number. */
type Verdict = Omit<WeighedChoice, 'choice'> & { choice: number };

/** Four places hide the rounding of `f32`, so that a sure win is 1. */
const asChance = (reward: number): number => Math.max(0, Math.min(Math.round(reward * 1e4) / 1e4, 1));

/** Runs an engine's search. The module holds one tree, and plays on its state, so no battle is resident meanwhile. */
export class Searcher {
  readonly networks: Networks;
  private readonly wasm: SearchExports;
  private readonly residence: Residence;
  private isBusy = false;

  constructor(wasm: SearchExports, residence: Residence, files: readonly URL[]) {
    this.wasm = wasm;
    this.residence = residence;
    this.networks = new Networks(wasm, files);
  }

  /** The policy's choice, as the core's number. */
  choose(battle: Battle, side: number, iterations?: number): number {
    const usual = this.start(battle, side, POLICY_SEED, iterations === 0);
    this.wasm.runSearch(Task.Iterate, iterations ?? usual);
    this.wasm.runSearch(Task.Conclude);
    return this.wasm.drawChoice(side);
  }

  search(battle: Battle, side: number, options: SearchOptions): SearchResult {
    const began = performance.now();
    checkSearchOptions(options);
    const { wasm } = this;
    const usual = this.start(battle, side, seedNumber(options.seed));
    const most = options.iterations ?? (options.ms === undefined ? usual : MOST_ITERATIONS);
    const iterations = this.think(side, most, began + (options.ms ?? Infinity), options);

    const estimate = wasm.rootValue(side);
    wasm.runSearch(Task.Conclude);
    const [choices, replies] = [this.verdicts(side), this.verdicts(side ^ 1)];
    const choice = wasm.drawChoice(side);
    wasm.runSearch(Task.Appraise);
    this.takeAppraisals(side, choices, iterations);
    this.takeAppraisals(side ^ 1, replies, iterations);
    battle.enter();
    const named = (by: number, verdicts: Verdict[]): WeighedChoice[] =>
      verdicts.map((verdict) => ({ ...verdict, choice: battle.choiceText(by, verdict.choice) })).sort(byMerit);
    return {
      choice: battle.choiceText(side, choice),
      value: iterations ? meanValue(choices) : estimate,
      choices: named(side, choices),
      replies: named(side ^ 1, replies),
      iterations,
    };
  }

  /** Makes the battle the root of a new tree, and returns the iterations that are usual for it. */
  start(battle: Battle, side: number, seed: number, isBare = false): number {
    if (this.isBusy) throw new CartwrightError('argument', 'onProgress cannot start another search on the same engine');
    battle.enter();
    this.residence.vacate();
    const network = this.wasm.searchNetwork();
    this.networks.need(network);
    this.wasm.startSearch(side, seed, isBare);
    return USUAL_ITERATIONS[network];
  }

  private think(side: number, most: number, deadline: number, { signal, onProgress }: SearchOptions): number {
    const began = performance.now();
    let done = 0;
    for (let now = began; done < most && now < deadline && !signal?.aborted; now = performance.now()) {
      // At most doubling what is done, since the clock may be coarse and the first iterations are the slowest.
      const affordable = (done * Math.min(SLICE_MS, (deadline - now) / 2)) / (now - began);
      const slice = Math.min(most - done, Math.max(FIRST_SLICE, Math.min(done, Math.floor(affordable) || 0)));
      this.wasm.runSearch(Task.Iterate, slice);
      done += slice;
      if (onProgress) this.tell(() => onProgress({ iterations: done, value: this.wasm.rootValue(side) }));
    }
    return done;
  }

  private tell(listener: () => void): void {
    this.isBusy = true;
    try {
      listener();
    } finally {
      this.isBusy = false;
    }
    this.residence.vacate();
  }

  /** Puts a value on the choices that search passed over. */
  private takeAppraisals(side: number, verdicts: Verdict[], iterations: number): void {
    this.verdicts(side).forEach(({ value }, index) => {
      if (!verdicts[index].weight || !iterations) verdicts[index].value = value;
    });
  }

  /** Those of the last task that listed any. */
  verdicts(side: number): Verdict[] {
    const { wasm } = this;
    const count = wasm.verdictCount(side);
    const words = new Int32Array(wasm.memory.buffer, wasm.verdictAt(side, 0), count * VERDICT_WORDS);
    const numbers = new Float32Array(words.buffer, words.byteOffset, words.length);
    const verdicts = Array.from({ length: count }, (_, index) => {
      const at = index * VERDICT_WORDS;
      return { choice: words[at], weight: numbers[at + 1], value: asChance(numbers[at + 2]) };
    });
    const total = verdicts.reduce((sum, { weight }) => sum + weight, 0);
    for (const verdict of verdicts) verdict.weight /= total;
    return verdicts;
  }
}
