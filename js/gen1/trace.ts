import { audienceOf, type Audience } from '../battle/audience.ts';
import type { BattleTrace } from '../battle/shapes.ts';
import { PLAYERS, type BattleResult, type Player } from '../battle/types.ts';
import { checkOneOf } from '../core/check.ts';
import type { Draw, Gen1Event } from './events.ts';
import { narrateEvent } from './narration.ts';
import { protocolLines } from './protocol.ts';

/** All that happened in one step, as p1's Game Boy played it. */
export class Gen1Trace implements BattleTrace {
  readonly result: BattleResult | null;
  readonly events: Gen1Event[];
  readonly draws: Draw[];
  readonly #header: readonly string[];
  #lines: string[] | undefined;

  /** @internal */
  constructor(result: BattleResult | null, events: Gen1Event[], draws: Draw[], header: readonly string[] = []) {
    this.result = result;
    this.events = events;
    this.draws = draws;
    this.#header = header;
  }

  get lines(): string[] {
    return (this.#lines ??= this.#write(null));
  }

  linesFor(player: Player): string[] {
    return this.#write(checkOneOf(player, 'player', PLAYERS));
  }

  #write(viewer: Player | null): string[] {
    return [...this.#header, ...this.linesTo(audienceOf(viewer))];
  }

  /** @internal Without an opening's header. */
  linesTo(audience: Audience): string[] {
    return protocolLines(this.events, audience);
  }

  get narration(): string[] {
    return this.events.map(narrateEvent);
  }

  toJSON(): Pick<Gen1Trace, 'result' | 'events' | 'lines' | 'draws'> {
    return { result: this.result, events: this.events, lines: this.lines, draws: this.draws };
  }
}
