// A finished game, turn by turn: each player's chance to win as it could see it, and what its choice cost.
import { PLAYERS, type Player } from '../../battle/types.ts';
import { checkInteger, checkObject } from '../../core/check.ts';
import type { WeighedChoice } from '../../search/types.ts';
import type { ViewSearchOptions } from '../view/search.ts';
import type { View } from '../view/view.ts';
import { choicesThatFit } from './choices-made.ts';
import { Log, LOG_OPTIONS, type LogOptions } from './log.ts';

export interface ReviewedChoice extends WeighedChoice {
  /** As `describe` gives it. */
  words: string;
}

export interface Decision {
  player: Player;
  /** Its chance to win, from its own view. */
  value: number;
  /** Heaviest first. */
  choices: ReviewedChoice[];
  /** Null if the log does not show it, as when the Pokémon fainted or slept first. */
  made: ReviewedChoice | null;
  /** How much less the choice made was worth than the heaviest. */
  cost: number;
}

export interface TurnReview {
  turn: number;
  /** p1's chance to win: the mean of the reviewed players' views. */
  value: number;
  decisions: Decision[];
}

/** With `player`, only that side is reviewed. */
export async function openReview(text: string, options: LogOptions = {}): Promise<Review> {
  checkObject(options, 'options', LOG_OPTIONS);
  const log = await Log.open(text, options);
  const isOwnStream = log.lines.some((line) => line.startsWith('|request|'));
  return new Review(log, options.player !== undefined || isOwnStream ? [log.playerOf(options.player)] : PLAYERS);
}

export class Review {
  /** The format's id. */
  readonly format: string;
  /** p1's and p2's. */
  readonly names: readonly string[];
  readonly players: readonly Player[];
  /** The number of the last turn. */
  readonly turns: number;
  readonly #log: Log;

  /** @internal */
  constructor(log: Log, players: readonly Player[]) {
    this.format = log.header.format.id;
    this.names = log.header.names;
    this.players = players;
    this.turns = log.turns;
    this.#log = log;
  }

  view(player: Player, turn: number): View {
    return this.#log.view(this.#log.playerOf(player), turn);
  }

  /** The budget is for each player's decision. */
  turn(turn: number, options: ViewSearchOptions = {}): TurnReview {
    checkInteger(turn, 'turn', 1, this.turns);
    const decisions = this.players.map((player) => this.#decision(player, turn, options));
    const sum = decisions.reduce((total, { player, value }) => total + (player === 'p1' ? value : 1 - value), 0);
    return { turn, value: sum / decisions.length, decisions };
  }

  #decision(player: Player, turn: number, options: ViewSearchOptions): Decision {
    const view = this.view(player, turn);
    const { value, choices: weighed } = view.search(options);
    const choices = weighed.map((entry) => ({ ...entry, words: view.describe(entry.choice) }));
    const [made = null] = choicesThatFit(this.#log.linesKnownTo(player), view, choices);
    return { player, value, choices, made, cost: made ? Math.max(0, choices[0].value - made.value) : 0 };
  }
}
