// Holds a player's choice against its prompt. The refusals are worded as Pokémon Showdown's, which bots match on.
import { toId } from '../../core/nearest.ts';
import type { MatchFormat } from './format.ts';
import { readIntents, type Gimmick, type Intent } from './intents.ts';
import { offerOf, type MoveFields } from './offers.ts';
import type { Notes, Prompt, Slot } from './prompt.ts';

/** `index` counts from 0, among the slot's moves or the party. A forced move has none. */
export type Action =
  | { verb: 'move'; index: number; target: number; gimmick: Gimmick | '' }
  | { verb: 'switch'; index: number }
  | { verb: 'team'; positions: number[] }
  | { verb: 'pass' | 'forced' };

export interface Decision {
  actions: Action[];
  /** To have had it accepted told the player a secret, so it cannot be taken back. */
  final: boolean;
}

export interface Refusal {
  /** '' if the player only looked at its menu. */
  message: string;
  /** The prompt has been brought up to what the player has now found out. */
  revealed: boolean;
}

const PASS: Action = { verb: 'pass' };
const FORCED: Action = { verb: 'forced' };
const DEFAULT: Intent = { verb: 'default' };

const GIMMICKS: Record<Gimmick, { note?: keyof Notes; deed: string; once: string }> = {
  terastallize: { note: 'canTerastallize', deed: 'Terastallize.', once: 'Terastallize once per battle.' },
  mega: { note: 'canMegaEvo', deed: 'mega evolve', once: 'mega-evolve once per battle' },
  ultra: { note: 'canUltraBurst', deed: 'ultra burst', once: 'ultra burst once per battle' },
  zmove: { note: 'canZMove', deed: 'use that as a Z-move', once: 'Z-move once per battle' },
  dynamax: { deed: 'Dynamax.', once: '' },
};

/** For the kinds of move that are aimed: the targets that each takes, by the user's position. */
const TARGETS = new Map([
  ['normal', [[1, 2, -2], [1, 2, -1]]],
  ['any', [[1, 2, -2], [1, 2, -1]]],
  ['adjacentFoe', [[1, 2], [1, 2]]],
  ['adjacentAlly', [[-2], [-1]]],
  ['adjacentAllyOrSelf', [[-1, -2], [-2, -1]]],
]); // prettier-ignore

export function decide(prompt: Prompt, text: string, format: MatchFormat): Decision | Refusal {
  try {
    return new Decider(prompt, format).read(text);
  } catch (refusal) {
    if (refusal instanceof Error) throw refusal;
    return refusal as Refusal;
  }
}

/** The player has opened a menu that may have hidden something. Returns whether that told it anything. */
export function openMenu(slot: Slot, isDoubles: boolean): boolean {
  const { notes } = slot;
  const wasInDoubt = Boolean(notes.maybeLocked || (isDoubles && notes.maybeDisabled));
  delete notes.maybeLocked;
  if (isDoubles && notes.maybeDisabled) {
    delete notes.maybeDisabled;
    slot.moves = slot.moves.map((offer, index) =>
      (slot.usable >> index) & 1 || offer.fields.pp === undefined
        ? offer
        : offerOf({ ...offer.fields, disabled: true }),
    );
    if (!slot.usable) for (const { note } of Object.values(GIMMICKS)) delete notes[note!];
  }
  return wasInDoubt;
}

/** Without the type or the power that a menu adds to a few names. */
function plainName({ move, id }: MoveFields): string {
  return id === 'hiddenpower' ? 'Hidden Power' : id === 'return' || id === 'frustration' ? move.split(' ')[0] : move;
}

function refuse(message: string, revealed = false): never {
  throw { message, revealed } satisfies Refusal;
}

class Decider {
  private readonly prompt: Prompt;
  private readonly format: MatchFormat;
  private readonly actions: Action[] = [];
  private final = false;

  constructor(prompt: Prompt, format: MatchFormat) {
    this.prompt = prompt;
    this.format = format;
  }

