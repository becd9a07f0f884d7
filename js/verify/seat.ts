// One Game Boy, and a player who presses its buttons at random but never backs out of a menu.

import type { Button, GameBoy } from '../cpu/index.ts';
import type { SideView } from '../gen1/index.ts';
import { PRESENTATION } from './addresses.ts';
import type { Offer } from './compare.ts';
import { Dice } from './dice.ts';
import type { Game, Label } from './game.ts';
import { NAME_LENGTH, type Party } from './party.ts';
import { hasAnyPp, readSide } from './view.ts';

/** Where a Game Boy is held. The first four are the ends of a step. */
export type Pause = 'menu' | 'replacement' | 'no choice' | 'end' | 'start' | 'exchange' | 'dead end';

const MENUS = {
  'DisplayBattleMenu.leftColumn_WaitForInput': 'fight or item',
  'DisplayBattleMenu.rightColumn_WaitForInput': 'party or run',
  SelectMenuItem: 'moves',
  HandlePartyMenuInput: 'party',
  'PartyMenuOrRockOrRun.partyMonWasSelected': 'confirm',
} as const;

const KEY_BITS: Partial<Record<Button, number>> = { a: 0x01, right: 0x10, left: 0x20, up: 0x40, down: 0x80 };
const SERIAL_CONTROL = 0xff02;
const AWAITING_BYTE = 0x80;
const VBLANK_INTERRUPT = 0x01;
const COLOSSEUM = 0xf0;
const STARTING_BATTLE = 3;
const FAST_TEXT = 1;
const END_OF_LIST = 0xff;
/** By side: p1 drives the clock. */
const CONNECTIONS = [2, 1];
const SWITCH_ONE_IN = 7;

export class Seat {
  readonly machine: GameBoy;
  pause: Pause | undefined;
  /** Calls of `BattleRandom` in this battle. */
  draws = 0;

  readonly #game: Game;
  readonly #side: number;
  #dice = new Dice('');
  #partySize = 0;
  #isHurried = false;
  #menu: (typeof MENUS)[keyof typeof MENUS] = 'confirm';
  /** Whether the next exchange has had its pause. After a double faint the game sends the same choice twice. */
  #hasChosen = false;
  #isReplacing = false;

  /** This step's choice, as slots from 1, and what it was chosen from. */
  #asked: Pause | undefined;
  #switchTo = 0;
  #move = 0;
  #bench: number[] = [];
  #usableMoves: number[] = [];

