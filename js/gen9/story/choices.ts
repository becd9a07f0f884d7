// The words of a story battle's own choices. They hang on the bag, so they are not kept as other choices' words are.
import { PASS } from '../../../assembly/gen9/choice-codes.ts';
import { BAG, CAUGHT, RUN, SKIP, STORY } from '../../../assembly/gen9/story/codes.ts';
import { BagItem, Battle as BattleAt, Mon } from '../../../build/gen9.layout.ts';
import { ChoiceText, findMove } from '../../battle/choice-grammar.ts';
import { quote } from '../../core/errors.ts';
import { suggest } from '../../core/nearest.ts';
import { foldName } from '../../teams/names.ts';
import { choiceText } from '../choice-text.ts';
import type { Gen9Core } from '../core.ts';
import { setOf, type Details } from '../details.ts';
import { widthOf } from '../settings.ts';
import { movesOf } from '../snapshot.ts';
import { bagItemAt, itemNames } from './bag.ts';

/** What the game says of a ball. */
export const VERDICTS: readonly string[] = Object.freeze(['broke free', 'caught']);

export const isStoryBattle = ({ u8, battle }: Gen9Core): boolean => u8[battle + BattleAt.story] !== 0;
export const awaitsVerdict = ({ u8, battle }: Gen9Core): boolean => u8[battle + BattleAt.inBall] !== 0;

/** The ids of the party of a slot's trainer, as `switch` counts them. */
export function partyAt({ wasm }: Gen9Core, slot: number): number[] {
  const party: number[] = [];
  for (let id; (id = wasm.partyMemberAt(slot, party.length));) party.push(id);
  return party;
}

function slotText(core: Gen9Core, { settings }: Details, side: number, choice: number): string {
  const [code, place] = [choice & 255, choice >> 8];
  if (code < STORY) return choiceText(code, 1);
  if (code < BAG) return code === RUN ? 'run' : 'skip';
  const numbers = [((code - BAG) >> 2) + 1, (code & 3) + 1].slice(0, core.wasm.bagItemAsks(side, place));
  return ['item', itemNames(settings.bag, side)[place], ...numbers].join(' ');
}

export function storyChoiceText(core: Gen9Core, details: Details, side: number, choice: number): string {
  if (awaitsVerdict(core)) return VERDICTS[Number((choice & 255) === CAUGHT)];
  const positions = [0, 1].slice(0, widthOf(details.settings.format));
  return positions.map((position) => slotText(core, details, side, core.wasm.slotChoice(choice, position))).join(', ');
}

export function listStoryChoices(core: Gen9Core, details: Details, side: number): readonly string[] {
  if (awaitsVerdict(core)) return VERDICTS;
  const { wasm } = core;
  const optionsAt = (slot: number): [choice: number, text: string][] => {
    const choices = new Uint16Array(wasm.memory.buffer, wasm.slotOptionsAddress(), wasm.listSlotOptions(slot));
    return Array.from(choices, (choice) => [choice, slotText(core, details, side, choice)]);
  };
  const firsts = optionsAt(2 * side);
  if (details.settings.format === 'singles') return Object.freeze(firsts.map(([, text]) => text));
  const seconds = optionsAt(2 * side + 1);
  return Object.freeze(
    firsts.flatMap(([first, text]) =>
      seconds.filter(([second]) => wasm.goTogether(side, first, second)).map(([, more]) => `${text}, ${more}`),
    ),
  );
}

/** Reads the choices that only a story battle has. */
export abstract class StoryChoiceText extends ChoiceText {
  protected readonly core: Gen9Core;
  protected readonly details: Details;

  constructor(core: Gen9Core, details: Details, side: number, text: string) {
    super(side, text);
    this.core = core;
    this.details = details;
  }

  protected nameAt(slot: number): string {
    return this.details.names[this.core.occupant(slot)];
  }

