// Lists the resident battle's legal choices, and reads a choice or says why it is not legal.
import {
  Aim,
  EVERY_AIM,
  GIMMICK,
  MOVE_OPTIONS,
  PASS,
  SWITCH,
  SWITCH_OPTIONS,
  Z_MOVE,
} from '../../assembly/gen9/choice-codes.ts';
import { STORY } from '../../assembly/gen9/story/codes.ts';
import { Exit, Request } from '../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon } from '../../build/gen9.layout.ts';
import { findMove } from '../battle/choice-grammar.ts';
import { choiceText, knownCode, TARGETS, teamCode, teamOrders, teamText } from './choice-text.ts';
import type { Gen9Core } from './core.ts';
import { type Details } from './details.ts';
import { gimmickOf, splitGimmick, verbOf, whyNot } from './gimmicks.ts';
import { widthOf } from './settings.ts';
import { movesOf, RECHARGE } from './snapshot.ts';
import {
  awaitsVerdict,
  isStoryBattle,
  listStoryChoices,
  partyAt,
  storyChoiceText,
  StoryChoiceText,
} from './story/choices.ts';

const OVER: readonly string[] = Object.freeze([]);
const WAIT: readonly string[] = Object.freeze(['']);
/** Stands for the code of a slot that says `default`. */
const ANY = -1;
const MOST_LISTS = 4096;

/** By a side's options, which settle the list whatever the battle. */
const lists = new Map<number, Map<number, readonly string[]>>();
let listCount = 0;

export const requestOf = (core: Gen9Core): Request => core.u8[core.battle + BattleAt.request];

export function listChoices(core: Gen9Core, details: Details, side: number): readonly string[] {
  const { settings, teams } = details;
  const request = requestOf(core);
  if (request === Request.End) return OVER;
  if (request === Request.TeamPreview) {
    const { length } = teams[side];
    return cached(-length, settings.bring, () =>
      teamOrders(length, Math.min(length, settings.bring)).map(teamCode).map(teamText),
    );
  }
  const first = keyOf(core, 2 * side);
  const second = keyOf(core, 2 * side + 1);
  if (!first) return WAIT;
  if (isStoryBattle(core)) return listStoryChoices(core, details, side);
  return lists.get(first)?.get(second) ?? cached(first, second, () => listAnew(core, side, second ? 2 : 1));
}

/** A slot's options do not say which of its moves may be Z-moves. */
function keyOf(core: Gen9Core, slot: number): number {
  const options = core.options(slot);
  return gimmickOf(options) === Z_MOVE ? options + core.wasm.gimmickMoves(slot) * 2 ** 30 : options;
}

function listAnew(core: Gen9Core, side: number, width: number): string[] {
  const list = Array<string>(core.wasm.listChoices(side));
  const address = core.wasm.listedAddress();
  for (let index = 0; index < list.length; index++) list[index] = choiceText(core.u16(address + 2 * index), width);
  return list;
}

function cached(first: number, second: number, make: () => string[]): readonly string[] {
  let list = lists.get(first)?.get(second);
  if (list) return list;
  if (++listCount % MOST_LISTS === 0) lists.clear();
  list = Object.freeze(make());
  lists.set(first, (lists.get(first) ?? new Map()).set(second, list));
  return list;
}

export function writeChoice(core: Gen9Core, details: Details, side: number, code: number): string {
  if (requestOf(core) === Request.TeamPreview) return teamText(code);
  if (!core.options(2 * side)) return '';
  return isStoryBattle(core)
    ? storyChoiceText(core, details, side, code)
    : choiceText(code, widthOf(details.settings.format));
}

export function readChoice(core: Gen9Core, details: Details, side: number, text: string): number {
  if (core.options(2 * side)) {
    const code = knownCode(text, widthOf(details.settings.format));
    if (code !== undefined && core.wasm.isLegal(side, code) && !awaitsVerdict(core)) return code;
  } else if (text === '' && requestOf(core) === Request.Switch) {
    return 0;
  }
  return new ChoiceReader(core, details, side, text).read();
}

export function readOwnChoice(core: Gen9Core, details: Details, slot: number, text: string): number {
  return new ChoiceReader(core, details, slot >> 1, text).readAlone(slot);
}

class ChoiceReader extends StoryChoiceText {
  private get width(): number {
    return widthOf(this.details.settings.format);
  }