  read(text: string): Decision {
    const { kind, slots } = this.prompt;
    const intents = readIntents(text);
    if (kind === 'teampreview') return { actions: [this.team(intents[0])], final: false };
    if (intents.length > slots.length) {
      const game = slots.length > 1 ? 'doubles' : 'singles';
      refuse(`Can't make choices: You sent choices for ${intents.length} Pokémon, but this is a ${game} game!`);
    }
    // A slot with nothing to choose needs no `pass`, and a last `default` is for all that remain.
    const last = intents[intents.length - 1];
    let next = 0;
    for (let position = 0; position < slots.length; position++) {
      const intent = intents[next] ?? (last.verb === 'default' ? DEFAULT : undefined);
      if (slots[position].acts) {
        this.actions.push(this.act(intent ?? refuse(`Incomplete choice: ${text} - missing other pokemon`), position));
        next++;
      } else {
        this.actions.push(PASS);
        if (intent?.verb === 'pass') next++;
      }
    }
    const extra = intents[next]?.verb;
    if (extra === 'switch' && kind === 'switch') {
      refuse("Can't switch: You sent more switches than Pokémon that need to switch");
    }
    if (extra && extra !== 'default') refuse(`Can't ${extra}: You sent more choices than unfainted Pokémon.`);
    return { actions: this.actions, final: this.final };
  }

  private team(intent: Intent): Action {
    if (intent.verb === 'unreadable') refuse(intent.why);
    if (intent.verb !== 'team' && intent.verb !== 'default') {
      refuse(`Can't ${intent.verb}: You need a teampreview response`);
    }
    const { party } = this.prompt;
    const count = Math.min(this.format.bring ?? party.length, party.length);
    const named = intent.verb === 'team' ? intent.positions.slice(0, count) : [];
    const lead = "Can't choose for Team Preview:";
    named.forEach((position, index) => {
      if (!party[position - 1]) refuse(`${lead} You do not have a Pokémon in slot ${position}`);
      if (named.indexOf(position) < index) refuse(`${lead} The Pokémon in slot ${position} can only switch in once`);
    });
    return { verb: 'team', positions: [...new Set([...named, ...party.map((_, at) => at + 1)])].slice(0, count) };
  }

  private act(intent: Intent, position: number): Action {
    const { kind, party } = this.prompt;
    switch (intent.verb) {
      case 'move':
        if (kind !== 'move') refuse("Can't move: You need a switch response");
        return intent.which === '' ? this.firstMove(position) : this.move(intent, position);
      case 'switch':
        if (intent.which !== '') return this.switchTo(this.find(intent.which), position);
        if (kind === 'move') refuse("Can't switch: You need to select a Pokémon to switch in");
        return this.firstSwitch(position);
      case 'default':
        return kind === 'move' ? this.firstMove(position) : this.firstSwitch(position);
      case 'pass':
        if (kind === 'move') refuse(`Can't pass: Your ${party[position].name} must make a move (or switch)`);
        return this.mayPass(position)
          ? PASS
          : refuse(`Can't pass: You need to switch in a Pokémon to replace ${party[position].name}`);
      case 'testfight':
        return this.testFight(position);
      case 'team':
        return refuse("Can't choose for Team Preview: You're not in a Team Preview phase");
      case 'unreadable':
        return refuse(intent.why);
    }
  }

  private firstMove(position: number): Action {
    const { moves, usable } = this.prompt.slots[position];
    if (!usable) return this.forced(position);
    const index = 31 - Math.clz32(usable & -usable);
    const target = this.isDoubles ? (TARGETS.get(moves[index].fields.target!)?.[position][0] ?? 0) : 0;
    return this.move({ verb: 'move', which: index + 1, target, gimmick: '' }, position);
  }

  private get isDoubles(): boolean {
    return this.prompt.slots.length > 1;
  }

  private forced(position: number): Action {
    if (this.prompt.slots[position].notes.maybeLocked) this.final = true;
    return FORCED;
  }

  private move(intent: Intent & { verb: 'move' }, position: number): Action {
    const slot = this.prompt.slots[position];
    const { name } = this.prompt.party[position];
    const { which, target } = intent;
    let { gimmick } = intent;
    let index = which as number;
    if (typeof which === 'number') {
      if (!slot.moves[--index]) refuse(`Can't move: Your ${name} doesn't have a move ${which}`);
    } else {
      const id = toId(which).replace(/^(hiddenpower|return|frustration).+/, '$1');
      index = slot.moves.findIndex(({ fields }) => fields.id === id);
      if (index < 0) {
        index = slot.notes.canZMove?.findIndex((zMove) => zMove && toId(zMove.move) === id) ?? -1;
        gimmick = 'zmove';
      }
      if (index < 0) refuse(`Can't move: Your ${name} doesn't have a move matching ${id}`);
    }
    const { fields } = slot.moves[index];
    if (!slot.usable && fields.pp === undefined) return this.forced(position);

    const zMove = gimmick === 'zmove' && slot.notes.canZMove?.[index];
    if (gimmick === 'zmove' && !zMove) refuse(`Can't move: ${name} can't use ${plainName(fields)} as a Z-move`);
    if (target || this.isDoubles) this.checkTarget(plainName(fields), (zMove || fields).target!, target, position);
    if (!slot.usable) return this.forced(position);
    if (!zMove && !((slot.usable >> index) & 1)) this.refuseDisabled(slot, index, name);
    if (gimmick) this.checkGimmick(gimmick, slot, name);
    if (slot.notes.maybeDisabled && !this.isDoubles) this.final = true;
    return { verb: 'move', index, target: this.isDoubles ? target : 0, gimmick };
  }