  constructor(machine: GameBoy, game: Game, side: number) {
    this.machine = machine;
    this.#game = game;
    this.#side = side;
    const on = (label: Label, hook: () => void): unknown => machine.onExecute(game.places[label], hook);
    for (const label in PRESENTATION) on(label as Label, () => this.#isHurried && machine.return());
    for (const [label, menu] of Object.entries(MENUS)) on(label as Label, () => this.#open(menu));
    on('HandleMenuInput_.getJoypadState', () => this.#press());
    on('BattleRandom', () => this.draws++);
    on('InitOpponent', () => this.#hold('start'));
    on('MainInBattleLoop', () => (this.#hasChosen = this.#isReplacing = false));
    on('DisplayBattleMenu', () => this.#ask('menu'));
    on('ChooseNextMon', () => this.#ask('replacement'));
    on('LinkBattleExchangeData', () => {
      if (!this.#hasChosen) this.#hold('no choice');
      this.#hasChosen = this.#isReplacing;
    });
    on('LinkBattleExchangeData.syncLoop1', () => this.#isHurried && this.#hold('exchange'));
    on('EndOfBattle', () => this.#hold('end'));
  }

  /** Takes a freshly booted machine to the table in the Colosseum, about to exchange parties. */
  sitDown({ sets, data }: Party, dice: Dice): void {
    const { machine } = this;
    const { at, places } = this.#game;
    machine.write(at.wPlayerName, data.subarray(0, NAME_LENGTH));
    machine.write(at.wPartyCount, data.subarray(NAME_LENGTH));
    machine.poke(at.wBagItems, END_OF_LIST);
    machine.poke(at.wOptions, FAST_TEXT);
    machine.poke(at.wLetterPrintingDelayFlags, FAST_TEXT);
    machine.poke(at.wCurMap, COLOSSEUM);
    machine.poke(at.wLinkState, STARTING_BATTLE);
    machine.poke(at.hSerialConnectionStatus, CONNECTIONS[this.#side]);
    if (this.#side) machine.poke(SERIAL_CONTROL, AWAITING_BYTE);
    // These decide the list of random numbers that the game is about to make.
    machine.divider = 4 * dice.between(0, 0x3fff);
    machine.poke(at.hRandomAdd, dice.between(0, 0xff));
    machine.enter(places.CableClub_DoBattleOrTrade);
    machine.poke(at.hLoadedROMBank, machine.bank);

    this.#dice = dice;
    this.#partySize = sets.length;
    this.#isHurried = this.#hasChosen = this.#isReplacing = false;
    this.pause = undefined;
    this.draws = 0;
  }

  /** From here on nothing is drawn or waited for, and the game pauses where it would use the cable. */
  hurry(): void {
    this.#isHurried = true;
    this.machine.ie &= ~VBLANK_INTERRUPT;
  }

  get sent(): number {
    return this.machine.peek(this.#game.at.wSerialExchangeNybbleSendData) & 0x0f;
  }

  /** Finishes a paused exchange. */
  receive(nybble: number): void {
    this.machine.poke(this.#game.at.wSerialExchangeNybbleReceiveData, nybble);
    this.machine.return();
  }

  get list(): number[] {
    return [...this.machine.read(this.#game.at.wLinkBattleRandomNumberList, 10)];
  }

  view(whose: 'own' | 'foe', size = this.#partySize): SideView {
    return readSide(this.machine, this.#game, whose, size);
  }

  /** Decides whether to switch. A move is picked only once the game shows its move menu. */
  decide(): void {
    const { hp, active } = this.view('own');
    const canSwitch = this.pause === 'menu' || this.pause === 'replacement';
    this.#asked = this.pause;
    this.#bench = hp.flatMap((left, i) => (canSwitch && left && i + 1 !== active ? i + 1 : []));
    const mustSwitch = this.pause === 'replacement' || this.#fearsDeadEnd();
    const switches = this.#bench.length && (mustSwitch || this.#dice.oneIn(SWITCH_ONE_IN));
    this.#switchTo = switches ? this.#dice.pick(this.#bench) : 0;
    this.#move = 0;
    this.#usableMoves = [];
  }

  /** What the last step's choice came to, in the syntax of records. */
  get choice(): string {
    if (this.#switchTo) return `switch ${this.#switchTo}`;
    return this.#move ? `move ${this.#move}` : this.#asked === 'menu' ? 'fight' : 'pass';
  }

  get offer(): Offer {
    const switches = this.#bench.map((slot) => `switch ${slot}`);
    if (this.#switchTo) return { choices: switches, isComplete: this.#asked === 'replacement' };
    const others = this.#move ? this.#usableMoves.map((slot) => `move ${slot}`) : [this.choice];
    return { choices: [...others, ...switches], isComplete: true };
  }

  #hold(pause: Pause): void {
    this.pause = pause;
    this.machine.stop();
  }

  #ask(pause: 'menu' | 'replacement'): void {
    this.#hasChosen = true;
    this.#isReplacing = pause === 'replacement';
    this.#hold(pause);
  }

  #disabledSlot(): number {
    return this.machine.peek(this.#game.at.wPlayerDisabledMove) >> 4;
  }

  #findUsableMoves(): number[] {
    return this.view('own').pp.flatMap((pp, i) => (pp && i + 1 !== this.#disabledSlot() ? i + 1 : []));
  }

  /** Whether FIGHT might open a menu with nothing to pick, from which the only way on is to back out. */
  #fearsDeadEnd(): boolean {
    return !this.#findUsableMoves().length && (this.#disabledSlot() > 0 || hasAnyPp(this.machine, this.#game));
  }

  #open(menu: (typeof MENUS)[keyof typeof MENUS]): void {
    this.#menu = menu;
    if (menu !== 'moves' || this.#move) return;
    this.#usableMoves = this.#findUsableMoves();
    if (this.#usableMoves.length) this.#move = this.#dice.pick(this.#usableMoves);
    else this.#hold('dead end');
  }

  #nextKey(): Button {
    const cursor = this.machine.peek(this.#game.at.wCurrentMenuItem);
    const topItem = cursor ? 'up' : 'a';
    switch (this.#menu) {
      case 'fight or item':
        return this.#switchTo ? 'right' : topItem;
      case 'party or run':
        return this.#switchTo ? topItem : 'left';
      case 'moves':
        return cursor === this.#move ? 'a' : 'down';
      case 'party':
        return cursor + 1 === this.#switchTo ? 'a' : 'down';
      case 'confirm':
        return 'a';
    }
  }

  /** Lets go between presses. With no VBlank to read the buttons, the key goes where VBlank would have put it. */
  #press(): void {
    const { hJoyInput, hJoyLast } = this.#game.at;
    const key = this.machine.peek(hJoyLast) ? undefined : this.#nextKey();
    if (this.#isHurried) this.machine.poke(hJoyInput, key ? KEY_BITS[key]! : 0);
    else this.machine.buttons = key ? [key] : [];
  }
}