  read(): number {
    const { core, side } = this;
    if (requestOf(core) === Request.End) this.refuse('the battle is over');
    const text = this.tidied();
    if (text === 'default') return readChoice(core, this.details, side, listChoices(core, this.details, side)[0]);
    if (requestOf(core) === Request.TeamPreview) return this.readTeam(text);
    if (!core.options(2 * side)) {
      return /^(pass(, ?pass)?)?$/.test(text)
        ? 0
        : this.refuse('it is waiting for the other side, so its choice is ""');
    }
    if (awaitsVerdict(core)) return this.readVerdict(text);
    const parts = this.split(text);
    const codes = parts.map((part, position) => (part === 'default' ? ANY : this.readSlot(part, 2 * side + position)));
    if (codes.includes(ANY)) return this.firstWith(codes);
    const code = core.wasm.sideChoice(codes[0], codes[1] ?? 0);
    if (!core.wasm.isLegal(side, code)) this.refuseTogether(codes);
    if (!isStoryBattle(core)) choiceText(code, this.width);
    return code;
  }

  /** The first legal choice that has these codes. */
  private firstWith(codes: number[]): number {
    const { core, details, side } = this;
    const found = listChoices(core, details, side)
      .map((text) => readChoice(core, details, side, text))
      .find((code) => codes.every((own, position) => own === ANY || own === core.wasm.slotChoice(code, position)));
    return found ?? this.refuseTogether(codes);
  }

  private readTeam(text: string): number {
    const size = this.details.teams[this.side].length;
    const count = Math.min(size, this.details.settings.bring);
    const digits = /^team ?(\d[\d, ]*)$/.exec(text)?.[1].match(/\d/g)!.map(Number);
    if (!digits) this.refuse(`at team preview a choice is like "${teamText(teamCode(teamOrders(size, count)[0]))}"`);
    digits.forEach((position, index) => {
      if (position < 1 || position > size) this.refuse(`the team has no Pokémon ${position}`);
      if (digits.indexOf(position) < index) this.refuse(`Pokémon ${position} is listed twice`);
    });
    // As on Pokémon Showdown, a short list is filled up in order and a long one is cut.
    return teamCode([...new Set([...digits, ...teamOrders(size, 1).flat()])].slice(0, count));
  }

  /** One part for each slot. A slot that can only pass may be left out. */
  private split(text: string): string[] {
    if (!text) this.refuse('it has a choice to make');
    const parts = text.split(/ ?, ?/);
    if (parts.length < this.width) {
      const idle = [0, 1].find((position) => this.core.options(2 * this.side + position) === 1 << PASS);
      if (idle === undefined && requestOf(this.core) === Request.Move)
        this.refuse('each of its two Pokémon needs a choice');
      parts.splice(idle ?? 1, 0, 'pass');
    }
    if (parts.length > this.width)
      this.refuse(`it has ${this.width === 1 ? 'one Pokémon' : 'two Pokémon'} on the field`);
    return parts;
  }

  /** One slot's choice other than a move, for a game that runs its own turns. */
  readAlone(slot: number): number {
    const code = this.readSlot(this.tidied(), slot);
    return code >= STORY || (code >= SWITCH && code < PASS) ? code : this.refuse('a move is played by resolveMove');
  }

  private readSlot(part: string, slot: number): number {
    const options = this.core.options(slot);
    const replacing = requestOf(this.core) === Request.Switch;
    const storyCode = this.readStoryPart(part, slot);
    if (storyCode !== undefined) return storyCode;
    const [verb, rest] = this.words(part);
    if (verb === 'pass') {
      return options & (1 << PASS)
        ? PASS
        : this.refuse(`${this.nameAt(slot)} must ${replacing ? 'be replaced' : 'act'}`);
    }
    if (options === 1 << PASS) this.refuse(`${this.nameAt(slot)} has nothing to choose now, and must pass`);
    if (verb === 'switch') return this.readSwitch(rest, slot);
    if (replacing) this.refuse(`${this.nameAt(slot)} must be replaced`);
    return this.readMove(rest, slot);
  }

