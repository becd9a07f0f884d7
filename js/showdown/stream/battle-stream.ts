import { PLAYERS, sideOf, type Player } from '../../battle/types.ts';
import { checkObject, checkString } from '../../core/check.ts';
import { at, CartwrightError, parseJson, quote } from '../../core/errors.ts';
import { randomSeed, seedNumber } from '../../core/seed.ts';
import { readTeam, type TeamSource } from '../../teams/read.ts';
import { matchFormat } from '../match/format.ts';
import { Match } from '../match/match.ts';
import { officialsFor } from '../match/officials.ts';
import { packTeam } from '../match/packing.ts';
import { viewsOf } from '../match/views.ts';
import { dealerFor, teamSeed } from '../random-teams.ts';
import { Channel } from './channel.ts';

export interface BattleStreamOptions {
  /** A bad command throws from `write`, and not to the reader. */
  noCatch?: boolean;
  /** The stream stays open after the battle. */
  keepAlive?: boolean;
  /** Only the battle's lines, as everyone or as a spectator sees them. */
  replay?: boolean | 'spectator';
  /** Accepted, and changes nothing. */
  debug?: boolean;
}

type Json = Record<string, unknown>;

/** Thrown by a command that has to wait for something to load. It has changed nothing, and is run again. */
class Loading {
  readonly done: Promise<unknown>;

  constructor(done: Promise<unknown>) {
    this.done = done;
  }
}

function ready<T>(resource: T | Promise<T>): T {
  if (resource instanceof Promise) throw new Loading(resource);
  return resource;
}

/** Marks the end of one `write` among the lines that wait, and the end of all writing. */
const FLUSH = 0;
const END = 1;

const CHOICE = /^>p[12](?: |$)/;

/** One battle by Pokémon Showdown's simulator protocol: write commands to it, and read what happens. */
export class BattleStream extends Channel {
  /** Null until `>start` has been run. */
  battle: Match | null = null;
  readonly #options: BattleStreamOptions;
  /** What was written while something loads. */
  #backlog: (string | typeof FLUSH | typeof END)[] | null = null;

  constructor(options: BattleStreamOptions = {}) {
    super();
    this.#options = options;
  }

  override write(chunk: string): void {
    if (chunk.includes('\n')) for (const line of chunk.split('\n')) this.#take(line);
    else this.#take(chunk);
    this.#take(FLUSH);
  }

  override async writeEnd(): Promise<void> {
    this.#take(END);
  }

  #take(entry: string | typeof FLUSH | typeof END, mayThrow = this.#options.noCatch): void {
    if (this.#backlog) return void this.#backlog.push(entry);
    try {
      if (entry === FLUSH) this.battle?.flush();
      else if (entry === END) this.pushEnd();
      else if (entry[0] === '>') this.#run(entry.trimEnd());
    } catch (error) {
      if (error instanceof Loading) this.#await(error.done, entry);
      else if (mayThrow) throw error;
      else this.pushError(error);
    }
  }

  #await(loading: Promise<unknown>, line: string | typeof FLUSH | typeof END): void {
    const backlog = (this.#backlog = [line]);
    const resume = (): void => {
      this.#backlog = null;
      for (const entry of backlog) this.#take(entry, false);
    };
    loading.then(resume, (error: unknown) => {
      backlog.shift();
      this.pushError(error);
      resume();
    });
  }