  private checkTarget(move: string, kind: string, target: number, position: number): void {
    const targets = TARGETS.get(kind)?.[position];
    if (!target) {
      if (targets) refuse(`Can't move: ${move} needs a target`);
    } else if (!targets) {
      refuse(`Can't move: You can't choose a target for ${move}`);
    } else if (!targets.includes(target) || Math.abs(target) > this.prompt.slots.length) {
      refuse(`Can't move: Invalid target for ${move}`);
    }
  }

  private refuseDisabled(slot: Slot, index: number, name: string): never {
    const { fields } = slot.moves[index];
    const isSecret = this.format.named.gen > 1;
    const revealed = isSecret && (openMenu(slot, this.isDoubles) || fields.disabledSource === undefined);
    if (revealed) slot.moves[index] = offerOf({ ...fields, disabled: true, disabledSource: '' });
    return refuse(`Can't move: ${name}'s ${plainName(fields)} is disabled`, revealed);
  }

  private checkGimmick(gimmick: Gimmick, { notes }: Slot, name: string): void {
    const { note, deed, once } = GIMMICKS[gimmick];
    if (!note || !notes[note]) refuse(`Can't move: ${name} can't ${deed}`);
    const [other] = this.actions;
    if (other?.verb === 'move' && other.gimmick === gimmick) refuse(`Can't move: You can only ${once}`);
  }

  /** Pressing Fight shows whether there is a menu behind it. */
  private testFight(position: number): Action {
    const { kind, slots, party } = this.prompt;
    if (kind !== 'move') refuse("Can't move: You need a switch response");
    if (!slots[position].usable) return this.forced(position);
    if (openMenu(slots[position], this.isDoubles)) refuse('', true);
    return refuse(`Can't move: ${party[position].name}'s Fight button is known to be safe`);
  }

  private find(which: string | number): number {
    const { party } = this.prompt;
    if (typeof which === 'number') {
      return party[which - 1]
        ? which - 1
        : refuse(`Can't switch: You do not have a Pokémon in slot ${which} to switch to`);
    }
    const index = party.findIndex(
      ({ name, species }) => name.toLowerCase() === which.toLowerCase() || toId(species) === toId(which),
    );
    return index >= 0 ? index : refuse(`Can't switch: You do not have a Pokémon named "${which}" to switch to`);
  }

  private isTaken(index: number): boolean {
    const [other] = this.actions;
    return other?.verb === 'switch' && other.index === index;
  }

  private switchTo(index: number, position: number): Action {
    const { slots, party } = this.prompt;
    const { reviving, trapped, notes } = slots[position];
    if (index < slots.length && !reviving) refuse("Can't switch: You can't switch to an active Pokémon");
    if (this.isTaken(index)) refuse(`Can't switch: The Pokémon in slot ${index + 1} can only switch in once`);
    if (reviving && party[index].hp) refuse("Can't switch: You have to pass to a fainted Pokémon");
    if (!reviving && !party[index].hp) refuse("Can't switch: You can't switch to a fainted Pokémon");
    if (trapped) {
      const revealed = !notes.trapped;
      delete notes.maybeTrapped;
      notes.trapped = true;
      refuse("Can't switch: The active Pokémon is trapped", revealed);
    }
    if (notes.maybeTrapped) this.final = true;
    return { verb: 'switch', index };
  }

  /** Those who could still take a slot, by their place in the party. */
  private candidates(position: number): number[] {
    const { slots, party } = this.prompt;
    const found: number[] = [];
    for (let index = 0; index < party.length; index++) {
      const fits = slots[position].reviving ? !party[index].hp : party[index].hp > 0 && index >= slots.length;
      if (fits && !this.isTaken(index)) found.push(index);
    }
    return found;
  }

  private firstSwitch(position: number): Action {
    const [index] = this.candidates(position);
    return index === undefined ? PASS : { verb: 'switch', index };
  }

  /** A slot may stay empty only if there are too few Pokémon to fill it and those after it. */
  private mayPass(position: number): boolean {
    const later = this.prompt.slots.slice(position + 1).filter(({ acts }) => acts);
    return this.candidates(position).length <= later.length;
  }
}