  private readSwitch(which: string, slot: number): number {
    const { core, details } = this;
    const order = partyAt(core, slot);
    const position = this.findInParty(which, slot);
    if (core.options(slot) & (1 << (SWITCH + position))) return SWITCH + position;

    const name = details.names[order[position]];
    if (core.u8[core.mon(core.occupant(slot)) + Mon.exit] === Exit.RevivalBlessing)
      this.refuse(`${name} has not fainted`);
    if (!core.i32(core.mon(order[position]) + Mon.hp)) this.refuse(`${name} has fainted`);
    if (core.u8[core.mon(order[position]) + Mon.active]) this.refuse(`${name} is already on the field`);
    this.refuseIfForced(slot);
    return this.refuse(`${this.nameAt(slot)} is trapped${this.restriction(slot, SWITCH_OPTIONS, ' by ')}`);
  }

  private refuseIfForced(slot: number): void {
    const forced = this.core.wasm.forcedMove(slot);
    if (!forced) return;
    const duty = forced === RECHARGE ? 'recharge' : `use ${this.core.dex.moves.names[forced]}`;
    this.refuse(`${this.nameAt(slot)} must ${duty}, which is "move 1"`);
  }

  private restriction(slot: number, options: number, lead: string): string {
    const cause = this.core.wasm.restrictionOn(slot, options);
    return cause ? `${lead}${this.core.dex.causeName(cause)}` : '';
  }

  private readMove(words: string, slot: number): number {
    const { core } = this;
    const options = core.options(slot);
    const [plain, gimmick] = splitGimmick(words);
    const [, which, target] = /^(conversion 2|.*?)(?: ([+-]?\d))?$/.exec(plain)!;
    const forced = core.wasm.forcedMove(slot);
    const moveSlot = this.findMove(which, slot, forced);
    if (gimmick && gimmick !== gimmickOf(options))
      this.refuse(whyNot(core, this.details.settings, slot, gimmick, this.nameAt(slot)));
    const aims = (gimmick ? core.wasm.gimmickMoves(slot) : options & MOVE_OPTIONS) >> moveSlot;
    if (!(aims & EVERY_AIM)) this.refuseMove(slot, moveSlot, gimmick);
    // A target means nothing for a move that was not chosen freely, nor the only foe in singles.
    const ignored = forced !== 0 || (this.width === 1 && Number(target) === 1);
    const aim: Aim = ignored ? Aim.None : TARGETS.indexOf(Number(target ?? 0));
    if (aim < 0 || !(aims & (1 << (4 * aim)))) {
      const targets = TARGETS.filter((place, index) => place && aims & (1 << (4 * index)));
      const move = core.dex.moves.names[movesOf(core, core.mon(core.occupant(slot)))[moveSlot]];
      this.refuse(
        targets.length ? `${move} needs one of the targets ${targets.join(', ')}` : `${move} takes no target`,
      );
    }
    return 4 * aim + moveSlot + gimmick;
  }

  private findMove(which: string, slot: number, forced: number): number {
    const { dex } = this.core;
    const moves = forced ? [forced] : movesOf(this.core, this.core.mon(this.core.occupant(slot)));
    const names = moves.map((move) => (move === RECHARGE ? 'Recharge' : dex.moves.names[move]));
    const moveSlot = findMove(which, names);
    if (moveSlot !== undefined) return moveSlot;
    this.refuseIfForced(slot);
    return this.refuseUnknownMove(which, this.nameAt(slot), names);
  }

  private refuseMove(slot: number, moveSlot: number, gimmick: number): never {
    const { core } = this;
    const mon = core.mon(core.occupant(slot));
    const move = core.dex.moves.names[movesOf(core, mon)[moveSlot]];
    if (!core.u8[mon + Mon.pps + moveSlot]) this.refuse(`${move} has no PP left`);
    if (gimmick === Z_MOVE) this.refuse(`${this.nameAt(slot)}'s Z-Crystal is not for ${move}`);
    const because = this.restriction(slot, EVERY_AIM << moveSlot, ', because of ');
    return this.refuse(`${this.nameAt(slot)} cannot use ${move} now${because}`);
  }

  /** Each part is legal by itself. */
  private refuseTogether([first, second]: number[]): never {
    if (first >= STORY) this.refuse('there is only one of that item left');
    if (first & GIMMICK && !((first ^ second) & GIMMICK))
      this.refuse(`only one Pokémon can ${verbOf(first & GIMMICK)}`);
    if (first === second && first !== PASS) this.refuse('one Pokémon cannot fill both places');
    return this.refuse('it must replace as many Pokémon as it can');
  }
}
