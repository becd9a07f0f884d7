// Reads a choice that is not in its listed form, or says why it is not legal.
import { Choice, CHOICE_MASK, Fight, MOVE_SLOTS, PP_MASK, Status, Volatile } from '../../assembly/gen1/constants.ts';
import { Side } from '../../build/gen1.layout.ts';
import { ChoiceText, findMove, isNumber } from '../battle/choice-grammar.ts';
import { quote } from '../core/errors.ts';
import type { Gen1Battle } from './battle.ts';
import { isReplacing, ownHiddenAt, read16, read32, sideAt } from './layout.ts';
import { choiceList, MOVES } from './names.ts';
import { readMoves } from './view.ts';

const LOCKED_IN = Volatile.Thrash | Volatile.Rage | Volatile.Charging | Volatile.Bide | Volatile.Trapping;

/** What a side with no move menu does if it stays in, by the name that Showdown's requests give it. */
export function forcedMove(state: Uint8Array, player: number): string | undefined {
  const side = sideAt(player);
  const offered = read16(state, side + Side.choices);
  const volatiles = read32(state, ownHiddenAt(state, player) + Side.volatiles);
  const hasMenu = offered & (1 << Choice.Fight);
  if (!hasMenu && !(offered & (1 << Choice.Pass))) return undefined;
  if (volatiles & Volatile.Recharge) return 'Recharge';
  if (hasMenu && state[side + Side.status] & (Status.Sleep | Status.Freeze)) return 'Fight';
  if (volatiles & Volatile.Rage) return 'Rage';
  if (volatiles & LOCKED_IN) return MOVES.names[state[side + Side.loaded]] ?? 'Fight';
  return (offered & Fight.DeadEnd) === Fight.Struggle ? 'Struggle' : 'Fight';
}

export class ChoiceReader extends ChoiceText {
  private readonly battle: Gen1Battle;
  private readonly legal: number;

  constructor(battle: Gen1Battle, side: number, text: unknown) {
    super(side, text);
    this.battle = battle;
    this.legal = battle.mask(side);
  }

  read(): number {
    if (this.battle.result) super.refuse('the battle is over');
    const text = this.tidied();
    if (text === 'default') return 31 - Math.clz32(this.legal & -this.legal);
    const isReplaced = isReplacing(this.battle.state) && !this.allows(Choice.Pass);
    if (isReplacing(this.battle.state) && !isReplaced) {
      return /^(pass)?$/.test(text) ? Choice.Pass : this.refuse('it is waiting for the other side');
    }
    if (!text) this.refuse('it has a choice to make');
    const [verb, which] = text === 'fight' ? [text, ''] : this.words(text);
    if (verb === 'switch') return this.readSwitch(which);
    if (isReplaced) this.refuse(`${this.name} must be replaced`);
    if (verb === 'move') return this.readMove(which);
    const choice = verb === 'fight' ? Choice.Fight : Choice.Pass;
    return this.allows(choice) ? choice : this.refuse(this.duty() ?? `${this.name} must act`);
  }

  protected override refuse(cause: string): never {
    const legal = choiceList(this.legal & CHOICE_MASK).map(quote);
    return super.refuse(`${cause}; it can choose ${legal.join(', ')}`);
  }

  private allows(choice: number): boolean {
    return ((this.legal >> choice) & 1) !== 0;
  }

  private get members(): string[][] {
    return this.battle.details[this.side].map(({ name, species }) => [name ?? species, species]);
  }

  private get active(): number {
    return this.battle.state[sideAt(this.side) + Side.slot];
  }

  private get name(): string {
    return this.members[this.active][0];
  }

  private duty(): string | undefined {
    const forced = forcedMove(this.battle.state, this.side);
    if (forced === 'Fight') return `${this.name} has no move menu`;
    return forced && `${this.name} must ${forced === 'Recharge' ? 'recharge' : `use ${forced}`}`;
  }

  private readSwitch(which: string): number {
    const { members } = this;
    // Of two with one name, the one that can come in is meant.
    const ready = members.map((names, slot) => (this.allows(Choice.Switch + slot) ? names : []));
    const named = this.findMember(which, members);
    if (this.allows(Choice.Switch + named)) return Choice.Switch + named;
    const twin = isNumber(which) ? -1 : ready.findIndex((names) => names.join() === members[named].join());
    if (twin >= 0) return Choice.Switch + twin;
    const isStanding = (this.battle.state[sideAt(this.side) + Side.standing] >> named) & 1;
    if (!isStanding) this.refuse(`${members[named][0]} has fainted`);
    return this.refuse(named === this.active ? `${this.name} is already on the field` : this.duty()!);
  }

  private readMove(which: string): number {
    const { state } = this.battle;
    const moves = readMoves(state, ownHiddenAt(state, this.side));
    const forced = forcedMove(state, this.side);
    if (forced) {
      // As on Showdown, a Pokémon that is asleep, frozen or trapped may name any of its moves.
      const isMeant =
        !isNumber(which) && findMove(which, forced === 'Fight' ? [forced, ...moves] : [forced]) !== undefined;
      return isMeant ? (this.allows(Choice.Fight) ? Choice.Fight : Choice.Pass) : this.refuse(this.duty()!);
    }
    // Mimic can leave a move in two slots.
    const usable = moves.map((move, slot) => (this.allows(slot) ? move : ''));
    const slot = findMove(which, usable) ?? findMove(which, moves) ?? this.refuseUnknownMove(which, this.name, moves);
    if (slot < MOVE_SLOTS && this.allows(slot)) return slot;
    const hasPp = state[sideAt(this.side) + Side.pp + slot] & PP_MASK;
    return this.refuse(`${moves[slot]} ${hasPp ? 'is disabled' : 'has no PP left'}`);
  }
}
