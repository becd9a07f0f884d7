// A side's Pokémon as a Gen 1 request lists them. The cartridge never reorders a party, but Pokémon Showdown swaps
// each Pokémon that comes in with the one that leaves, and its players count by that order.
import { Volatile } from '../../../assembly/gen1/constants.ts';
import { Pokemon, Side } from '../../../build/gen1.layout.ts';
import { exactHealth } from '../../battle/audience.ts';
import { PLAYERS } from '../../battle/types.ts';
import type { Gen1Battle } from '../../gen1/battle.ts';
import { currentAt, memberAt, ownHiddenAt, read16, read32, sideAt } from '../../gen1/layout.ts';
import { statusName } from '../../gen1/names.ts';
import type { Offers } from './offers.ts';
import type { Member } from './prompt.ts';
import { entryHead, entryJson, flat } from './request.ts';

interface Entry {
  /** Its moves as one number, and the text after whether it is active. */
  moves: number;
  tail: string;
  head: string;
  /** All else that its text depends on. */
  standing: number;
  member: Member;
}

export class Gen1Party {
  private readonly battle: Gen1Battle;
  private readonly side: number;
  /** The cartridge's slot at each of Pokémon Showdown's positions. */
  private readonly order: number[];
  private readonly entries: Entry[];
  private readonly offers: Offers;
  private listed: Member[] = [];

  constructor(battle: Gen1Battle, side: number, offers: Offers) {
    this.offers = offers;
    this.battle = battle;
    this.side = side;
    this.order = [...battle.details[side].keys()];
    this.entries = battle.details[side].map(({ name, species, level, stats }) => {
      const head = entryHead(PLAYERS[side], name ?? species, level < 100 ? `${species}, L${level}` : species);
      const member = { name: name ?? species, species, hp: 0, maxHp: stats.hp, json: '' };
      return { moves: 0, tail: '', head, standing: -1, member };
    });
  }

  slotAt(position: number): number {
    return this.order[position];
  }

  /** Nothing happens to a Pokémon while it is off the field. */
  members(): Member[] {
    const { order, listed } = this;
    const active = this.battle.state[sideAt(this.side) + Side.slot];
    if (listed.length && order[0] === active) {
      const member = this.member(active, true);
      if (member !== listed[0]) (this.listed = listed.slice())[0] = member;
      return this.listed;
    }
    order[order.indexOf(active)] = order[0];
    order[0] = active;
    return (this.listed = order.map((slot) => this.member(slot, slot === active)));
  }

  private member(slot: number, isActive: boolean): Member {
    const { side } = this;
    const { state } = this.battle;
    const entry = this.entries[slot];
    const at = currentAt(state, side, slot);
    const hp = read16(state, at + Pokemon.hp);
    const hidden = isActive ? ownHiddenAt(state, side) : at;
    // One that has fainted has its own moves again.
    const moves = read32(state, (hp ? hidden : memberAt(side, slot)) + Pokemon.moves) | 0;
    if (moves !== entry.moves) this.listMoves(slot, moves);
    const isToxic = isActive && read32(state, hidden + Side.volatiles) & Volatile.Toxic;
    const standing = (hp << 10) | (state[at + Pokemon.status] << 2) | (isToxic ? 2 : 0) | Number(isActive);
    if (standing === entry.standing) return entry.member;
    entry.standing = standing;
    const { name, species, maxHp } = entry.member;
    const status = hp ? statusName(state[at + Pokemon.status]) : '';
    const condition = `${exactHealth(hp, maxHp)}${status && ` ${status === 'psn' && isToxic ? 'tox' : status}`}`;
    const json = entryJson(entry.head, condition, isActive, entry.tail);
    return (entry.member = { name, species, hp, maxHp, json });
  }

  private listMoves(slot: number, moves: number): void {
    const ids: string[] = [];
    for (let rest = moves; rest & 255; rest >>>= 8) ids.push(this.offers.idOf(rest & 255));
    const { atk, def, spc, spe } = this.battle.details[this.side][slot].stats;
    const entry = this.entries[slot];
    entry.moves = moves;
    entry.standing = -1;
    entry.tail = flat(
      `,"stats":{"atk":${atk},"def":${def},"spa":${spc},"spd":${spc},"spe":${spe}},` +
        `"moves":["${ids.join('","')}"],"baseAbility":"noability","item":"","pokeball":"pokeball"}`,
    );
  }
}