  #run(line: string): void {
    if (this.battle && CHOICE.test(line)) return this.#choose(this.battle, line[2] === '1' ? 0 : 1, line.slice(4));
    const space = line.indexOf(' ');
    const command = line.slice(1, space < 0 ? undefined : space);
    const rest = space < 0 ? '' : line.slice(space + 1);
    if (command === 'start') return this.#start(readJson(rest, '>start'));
    if (command === 'version' || command === 'version-origin') return;
    const match = this.battle;
    if (!match) throw new CartwrightError('input', `${quote(line)} comes before >start`);
    switch (command) {
      case 'player':
        this.#join(match, rest.slice(0, 2) as Player, readJson(rest.slice(3), '>player'));
        return void match.inputLog.push(line);
      case 'requestlog':
        return this.push(`requesteddata\n${match.inputLog.join('\n')}`);
      case 'requestexport':
        return this.push(`requesteddata\n${match.seed}\n${match.inputLog.join('\n')}`);
      case 'requestteam':
        return this.push(`requesteddata\n${packTeam(match.seats[sideOf(rest as Player)]?.team ?? [])}`);
      case 'reseed': {
        const seed = rest || String(randomSeed());
        match.reseed(seed);
        return void match.inputLog.push(`>reseed ${seed}`);
      }
      default:
        intervene(match, command, rest);
        match.inputLog.push(line);
    }
  }

  #choose(match: Match, side: number, text: string): void {
    if (text === 'undo') match.undo(side);
    else match.choose(side, text);
  }

  #start(options: Json): void {
    const format = matchFormat(checkString(options.formatid ?? options.format ?? 'gen9customgame', 'formatid'));
    const officials = ready(officialsFor(format.named.gen));
    const players = PLAYERS.filter((player) => options[player]);
    const entrants = players.map((player) => checkObject(options[player], player) as Json);
    if (entrants.some(({ team }) => !team)) ready(dealerFor(format.named));
    const seed = String(options.seed ?? teamSeed(randomSeed(), 0));
    const rated = options.rated ? (typeof options.rated === 'string' ? oneField(options.rated) : '') : undefined;
    const listener = {
      update: (lines: string): void => this.#update(lines),
      sideUpdate: (player: Player, line: string): void =>
        this.#send((player === 'p1' ? 'sideupdate\np1\n' : 'sideupdate\np2\n') + line),
      end: (): void => this.#end(match),
    };
    const match = (this.battle = new Match({ format, officials, seed, rated, listener }));
    match.inputLog.push(`>start ${JSON.stringify({ formatid: options.formatid, seed, rated: options.rated })}`);
    players.forEach((player, index) => {
      this.#join(match, player, entrants[index]);
      match.inputLog.push(`>player ${player} ${JSON.stringify(entrants[index])}`);
    });
  }

  #join(match: Match, player: Player, options: Json): void {
    const side = sideOf(player);
    const seat = match.seats[side];
    if (seat && options.team) throw new CartwrightError('input', `${player} already has a team`);
    const deal = (): object[] =>
      ready(dealerFor(match.format.named))(String(options.seed ?? teamSeed(seedNumber(match.seed), side)));
    match.join(side, {
      name: oneField(options.name || seat?.name || `Player ${side + 1}`),
      avatar: oneField(options.avatar || seat?.avatar || ''),
      rating: oneField(options.rating || ''),
      team: seat?.team ?? readTeam((options.team as TeamSource) || deal(), player),
    });
  }

  #send(chunk: string): void {
    if (!this.#options.replay) this.push(chunk);
  }

  #update(lines: string): void {
    const { replay } = this.#options;
    this.push(replay ? viewsOf(lines)[replay === 'spectator' ? replay : 'omniscient'] : `update${lines}`);
  }

  #end({ winner, seed, turn, seats, inputLog }: Match): void {
    const [p1, p2] = [0, 1].map((side) => seats[side]?.name);
    const [p1team, p2team] = [0, 1].map((side) => seats[side]?.team.map(({ fields }) => fields));
    const score = seats.map((seat) => (seat?.prompt?.party.filter(({ hp }) => hp) ?? seat?.team)?.length);
    this.#send(`end\n${JSON.stringify({ winner, seed, turns: turn, p1, p2, p1team, p2team, score, inputLog })}`);
    if (!this.#options.keepAlive) this.pushEnd();
  }
}

/** The commands of whoever runs the match. */
function intervene(match: Match, command: string, rest: string): void {
  switch (command) {
    case 'forcewin':
      return match.finish(rest ? sideOf(rest as Player) : null);
    case 'forcelose':
      return match.finish(1 - sideOf(rest as Player));
    case 'forcetie':
      return match.finish(null);
    case 'tiebreak':
      return match.tiebreak();
    case 'show-openteamsheets':
      return match.showTeamSheets();
    case 'chat':
      return match.say(`|chat|${rest}`);
    case 'chat-inputlogonly':
      return;
    case 'eval':
    case 'editbattle':
      throw new CartwrightError('unsupported', `>${command} needs Pokémon Showdown's own objects`);
    default:
      throw new CartwrightError('input', `Unrecognized command ${quote(`>${command}`)}`);
  }
}

function readJson(text: string, command: string): Json {
  return at(command, () => checkObject(parseJson(text), 'its options'));
}

/** So that it cannot break or forge a line. */
function oneField(value: unknown): string {
  return String(value).replace(/[|\p{Cc}\u2028\u2029]/gu, ' ');
}
