import type { Battle } from '../../battle/battle.ts';
import { joinParts, type ChoicePart } from '../../battle/choice-words.ts';
import { policyRandom } from '../../battle/playouts.ts';
import type { Player } from '../../battle/types.ts';
import { seedNumber, type Seed } from '../../core/seed.ts';
import { searchAcross, type ViewSearchOptions, type ViewSearchResult } from './search.ts';

export interface ViewFacts {
  gen: 1 | 9;
  /** The format's id. */
  format: string | null;
  player: Player;
  /** The turn that is being chosen for or played, which is 0 at team preview. */
  turn: number;
  /** In sentences, what the samples rest on besides what was seen. */
  assumed: readonly string[];
}

export type Sampler = (random: () => number, seed: number) => Battle;

const SAMPLES_TO_DESCRIBE = 256;

/** What one player knows of a battle at one decision. */
export class View implements ViewFacts {
  declare readonly gen: 1 | 9;
  declare readonly format: string | null;
  declare readonly player: Player;
  declare readonly turn: number;
  declare readonly assumed: readonly string[];
  /** @internal Whether the player's request offers a choice. */
  readonly allows: (choice: string) => boolean;
  readonly #sampler: Sampler;
  readonly #described: Battle[] = [];

  /** @internal */
  constructor(facts: ViewFacts, sampler: Sampler, allows: View['allows'] = () => true) {
    Object.assign(this, facts);
    this.#sampler = sampler;
    this.allows = allows;
  }

  /** A battle that fits all that the player knows. The same seed gives the same one. */
  sample(seed?: Seed): Battle {
    const number = seedNumber(seed);
    return this.#sampler(policyRandom(number, 0), number);
  }

  /** One of the player's choices in words. */
  describe(choice: string): string {
    return joinParts(this.choiceParts(choice));
  }

  /** @internal A choice that only some samples allow is described by one of them. */
  choiceParts(choice: string): ChoicePart[] {
    let seed = 0;
    while (seed < SAMPLES_TO_DESCRIBE && !this.#describing(seed).choices(this.player).includes(choice)) seed++;
    return this.#describing(seed % SAMPLES_TO_DESCRIBE).choiceParts(this.player, choice);
  }

  #describing(seed: number): Battle {
    return (this.#described[seed] ??= this.sample(seed));
  }

  /** Searches several samples, which share the budget, and takes the mean. */
  search(options: ViewSearchOptions = {}): ViewSearchResult {
    return searchAcross(this, options);
  }
}
