// A side's Pokémon as a Gen 9 request lists them. Most change little from turn to turn, so their text is kept.
import { Exit, Request, Stat, Volatile } from '../../../assembly/gen9/terms.ts';
import { Mon, Side } from '../../../build/gen9.layout.ts';
import { exactHealth } from '../../battle/audience.ts';
import { toId } from '../../core/nearest.ts';
import { requestOf } from '../../gen9/choices.ts';
import type { Gen9Core } from '../../gen9/core.ts';
import { memberOf, playerOf, setOf, type Details } from '../../gen9/details.ts';
import { describeSet, STATUS_SUFFIXES } from '../../gen9/log/protocol-parts.ts';
import { hasVolatile, movesOf } from '../../gen9/snapshot.ts';
import type { RawSet } from '../../teams/raw-set.ts';
import { requestedId } from './gen9-move-names.ts';
import type { Member } from './prompt.ts';
import { entryHead, entryJson, flat } from './request.ts';

/** The 16-bit fields on which the lasting part of an entry depends. */
const WATCHED = [
  Mon.species,
  Mon.baseSpecies,
  Mon.baseAbility,
  Mon.ability,
  Mon.item,
  Mon.move0,
  Mon.move1,
  Mon.move2,
  Mon.move3,
];

const OF_THE_SET = [Mon.setSpecies, Mon.setSpecies, Mon.setAbility, Mon.setAbility, Mon.item];

interface Entry {
  watched: number[];
  flags: number;
  /** The forme whose stats it lists. A transformed Pokémon keeps those that it had. */
  statsOf: number;
  /** The text before the HP, and after whether it is active. */
  head: string;
  tail: string;
  /** Its status, and whether it is active. */
  standing: number;
  member: Member;
}

export class Gen9Party {
  private readonly core: Gen9Core;
  private readonly details: Details;
  private readonly side: number;
  private readonly given: readonly RawSet[];
  private readonly hasTera: boolean;
  /** By id. */
  private readonly entries: Entry[] = [];

  constructor(core: Gen9Core, details: Details, side: number, given: readonly RawSet[], hasTera: boolean) {
    this.core = core;
    this.details = details;
    this.side = core.side(side);
    this.given = given;
    this.hasTera = hasTera;
  }

  /** Of the resident battle, whose first `width` are on the field. */
  members(width: number): Member[] {
    const { u8 } = this.core;
    const members: Member[] = [];
    for (let position = 0; position < u8[this.side + Side.size]; position++) {
      members.push(this.member(u8[this.side + Side.order + position], position < width));
    }
    return members;
  }

  private member(id: number, isActive: boolean): Member {
    const { core } = this;
    const mon = core.mon(id);
    const entry = this.entry(id, mon);
    const hp = core.i32(mon + Mon.hp);
    const maxHp = core.i32(mon + Mon.maxHp);
    const status = hp && core.u8[mon + Mon.status];
    const standing = 2 * status + Number(isActive);
    const { member } = entry;
    if (standing === entry.standing && hp === member.hp && maxHp === member.maxHp) return member;
    entry.standing = standing;
    const json = entryJson(entry.head, exactHealth(hp, maxHp) + STATUS_SUFFIXES[status], isActive, entry.tail);
    return (entry.member = { name: member.name, species: member.species, hp, maxHp, json });
  }

  private entry(id: number, mon: number): Entry {
    const { core } = this;
    const commanding = hasVolatile(core, mon, Volatile.Commanding);
    const reviving = core.u8[mon + Mon.exit] === Exit.RevivalBlessing;
    const flags = 4 * core.u8[mon + Mon.tera] + 2 * Number(commanding) + Number(reviving);
    const entry = this.entries[id];
    let isCurrent = entry !== undefined && entry.flags === flags;
    for (let at = 0; isCurrent && at < WATCHED.length; at++)
      isCurrent = entry.watched[at] === core.u16(mon + WATCHED[at]);
    return isCurrent ? entry : (this.entries[id] = this.write(id, flags, commanding, reviving));
  }

  private write(id: number, flags: number, commanding: boolean, reviving: boolean): Entry {
    const { core, details } = this;
    const { dex, u8, wasm } = core;
    const mon = core.mon(id);
    const set = setOf(details, id);
    const name = details.names[id];
    // The engine crowns a Zacian from the start, but team preview still shows its set.
    const isUncrowned =
      requestOf(core) === Request.TeamPreview && core.u16(mon + Mon.species) !== core.u16(mon + Mon.setSpecies);
    const watched = (isUncrowned ? OF_THE_SET : WATCHED).map((field) => core.u16(mon + field));
    const [species, baseSpecies, baseAbility, ability, item] = watched;
    const statsOf = u8[mon + Mon.transformed] ? (this.entries[id]?.statsOf ?? baseSpecies) : species;
    const stat = (which: Stat): number => wasm.statAs(id, statsOf, which);
    const moves = isUncrowned ? set.moves.map(toId) : movesOf(core, mon).map((move) => requestedId(core, mon, move));
    const ball = this.given[memberOf(id)].fields.pokeball;
    const looks = describeSet(dex.species.names[baseSpecies], set);
    const tera = `,"teraType":"${set.teraType}","terastallized":"${dex.types.names[u8[mon + Mon.tera]]}"`;
    return {
      watched,
      flags,
      statsOf,
      head: entryHead(playerOf(id), name, looks),
      tail: flat(
        `,"stats":{"atk":${stat(Stat.Atk)},"def":${stat(Stat.Def)},"spa":${stat(Stat.Spa)},"spd":${stat(Stat.Spd)},` +
          `"spe":${stat(Stat.Spe)}},"moves":["${moves.join('","')}"],"baseAbility":"${dex.id(dex.abilities, baseAbility)}",` +
          `"item":"${dex.id(dex.items, item)}","pokeball":"${ball ? toId(String(ball)) : 'pokeball'}",` +
          `"ability":"${dex.id(dex.abilities, ability)}","commanding":${commanding},"reviving":${reviving}` +
          `${this.hasTera ? tera : ''}}`,
      ),
      standing: -1,
      member: { name, species: dex.species.names[species], hp: 0, maxHp: 0, json: '' },
    };
  }
}
