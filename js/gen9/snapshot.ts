// The resident battle in the shape of a record's `state`.
import { SWITCH_OPTIONS } from '../../assembly/gen9/choice-codes.ts';
import { Field, type Flag, Request, SideCondition, Terrain, Volatile, Weather } from '../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon, MoveData, Side } from '../../build/gen9.layout.ts';
import type { BattleSnapshot, MemberSnapshot, SideSnapshot } from '../battle/shapes.ts';
import type { Gen9Core } from './core.ts';
import { monId } from './details.ts';
import { BOOSTS, idsOf, keysOf, type Boosts, type IdOf } from './vocabulary.ts';

export interface Snapshot extends BattleSnapshot {
  weather: IdOf<typeof Weather>;
  terrain: IdOf<typeof Terrain>;
}

const REQUESTS = keysOf(Request);
export const WEATHERS = idsOf(Weather);
export const TERRAINS = idsOf(Terrain);
export const FIELDS = idsOf(Field);
export const SIDE_CONDITIONS = idsOf(SideCondition);

const CONDITIONS_BY_NAME = [...SIDE_CONDITIONS.entries()].slice(1).sort(([, a], [, b]) => (a < b ? -1 : 1));
export const RECHARGE = -1;

export function takeSnapshot(core: Gen9Core): Snapshot {
  const { u8, battle, dex } = core;
  const request: Request = u8[battle + BattleAt.request];
  const field: string[] = FIELDS.filter((id, index) => id && u8[battle + BattleAt.fieldTurns + index]);
  const fieldEffect = u8[battle + BattleAt.fieldEffect];
  if (fieldEffect) field.push(dex.id(dex.fields, fieldEffect));
  return {
    turn: core.i32(battle + BattleAt.turn),
    next: u8[battle + BattleAt.inBall] ? 'ball' : REQUESTS[request],
    p1: sideSnapshot(core, 0, request),
    p2: sideSnapshot(core, 1, request),
    weather: WEATHERS[u8[battle + BattleAt.weather]],
    terrain: TERRAINS[u8[battle + BattleAt.terrain]],
    field: field.sort(),
  };
}

function sideSnapshot(core: Gen9Core, index: number, request: Request): SideSnapshot {
  const side = core.side(index);
  const team: MemberSnapshot[] = [];
  for (let member = 0; member < core.u8[side + Side.registered]; member++) {
    team.push(memberSnapshot(core, core.mon(monId(index, member)), request));
  }
  const conditions: SideSnapshot['conditions'] = {};
  for (const [condition, id] of CONDITIONS_BY_NAME) {
    const count = core.u8[side + Side.counts0 + condition];
    if (count) conditions[id] = condition <= SideCondition.StickyWeb ? count : 1;
  }
  return { team, conditions };
}

function memberSnapshot(core: Gen9Core, mon: number, request: Request): MemberSnapshot {
  const { u8, dex } = core;
  const hp = core.i32(mon + Mon.hp);
  if (!hp) return { hp };
  const status = dex.statuses[u8[mon + Mon.status]];
  const item = dex.id(dex.items, core.u16(mon + Mon.item));
  if (!u8[mon + Mon.active]) return { hp, status, item };
  const moves = movesOf(core, mon);
  const member: MemberSnapshot = {
    hp,
    status,
    item,
    pos: u8[mon + Mon.position],
    species: dex.id(dex.species, core.u16(mon + Mon.species)),
    ability: dex.id(dex.abilities, core.u16(mon + Mon.ability)),
    types: typesOf(core, mon),
    tera: dex.types.names[u8[mon + Mon.tera]],
    boosts: readBoosts(core, mon + Mon.boosts),
    pp: moves.map((_, slot) => u8[mon + Mon.pps + slot]),
  };
  if (request === Request.Move) {
    member.usable = usableMoves(core, mon, moves);
    member.canSwitch = (core.options(u8[mon + Mon.slot]) & SWITCH_OPTIONS) !== 0;
  }
  return member;
}

function usableMoves(core: Gen9Core, mon: number, moves: number[]): string[] {
  const { u8, dex } = core;
  if (hasVolatile(core, mon, Volatile.Commanding)) return [];
  const forced = core.wasm.forcedMove(u8[mon + Mon.slot]);
  if (forced === RECHARGE) return ['recharge'];
  const usable = forced ? [forced] : moves.filter((_, slot) => u8[mon + Mon.usableSlots] & (1 << slot));
  return usable.map((move) => dex.id(dex.moves, move));
}

export function movesOf(core: Gen9Core, mon: number): number[] {
  return [0, 1, 2, 3].map((slot) => core.u16(mon + Mon.move0 + 2 * slot)).filter(Boolean);
}

export function typesOf({ dex, u8 }: Gen9Core, mon: number): string[] {
  return dex.typeNames(u8[mon + Mon.type1], u8[mon + Mon.type2], u8[mon + Mon.type3]);
}

export function hasVolatile({ u8 }: Gen9Core, mon: number, volatile: Volatile): boolean {
  return (u8[mon + Mon.volatiles + (volatile >> 3)] & (1 << (volatile & 7))) !== 0;
}

/** Leaves out the stages that are 0. */
export function readBoosts({ view }: Gen9Core, address: number): Boosts {
  const boosts: Boosts = {};
  BOOSTS.forEach((stat, index) => {
    const stage = view.getInt8(address + index);
    if (stage) boosts[stat] = stage;
  });
  return boosts;
}

/** `row` is the address of a move's data. */
export function hasFlag({ u8 }: Gen9Core, row: number, flag: Flag): boolean {
  return (u8[row + MoveData.flags + (flag >> 3)] & (1 << (flag & 7))) !== 0;
}
