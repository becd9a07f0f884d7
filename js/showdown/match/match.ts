// Two players and a battle between them: who has been asked what, who has answered, and what everyone is told.
import { splitAudience } from '../../battle/audience.ts';
import type { Battle } from '../../battle/battle.ts';
import { PLAYERS, type Player } from '../../battle/types.ts';
import { CartwrightError } from '../../core/errors.ts';
import { seedNumber } from '../../core/seed.ts';
import type { RawSet } from '../../teams/raw-set.ts';
import { decide, openMenu, type Decision } from './decision.ts';
import { healthDisplayOf, type MatchFormat } from './format.ts';
import { STRUGGLE_OFFER } from './offers.ts';
import type { Prompt } from './prompt.ts';
import type { Officials, Referee } from './referee.ts';
import { RequestWriter } from './request.ts';
import { LAST_TURN, tiebreak, turnLimitWarning } from './time-limits.ts';

export interface Entrant {
  name: string;
  avatar: string;
  rating: string;
  team: readonly RawSet[];
}

export interface MatchListener {
  /** Lines for everybody, each after a newline. `|split|` comes before any that differ by reader. */
  update(lines: string): void;
  /** A request or an error, for one player. */
  sideUpdate(player: Player, line: string): void;
  end(): void;
}

export interface MatchOptions {
  format: MatchFormat;
  officials: Officials;
  seed: string;
  /** The text of a `|rated|` line. */
  rated?: string;
  listener: MatchListener;
}

interface Seat extends Entrant {
  requests: RequestWriter;
  prompt: Prompt | undefined;
  decision: Decision | undefined;
  /** The decision as it was sent. */
  text: string;
}

const CANNOT_UNDO = "Can't undo: A trapping/disabling effect would cause undo to leak information";
const PAST_LAST_TURN = `|turn|${LAST_TURN + 1}`;

export class Match {
  readonly format: MatchFormat;
  readonly seed: string;
  /** The commands that play this match again. */
  readonly inputLog: string[] = [];
  ended = false;
  /** The winner's name, or '' for a tie. */
  winner: string | undefined;
  /** The turn in progress, or being chosen for. */
  turn = 0;
  /** @internal */
  readonly seats: Seat[] = [];
  readonly #options: MatchOptions;
  readonly #names: string[] = [];
  #referee: Referee | undefined;
  /** What has not been sent yet. Each line starts with a newline. */
  #unsent = '';
  #hasNewPrompts = false;
  #hasSentEnd = false;

  /** @internal */
  constructor(options: MatchOptions) {
    ({ format: this.format, seed: this.seed } = this.#options = options);
    this.say(timestamp(), `|gametype|${this.format.options.format ?? 'singles'}`);
  }

  /** The engine's own battle, once both players have joined. Look at it or clone it, but do not step it. */
  get battle(): Battle | undefined {
    return this.#referee?.battle;
  }

  /** @internal */
  say(...lines: string[]): void {
    for (const line of lines) this.#unsent += `\n${line}`;
  }

  /** @internal The battle starts with the second player. A player who has a seat may change its name or avatar. */
  join(side: number, entrant: Entrant): void {
    const { seats, format } = this;
    const previous = seats[side];
    const { name, avatar, rating, team } = entrant;
    const requests = new RequestWriter(PLAYERS[side], name, format.options.format === 'doubles' ? 2 : 1, format.bring);
    const { prompt, decision, text = '' } = previous ?? {};
    seats[side] = { name, avatar, rating, team, requests, prompt, decision, text };
    try {
      if (seats[0] && seats[1] && !this.#referee) this.#referee = this.#seat();
    } catch (error) {
      seats[side] = previous;
      throw error;
    }
    this.#names[side] = name;
    this.say(`|player|${PLAYERS[side]}|${name}|${avatar}|${rating}`);
    if (this.#referee && !previous) this.#start(this.#referee);
  }

  #seat(): Referee {
    const { format, seats } = this;
    const audience = splitAudience(this.#names, healthDisplayOf(format));
    const teams = [seats[0].team, seats[1].team] as const;
    return this.#options.officials.seat({ format, teams, audience, seed: seedNumber(this.seed) });
  }

  #start(referee: Referee): void {
    const { named, ruleLines, options, teamSheets } = this.format;
    const { rated } = this.#options;
    this.say(`|gen|${named.gen}`, `|tier|${named.name}`, ...(rated === undefined ? [] : [`|rated|${rated}`]));
    this.say(...ruleLines, ...(options.teamPreview ? [] : ['|', timestamp()]), ...referee.opening());
    this.#ask(referee);
    if (teamSheets === 'forced') this.showTeamSheets();
  }

  /** @internal */
  choose(side: number, text: string): void {
    const seat = this.seats[side];
    if (this.ended) return this.#refuse(side, "Can't do anything: The game is over");
    if (!seat?.prompt || seat.prompt.kind === 'wait')
      return this.#refuse(side, "Can't do anything: It's not your turn");
    if (this.#isFinal(seat)) return this.#refuse(side, CANNOT_UNDO);
    const decision = decide(seat.prompt, text, this.format);
    seat.decision = undefined;
    if ('message' in decision) return this.#refuse(side, decision.message, decision.revealed);
    seat.decision = decision;
    seat.text = text;
    if (decision.actions[0].verb === 'forced') this.#noteStruggle(side, seat.prompt);
    const foe = this.seats[1 - side];
    if (foe.decision || foe.prompt!.kind === 'wait') this.#play(this.#referee!);
  }

  /** Gen 1 tells only its own player, and at once, that a Pokémon has no move left. */
  #noteStruggle(side: number, { slots, party }: Prompt): void {
    if (this.format.named.gen > 1 || slots[0].moves[0] !== STRUGGLE_OFFER) return;
    this.#options.listener.sideUpdate(PLAYERS[side], `|-activate|${PLAYERS[side]}a: ${party[0].name}|move: Struggle`);
  }

  /** @internal */
  undo(side: number): void {
    const seat = this.seats[side];
    if (!seat?.decision || this.ended) return;
    if (this.#isFinal(seat)) return this.#refuse(side, CANNOT_UNDO);
    const { slots } = seat.prompt!;
    const opened = seat.decision.actions.filter(
      ({ verb }, at) => verb === 'move' && openMenu(slots[at], slots.length > 1),
    );
    seat.decision = undefined;
    if (opened.length) this.#request(side, true);
  }

  #isFinal({ decision }: Seat): boolean {
    return decision !== undefined && (decision.final || Boolean(this.format.noCancel));
  }

  #refuse(side: number, message: string, revealed = false): void {
    const line = `|error|[${revealed ? 'Unavailable' : 'Invalid'} choice] ${message}`;
    if (message) this.#options.listener.sideUpdate(PLAYERS[side], line);
    if (revealed) this.#request(side, true);
  }

  #play(referee: Referee): void {
    const { 0: p1, 1: p2 } = this.seats;
    const lines = referee.play(
      referee.words(0, p1.decision?.actions ?? []),
      referee.words(1, p2.decision?.actions ?? []),
    );
    if (p1.decision) this.inputLog.push(`>p1 ${p1.text}`);
    if (p2.decision) this.inputLog.push(`>p2 ${p2.text}`);
    const isOutOfTurns = lines[lines.length - 1] === PAST_LAST_TURN;
    if (isOutOfTurns) lines[lines.length - 1] = `|message|It is turn ${LAST_TURN}. You have hit the turn limit!`;
    const early = referee.pauseAt?.(lines);
    if (early) this.say(...lines.splice(0, early));
    let text = `\n|\n${timestamp()}`;
    for (const line of lines) text += `\n${line}`;
    this.#unsent += text;
    this.#ask(referee);
    if (isOutOfTurns) this.finish(null);
  }

