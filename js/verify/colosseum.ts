// Plays link battles on two Game Boys, and writes down what they did.

import { PLAYERS } from '../battle/types.ts';
import { badInput } from '../core/errors.ts';
import type { GameBoy, Link } from '../cpu/index.ts';
import { formatAddress } from '../cpu/symbols.ts';
import type { Gen1Record, RecordStep, SideView } from '../gen1/index.ts';
import type { Offer, Recording } from './compare.ts';
import { Dice } from './dice.ts';
import type { Game } from './game.ts';
import { makeParty } from './party.ts';
import { Seat } from './seat.ts';
import type { Draft } from './teams.ts';

export interface PlayOptions {
  /** Decides the divider, and so the list of random numbers, and every choice. */
  key: string;
  maxSteps: number;
  /** Whether to leave out the frames, sound and animation, and the cable once the parties have crossed it. */
  hurry: boolean;
}

const SECOND = 2 ** 22;
/** In game time. No step comes near these, so one that reaches them never ends. */
const LONGEST_STEP = 120 * SECOND;
const LONGEST_HURRIED_STEP = 5 * SECOND;
/** A Game Boy does not count down its opponent's PP, so that is not among them. */
const SHARED_FIELDS = ['active', 'hp', 'status', 'stats', 'stages'] as const;
const LIST_READ = 9;

export class Colosseum {
  readonly #game: Game;
  readonly #seats: Seat[];
  readonly #booted: Uint8Array;

  /** `booted` is a snapshot of either machine, taken once the game has cleared its memory. */
  constructor(machines: GameBoy[], game: Game, booted: Uint8Array) {
    this.#game = game;
    this.#seats = machines.map((machine, side) => new Seat(machine, game, side));
    this.#booted = booted;
  }

  play(teams: Draft[][], options: PlayOptions): Recording {
    const [p1, p2] = this.#seats.map((seat, side) => {
      seat.machine.restore(this.#booted);
      const party = makeParty(seat.machine, this.#game, teams[side], side);
      seat.machine.restore(this.#booted);
      seat.sitDown(party, new Dice(`${options.key}/${side}`));
      return party.sets;
    });
    const link = this.#seats[0].machine.link(this.#seats[1].machine);
    try {
      const failure = this.#advance(link, LONGEST_STEP);
      if (failure) badInput(`the Game Boys did not exchange parties: ${failure}; is the symbol file this ROM's?`);
      const record: Gen1Record = { seed: this.#seats[0].list, p1, p2, steps: [], result: 'unfinished' };
      const offers: Offer[][] = [];
      if (options.hurry) for (const seat of this.#seats) seat.hurry();
      record.result = this.#battle(link, record, offers, options);
      return { record, offers };
    } finally {
      link.unplug();
    }
  }

  #battle(link: Link, record: Gen1Record, offers: Offer[][], { hurry, maxSteps }: PlayOptions): Gen1Record['result'] {
    const seats = this.#seats;
    const advance = (): string | undefined => (hurry ? this.#advanceHurried() : this.#advance(link, LONGEST_STEP));
    const ownViews = (): SideView[] => seats.map((seat) => seat.view('own'));
    if (advance()) return 'freeze';
    if (this.#disagreement(ownViews())) return 'desync';
    while (record.steps.length < maxSteps) {
      for (const seat of seats) seat.decide();
      const freeze = advance();
      const views = ownViews();
      const why = freeze ?? this.#disagreement(views);
      const choices: RecordStep['choices'] = [seats[0].choice, seats[1].choice];
      offers.push(seats.map(({ offer }) => offer));
      record.steps.push(why ? { choices, why } : { choices, rn: seats[0].draws, p1: views[0], p2: views[1] });
      if (why) return freeze ? 'freeze' : 'desync';
      if (seats[0].pause === 'end') return PLAYERS[views.findIndex(({ hp }) => hp.some(Boolean))] ?? 'tie';
    }
    return 'unfinished';
  }

  /** Runs both machines on the cable to their next pauses. Returns why not, if one of them never gets there. */
  #advance(link: Link, maxCycles: number): string | undefined {
    for (const seat of this.#seats) seat.pause = undefined;
    const { machine = 0 } = link.run({ maxCycles });
    const [first, second] = [this.#seats[machine], this.#seats[1 - machine]];
    if (first.pause) second.machine.run({ maxCycles });
    return this.#failure();
  }

  /** With no cable the machines can run in turn, and need only meet to trade their choices. */
  #advanceHurried(): string | undefined {
    const [p1, p2] = this.#seats;
    for (;;) {
      for (const seat of this.#seats) {
        seat.pause = undefined;
        seat.machine.run({ maxCycles: LONGEST_HURRIED_STEP });
      }
      if (p1.pause !== 'exchange' || p2.pause !== 'exchange') return this.#failure();
      const [fromP1, fromP2] = [p1.sent, p2.sent];
      p1.receive(fromP2);
      p2.receive(fromP1);
    }
  }

  #failure(): string | undefined {
    if (this.#seats.some(({ pause }) => pause === 'dead end')) return 'no usable move in the move menu';
    const side = this.#seats.findIndex(({ pause }) => !pause);
    if (side < 0) return undefined;
    const { pc, bank } = this.#seats[side].machine;
    return `${PLAYERS[side]}'s Game Boy is stuck at ${formatAddress({ address: pc, bank: pc >> 14 === 1 ? bank : undefined })}`;
  }

  /** The fields on which the two Game Boys differ, as records list them. */
  #disagreement(ownViews: SideView[]): string {
    const [p1, p2] = this.#seats;
    const fields = ownViews.flatMap((own, side) => {
      const foe = this.#seats[1 - side].view('foe', own.hp.length);
      return SHARED_FIELDS.flatMap((field) =>
        String(own[field]) === String(foe[field]) ? [] : `${PLAYERS[side]}.${field}`,
      );
    });
    if (p1.draws !== p2.draws) fields.unshift('rn');
    else if (String(p1.list.slice(0, LIST_READ)) !== String(p2.list.slice(0, LIST_READ))) fields.unshift('seed');
    const outOfStep = [p1.pause, p2.pause].includes('exchange') || (p1.pause === 'end') !== (p2.pause === 'end');
    return fields.join() || (outOfStep ? 'request' : '');
  }
}
