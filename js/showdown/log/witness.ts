// Follows a log line by line. The client keeps what is on show; the witness keeps how it came about, which is what
// hidden counters and unseen sets are worked out from.
import { Protocol } from '@pkmn/protocol';
import { badInput, CartwrightError, quote } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import type { Game } from '../view/game.ts';
import { correctTera, correctTransform, createClient, type Client, type ClientPokemon } from './client.ts';
import { newSeen, newStay, type Seen } from './seen.ts';

/** A protocol line, with the Pokémon that it names looked up. */
export interface Line {
  kind: string;
  args: readonly string[];
  tags: Readonly<Partial<Record<string, string | true>>>;
  who?: Seen;
  /** Named by `[of]`. */
  other?: Seen;
  /** The id of what `[from]` names, or ''. */
  from: string;
}

export interface Use {
  user: Seen;
  move: string;
  target?: Seen;
  /** It missed, failed or met no target so far. */
  hasFailed: boolean;
  hasHit?: boolean;
  /** The player chose it, this turn or when it locked the Pokémon in. */
  isOwn: boolean;
}

/** Hears each line before the client does. */
export type Listener = (line: Line) => void;

const FAILURES = new Set(['-miss', '-fail', '-immune', '-notarget', '-block']);

const BLOW_TAKERS = new Set(['disguise', 'iceface', 'substitute']);

/** The id in `move: Taunt` or `Taunt`. */
export function effectId(text: unknown): string {
  return typeof text === 'string' ? toId(Protocol.parseEffect(text).name) : '';
}

/** The share of its HP that a `-damage` line takes, before the client has heard it. */
export function shareLost({ args, who }: Line): number {
  const { mon } = who!;
  const { hp = 0, maxhp = mon.maxhp } = Protocol.parseHealth(args[2] as never, { maxhp: mon.maxhp } as never) ?? {};
  return mon.hp / mon.maxhp - hp / maxhp;
}

export class Witness {
  readonly game: Game;
  readonly client: Client;
  /** By side and place. A fainted Pokémon stays until it is replaced. */
  readonly places: Seen[][] = [[], []];
  /** By side: every switch, in order. */
  readonly entries: { place: number; seen: Seen }[][] = [[], []];
  readonly listeners: Listener[] = [];
  /** How many turns have run to their end. */
  upkeeps = 0;
  /** Between the end of one turn and the start of the next. */
  isBetweenTurns = true;
  /** The move in progress, and the latest. */
  use: Use | undefined;
  lastUse: Use | undefined;
  private readonly known = new Map<ClientPokemon, Seen>();

  constructor(game: Game) {
    this.game = game;
    this.client = createClient(game.gen, (species) => game.typesOf(species));
  }

  get actives(): Seen[] {
    return this.places.flat().filter(({ mon }) => !mon.fainted);
  }

  /** Neutralizing Gas is on the field, and not just with `newcomer`, whose ability has yet to start. */
  isGassed(newcomer?: Seen): boolean {
    return this.actives.some((seen) => seen !== newcomer && seen.mon.ability === 'neutralizinggas');
  }

  /** Those that a preview or a switch has shown. */
  team(side: number): Seen[] {
    return this.client.sides[side].team.map((mon) => this.seenOf(mon));
  }

  read(text: string): void {
    if (text.startsWith('|request|')) return;
    try {
      const { args, kwArgs } = Protocol.parseBattleLine(text);
      if (args[0] === 'switch' || args[0] === 'drag') return this.enter(args, kwArgs);
      const line = this.lineOf(args, kwArgs);
      this.follow(line);
      for (const listener of this.listeners) listener(line);
      this.client.add(args, kwArgs);
      if (line.kind === '-terastallize') correctTera(line.who!.mon);
      else if (line.kind === '-transform') correctTransform(line.who!.mon, this.at(args[2])!.mon);
    } catch (error) {
      // The client trusts its lines, and trips over one about a Pokémon that is not there.
      if (error instanceof CartwrightError) throw error;
      badInput(`the line ${quote(text)} does not fit the battle before it, in turn ${this.client.turn}`);
    }
  }

  at(ident: unknown): Seen | undefined {
    const match = typeof ident === 'string' ? /^p([12])([ab])?: /.exec(ident) : null;
    if (!match) return undefined;
    const side = Number(match[1]) - 1;
    if (match[2]) return this.places[side][Number(match[2] === 'b')];
    return this.team(side).find(({ mon }) => mon.originalIdent === ident);
  }

  private seenOf(mon: ClientPokemon): Seen {
    if (!this.known.has(mon)) this.known.set(mon, newSeen(mon));
    return this.known.get(mon)!;
  }

  private lineOf(args: readonly unknown[], tags: object): Line {
    const { from, of } = tags as Line['tags'];
    const line = { kind: args[0], args, tags, who: this.at(args[1]), other: this.at(of), from: effectId(from) };
    return line as Line;
  }

  /** Listeners hear of a switch afterwards, with the Pokémon that left as `other`. */
  private enter(args: readonly unknown[], tags: object): void {
    const { client } = this;
    const leaving = this.at(args[1]);
    const [side, place] = [Number((args[1] as string)[1]) - 1, Number((args[1] as string)[2] === 'b')];
    const before = new Map(client.sides[side].team.map((mon) => [mon, { hp: mon.hp }]));
    // The client takes a Pokémon that has just left, and comes back for one that fainted, to be another of its name.
    client.sides[side].lastPokemon = null;
    client.add(args as never, tags);
    const seen = (this.places[side][place] = this.seenOf(client.sides[side].active[place]!));
    seen.place = place;
    this.entries[side].push({ place, seen });
    seen.stay = newStay(this.upkeeps, !this.isBetweenTurns, before.get(seen.mon));
    this.use = undefined;
    for (const listener of this.listeners) listener({ ...this.lineOf(args, tags), other: leaving });
  }

  private follow({ kind, args, tags, who, from }: Line): void {
    if (kind === 'upkeep') this.upkeeps++;
    if (kind === 'upkeep' || kind === 'turn') this.isBetweenTurns = kind === 'upkeep';
    if (kind === 'turn') for (const { stay } of this.actives) stay.hasActed = stay.isNew = false;
    if (kind === 'turn' || kind === 'cant' || kind === 'done') this.use = undefined;
    if (kind === 'cant') who!.stay.hasActed = true;
    const isBlow =
      (kind === '-damage' && !from) ||
      ((kind === '-block' || kind === '-activate') && BLOW_TAKERS.has(effectId(args[2])));
    if (this.use && isBlow) Object.assign(this.use, { hasHit: true, hasFailed: false });
    if (this.use && FAILURES.has(kind) && !this.use.hasHit) this.use.hasFailed = true;
    if (kind === 'swap') {
      this.places[who!.side].reverse().forEach((seen, place) => (seen.place = place));
      this.entries[who!.side].push(...this.places[who!.side].map((seen, place) => ({ place, seen })));
    }
    if (kind !== 'move') return;
    const isOwn = !from || from === 'lockedmove' || from === toId(args[2]);
    this.use = this.lastUse = {
      user: who!,
      move: args[2].replace(/^Z-/, ''),
      target: this.at(args[3]),
      hasFailed: 'notarget' in tags,
      isOwn,
    };
    if (isOwn) who!.stay.hasActed = true;
  }
}