  #ask(referee: Referee): void {
    const { battle } = referee;
    const { result } = battle;
    for (let side = 0; side < PLAYERS.length; side++) {
      this.seats[side].prompt = referee.prompt(side);
      this.seats[side].decision = undefined;
    }
    if (result === 'desync' || result === 'freeze') return this.finish(null);
    if (result) return this.#close(result === 'tie' ? null : PLAYERS.indexOf(result));
    this.#hasNewPrompts = true;
    if (this.seats[0].prompt!.kind !== 'move') return;
    this.turn = battle.turn + 1;
    const warning = turnLimitWarning(this.turn);
    if (warning) this.say(warning);
  }

  /** @internal Ends the match with a side as its winner, or in a tie. */
  finish(side: number | null): void {
    if (this.ended) return;
    if (side !== null && !this.seats[side]) throw new CartwrightError('argument', `${PLAYERS[side]} has not joined`);
    this.say('|', side === null ? '|tie' : `|win|${this.seats[side].name}`);
    this.#close(side);
  }

  #close(side: number | null): void {
    this.ended = true;
    this.winner = side === null ? '' : this.seats[side].name;
    this.#hasNewPrompts = false;
  }

  /** @internal Ends the match in favour of the side that is ahead. */
  tiebreak(): void {
    if (this.ended) return;
    this.#needReferee();
    const { lines, side } = tiebreak(this.seats.map(({ name, prompt }) => ({ name, party: prompt!.party })));
    this.say(...lines);
    this.finish(side);
  }

  /** @internal Only before the first turn. */
  showTeamSheets(): void {
    const referee = this.#needReferee();
    if (!this.turn) this.say(...PLAYERS.map((player, side) => `|showteam|${player}|${referee.teamSheet(side)}`));
  }

  /** @internal */
  reseed(seed: string): void {
    this.#needReferee().battle.reseed(seed);
    this.say("|message|The battle's RNG was reset.");
  }

  #needReferee(): Referee {
    if (!this.#referee) throw new CartwrightError('argument', 'the battle has not started: it needs two players');
    return this.#referee;
  }

  /** @internal Sends what has happened, then the requests that follow from it. */
  flush(): void {
    const { listener } = this.#options;
    const unsent = this.#unsent;
    this.#unsent = '';
    if (unsent) listener.update(unsent);
    if (this.#hasNewPrompts) {
      this.#hasNewPrompts = false;
      this.#request(0, false);
      this.#request(1, false);
    }
    if (!this.ended || this.#hasSentEnd) return;
    this.#hasSentEnd = true;
    listener.end();
  }

  #request(side: number, isUpdate: boolean): void {
    const { format, seats } = this;
    const { prompt, requests } = seats[side];
    const noCancel = prompt!.kind !== 'wait' && (format.noCancel === true || seats[1 - side].prompt!.kind === 'wait');
    this.#options.listener.sideUpdate(PLAYERS[side], requests.line(prompt!, noCancel, isUpdate));
  }
}

let clock = { second: 0, line: '' };

function timestamp(): string {
  const second = Math.floor(Date.now() / 1000);
  if (second !== clock.second) clock = { second, line: `|t:|${second}` };
  return clock.line;
}
