import type { BattleTrace } from '../../battle/shapes.ts';
import { audienceOf, type Audience } from '../../battle/audience.ts';
import { PLAYERS, type BattleResult, type Player } from '../../battle/types.ts';
import { checkOneOf } from '../../core/check.ts';
import type { Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import type { Draw, Gen9Event, TargetFlag } from './event-types.ts';
import { typedEvents } from './events.ts';
import { narrate } from './narration.ts';
import { headerLines } from './protocol-header.ts';
import type { HeldLines } from './protocol-order.ts';
import { protocolLines } from './protocol.ts';

/** What happened in a step. Each form is worked out only when it is read. */
export class Trace implements BattleTrace {
  /** Null while the battle goes on. */
  readonly result: BattleResult | null;
  readonly #bytes: Uint8Array;
  readonly #dex: Dex;
  readonly #details: Details;
  readonly #opens: boolean;
  #typed: ReturnType<typeof typedEvents> | undefined;
  #lines: string[] | undefined;

  /** @internal */
  constructor(result: BattleResult | null, bytes: Uint8Array, dex: Dex, details: Details, opens = false) {
    this.result = result;
    this.#bytes = bytes;
    this.#dex = dex;
    this.#details = details;
    this.#opens = opens;
  }

  get events(): Gen9Event[] {
    return this.#read().events;
  }

  /** Empty unless the step was traced with `draws`. */
  get draws(): Draw[] {
    return this.#read().draws;
  }

  #read(): ReturnType<typeof typedEvents> {
    return (this.#typed ??= typedEvents(this.#bytes, this.#dex, this.#details));
  }

  /** One for each target of each move used. */
  get flags(): TargetFlag[] {
    return this.events.flatMap((event) => {
      if (event.type !== 'flag') return [];
      const { pokemon, move, target, flag, category } = event;
      return { pokemon, move, target, flag, category };
    });
  }

  /** Pokémon Showdown's protocol, with everyone's exact HP. */
  get lines(): string[] {
    return (this.#lines ??= this.#write(null));
  }

  /** The same as one player sees it, with the foe's HP as a percentage. */
  linesFor(player: Player): string[] {
    return this.#write(checkOneOf(player, 'player', PLAYERS));
  }

  #write(viewer: Player | null): string[] {
    const lines = this.linesTo(audienceOf(viewer));
    return this.#opens ? [...headerLines(this.#details), ...lines] : lines;
  }

  /** @internal Without an opening's header. */
  linesTo(audience: Audience, held?: HeldLines[]): string[] {
    return protocolLines(this.#bytes, this.#dex, this.#details, audience, held);
  }

  /** Sentences for people, with the hit flags. */
  get narration(): string[] {
    return narrate(this.events);
  }

  toJSON(): Pick<Trace, 'result' | 'events' | 'flags' | 'lines'> {
    return { result: this.result, events: this.events, flags: this.flags, lines: this.lines };
  }
}
