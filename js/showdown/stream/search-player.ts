// Search as a Pokémon Showdown player. It is given one player's stream, and so cannot know more than that player.
import { CartwrightError } from '../../core/errors.ts';
import { policyRandom } from '../../battle/playouts.ts';
import { checkObject } from '../../core/check.ts';
import { seedNumber } from '../../core/seed.ts';
import { checkSearchOptions } from '../../search/budget.ts';
import type { SearchOptions } from '../../search/types.ts';
import type { TeamSource } from '../../teams/read.ts';
import { logReader } from '../log/log.ts';
import type { SetsSource } from '../view/sources.ts';

export interface SearchPlayerOptions extends Pick<SearchOptions, 'iterations' | 'ms' | 'seed'> {
  /** The battle's format id. */
  format: string;
  /** Its own team. By default, what its requests tell of it. */
  team?: TeamSource;
  /** What the foe's unseen sets are drawn from. By default, a random format's own sets. */
  sets?: SetsSource;
  /** Told why, each time that it cannot search and answers `default`. Without this, `start` rejects. */
  onTrouble?: (error: CartwrightError) => void;
}

interface PlayerStream extends AsyncIterable<string | null | undefined> {
  write(choice: string): unknown;
}

const REQUEST = /^\|request\|(\{.*)$/m;

export class SearchPlayer {
  readonly #stream: PlayerStream;
  readonly #options: SearchPlayerOptions;

  constructor(stream: PlayerStream, options: SearchPlayerOptions) {
    checkObject(options, 'options', ['format', 'team', 'sets', 'iterations', 'ms', 'seed', 'onTrouble']);
    checkSearchOptions({ iterations: options.iterations, ms: options.ms });
    this.#stream = stream;
    this.#options = options;
  }

  /** Answers each request, until the stream ends. */
  async start(): Promise<void> {
    const { format, team, sets, iterations, ms, seed, onTrouble } = this.#options;
    const read = await logReader(format.split('@@@')[0], sets);
    const random = policyRandom(seedNumber(seed), 0);
    let log = '';
    for await (const chunk of this.#stream) {
      const request = REQUEST.exec(chunk!)?.[1];
      log += `${chunk}\n`;
      try {
        if (chunk!.startsWith('|error|[Invalid choice]'))
          throw new CartwrightError('choice', chunk!.slice('|error|'.length));
        if (!request || request.startsWith('{"wait"')) continue;
        const began = performance.now();
        const view = read(log, { team });
        const left = ms === undefined ? ms : Math.max(0, began + ms - performance.now());
        const { choice } = view.search({ iterations, ms: left, seed: Math.floor(random() * 2 ** 32) });
        // Gen 1 has words of its own for a turn with no menu.
        this.#stream.write(choice === 'fight' || choice === 'pass' ? 'default' : choice);
      } catch (error) {
        if (!onTrouble || !(error instanceof CartwrightError)) throw error;
        onTrouble(error);
        // To answer a battle that is over would only bring another error.
        if (!error.message.includes("Can't do anything")) this.#stream.write('default');
      }
    }
  }
}