  /** The index in the party of a slot's trainer that a number, a nickname or a species means. */
  protected findInParty(which: string, slot: number): number {
    const { details } = this;
    return this.findMember(
      which,
      partyAt(this.core, slot).map((id) => [details.names[id], setOf(details, id).species]),
    );
  }

  protected readVerdict(text: string): number {
    if (!VERDICTS.includes(text)) this.refuse('a ball has been thrown, and the game must say "caught" or "broke free"');
    return (text === 'caught' ? CAUGHT : PASS) | (this.details.settings.format === 'doubles' ? PASS << 8 : 0);
  }

  /** Undefined if the part is not one of these. */
  protected readStoryPart(part: string, slot: number): number | undefined {
    const { wild, skipping } = this.details.settings;
    const [, verb, rest = ''] = /^(run$|skip$|item\b) ?(.*)$/.exec(part) ?? [];
    if (!verb) return undefined;
    if (verb === 'skip' && !skipping) this.refuse('a turn can be skipped only with the option skipping');
    if (verb === 'run' && !wild) this.refuse('there is no running from a trainer');
    if (!this.core.wasm.isFreeToChoose(slot)) this.refuse(`${this.nameAt(slot)} has no free choice now`);
    if (verb === 'item') return this.readItem(rest, slot);
    if (verb === 'run' && !this.core.wasm.isStoryOption(slot, RUN)) this.refuse(`${this.nameAt(slot)} is trapped`);
    return verb === 'run' ? RUN : SKIP;
  }

  /** The item's name, then whom it is for (the user by default), then the move. */
  private readItem(text: string, slot: number): number {
    const { core, details, side } = this;
    const names = itemNames(details.settings.bag, side);
    const [place, rest] = leadingName(
      text,
      names.map((name) => [name]),
    );
    if (place < 0) this.refuse(`the bag has no ${quote(text)}${suggest(text.replace(/( \d)+$/, ''), names)}`);
    const row = bagItemAt(core, side, place);
    if (!core.u16(row + BagItem.count)) this.refuse(`there is no ${names[place]} left`);

    const asks = core.wasm.bagItemAsks(side, place);
    if (!asks && rest) this.refuse(`${names[place]} takes no target`);
    const party = partyAt(core, slot);
    const callings = party.map((id, index) => [String(index + 1), details.names[id], setOf(details, id).species]);
    const [who, move] = asks === 2 ? leadingName(rest, callings) : [rest ? this.findInParty(rest, slot) : -1, ''];
    const member = who < 0 ? party.indexOf(core.occupant(slot)) : who;
    const moves = movesOf(core, core.mon(party[member])).map((id) => core.dex.moves.names[id]);
    const moveSlot = asks === 2 ? findMove(move, moves) : 0;
    if (moveSlot === undefined)
      this.refuse(`${names[place]} needs a Pokémon and one of its moves, as in "item ${names[place]} 1 2"`);

    const choice = (BAG + 4 * member + moveSlot) | (place << 8);
    if (core.wasm.isStoryOption(slot, choice)) return choice;
    if (core.u8[row + BagItem.ball])
      this.refuse('a ball can be thrown only by p1, at a lone wild Pokémon that is in sight');
    if (core.u8[row + BagItem.escapes]) this.refuse('there is no running from a trainer');
    const fainted = core.i32(core.mon(party[member]) + Mon.hp) ? '' : ', which has fainted';
    return this.refuse(
      `${names[place]} would have no effect${asks ? ` on ${details.names[party[member]]}${fainted}` : ''}`,
    );
  }
}

/** The entry with a name that the most words at the start of the text spell, or -1, and the words that follow. */
function leadingName(text: string, entries: readonly (readonly string[])[]): [index: number, rest: string] {
  const words = text.split(' ');
  for (let count = words.length; count > 0; count--) {
    const id = foldName(words.slice(0, count).join(' '));
    const index = entries.findIndex((names) => id && names.some((name) => foldName(name) === id));
    if (index >= 0) return [index, words.slice(count).join(' ')];
  }
  return [-1, text];
}
