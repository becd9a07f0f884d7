import { audienceOf, type Audience } from '../battle/audience.ts';
import type { BattleTrace } from '../battle/shapes.ts';
import { PLAYERS, type BattleResult, type Player } from '../battle/types.ts';
import { checkOneOf } from '../core/check.ts';
import type { Draw, Gen1Event, StepEvents } from './events.ts';
import { narrateEvent } from './narration.ts';
import { protocolLines } from './protocol.ts';
import { typedEvents } from './typed-events.ts';

/** All that happened in one step, as p1's Game Boy played it. Events and lines are worked out when they are read. */
export class Gen1Trace implements BattleTrace {
  readonly result: BattleResult | null;
  readonly draws: Draw[];
  readonly #header: readonly string[] | undefined;
  readonly #step: StepEvents;
  #events: Gen1Event[] | undefined;
  #lines: string[] | undefined;

  /** @internal */
  constructor(result: BattleResult | null, step: StepEvents, draws: Draw[], header?: readonly string[]) {
    this.result = result;
    this.#step = step;
    this.draws = draws;
    this.#header = header;
  }

  get events(): Gen1Event[] {
    return (this.#events ??= typedEvents(this.#step));
  }

  get lines(): string[] {
    return (this.#lines ??= this.#write(null));
  }

  linesFor(player: Player): string[] {
    return this.#write(checkOneOf(player, 'player', PLAYERS));
  }

  #write(viewer: Player | null): string[] {
    const lines = this.linesTo(audienceOf(viewer));
    return this.#header ? [...this.#header, ...lines] : lines;
  }

  /** @internal Without an opening's header. */
  linesTo(audience: Audience): string[] {
    return protocolLines(this.#step, audience);
  }

  get narration(): string[] {
    return this.events.map(narrateEvent);
  }

  /** @internal Spreading it, or posting it to a worker, copies only its own properties. */
  withOwnGetters(): this {
    Object.defineProperty(this, 'events', EVENTS);
    return Object.defineProperty(this, 'lines', LINES);
  }

  toJSON(): Pick<Gen1Trace, 'result' | 'events' | 'lines' | 'draws'> {
    return { result: this.result, events: this.events, lines: this.lines, draws: this.draws };
  }
}

const [EVENTS, LINES] = ['events', 'lines'].map((name) => ({
  ...Object.getOwnPropertyDescriptor(Gen1Trace.prototype, name),
  enumerable: true,
}));
