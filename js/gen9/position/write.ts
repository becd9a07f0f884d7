import { SLOT_SIZE, SLOTS_OFFSET } from '../../../assembly/gen9/state/layout.ts';
import { Request, SideCondition } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon, Side } from '../../../build/gen9.layout.ts';
import { PLAYERS } from '../../battle/types.ts';
import type { Gen9Core } from '../core.ts';
import { memberOf, monId, type Details } from '../details.ts';
import type { PokemonSet } from '../sets.ts';
import { unusualSettings, widthOf, type Settings } from '../settings.ts';
import { FIELDS, hasVolatile, SIDE_CONDITIONS, TERRAINS, WEATHERS } from '../snapshot.ts';
import { readBag } from '../story/bag.ts';
import { isBorrowed, ownMoves, withoutCondition } from '../story/condition.ts';
import { readFields, remainingTurns } from './codecs.ts';
import {
  ACTIVE_FIELDS,
  BATTLE_FIELDS,
  MEMBER_FIELDS,
  PARTY_FIELDS,
  SIDE_FIELDS,
  SLOT_FIELDS,
  volatileFields,
} from './fields.ts';
import { readMemories } from './memory.ts';
import { readQueue } from './queue.ts';
import { detailsOf, outlineOf } from './read.ts';
import { eachMember, shapeState, type Json } from './shape.ts';
import { POSITION_VERSION, type Position } from './types.ts';

/** Of the resident battle, which is no longer resident afterwards. */
export function writePosition(core: Gen9Core, details: Details): Position {
  const { u8, battle, residence } = core;
  const [p1, p2] = details.teams.map((team, side) => sideShape(core, team, side));
  const head = {
    version: POSITION_VERSION,
    gen: 9,
    ...unusualSettings(details.settings),
    turn: core.i32(battle + BattleAt.turn),
  };
  if (u8[battle + BattleAt.request] === Request.TeamPreview)
    return { ...head, p1: atPreview(p1, details.teams[0]), p2: atPreview(p2, details.teams[1]) } as Position;
  const sky = { weather: WEATHERS[u8[battle + BattleAt.weather]], terrain: TERRAINS[u8[battle + BattleAt.terrain]] };
  const queue = readQueue(core);
  const outline = outlineOf({ ...head, ...sky, p1, p2, queue });

  const now = residence.state.slice();
  shapeState(core, detailsOf(core, outline, {}), outline);
  const usual = residence.state.slice();
  residence.state.set(now);

  eachMember(outline, (json, id) => Object.assign(json, memberState(core, core.mon(id), usual)));
  outline.sides.forEach((json, side) => Object.assign(json, sideState(core, side, details.settings, usual)));
  const field = FIELDS.flatMap((id, index) =>
    id && u8[battle + BattleAt.fieldTurns + index]
      ? [[id, remainingTurns.read(core, battle + BattleAt.fieldTurns + index)]]
      : [],
  );
  return {
    ...head,
    ...(sky.weather && { weather: sky.weather, weatherTurns: u8[battle + BattleAt.weatherTurns] }),
    ...(sky.terrain && { terrain: sky.terrain, terrainTurns: u8[battle + BattleAt.terrainTurns] }),
    ...(field.length > 0 && { field: Object.fromEntries(field) }),
    ...(u8[battle + BattleAt.fieldEffect] && { customFieldTurns: u8[battle + BattleAt.fieldEffectTurns] }),
    ...readFields(core, battle, BATTLE_FIELDS, usual),
    p1,
    p2,
    ...(queue.length > 0 && { queue }),
  } as Position;
}

function atPreview({ team }: Json, sets: readonly PokemonSet[]): Json {
  const members = sets.map(({ status, statusTurns }, member) => ({
    ...(team as Json[])[member],
    ...(status && { status }),
    ...(statusTurns && { statusTurns }),
  }));
  return { team: members };
}

function sideShape(core: Gen9Core, team: readonly PokemonSet[], index: number): Json {
  return {
    team: team.map((set, member) => memberShape(core, set, core.mon(monId(index, member)))),
    order: core.order(index).map((id) => memberOf(id) + 1),
  };
}

function memberShape(core: Gen9Core, set: PokemonSet, mon: number): Json {
  const { dex, u8 } = core;
  const [setSpecies, forme, current] = [Mon.setSpecies, Mon.baseSpecies, Mon.species].map(
    (field) => dex.species.names[core.u16(mon + field)],
  );
  const baseAbility = dex.abilities.names[core.u16(mon + Mon.baseAbility)];
  const terastallized = u8[mon + Mon.tera] !== 0;
  const own = ownMoves(core, mon, set);
  const moves = own.map(({ move }) => move);
  return {
    ...withoutCondition(set),
    evs: { ...set.evs },
    ivs: { ...set.ivs },
    item: dex.items.names[core.u16(mon + Mon.item)],
    // A Zacian that already knew Behemoth Blade gets it again, in place of Iron Head, as it is crowned.
    moves: new Set(moves).size < moves.length ? [...set.moves] : moves,
    hp: core.i32(mon + Mon.hp),
    pp: own.map(({ pp }) => pp),
    maxPp: own.map(({ maxPp }) => maxPp),
    ...(terastallized && { terastallized }),
    ...((forme !== setSpecies || terastallized) && { forme }),
    ...(current !== forme && u8[mon + Mon.active] && { currentSpecies: current }),
    ...(baseAbility !== set.ability && { baseAbility }),
  };
}

function memberState(core: Gen9Core, mon: number, usual: Uint8Array): Json {
  const { dex, u8 } = core;
  const json = readFields(core, mon, MEMBER_FIELDS, usual);
  if (!u8[mon + Mon.active]) return json;
  Object.assign(json, readFields(core, mon, ACTIVE_FIELDS, usual), readMemories(core, mon));
  if (u8[mon + Mon.borrowedSlots]) {
    json.borrowedMoves = [0, 1, 2, 3].map((slot) => {
      const move = dex.moves.names[core.u16(mon + Mon.move0 + 2 * slot)];
      return isBorrowed(core, mon, slot)
        ? { move, pp: u8[mon + Mon.pps + slot], maxPp: u8[mon + Mon.maxPps + slot] }
        : null;
    });
  }
  const volatiles = dex.volatiles.flatMap((id, volatile) => {
    if (!hasVolatile(core, mon, volatile)) return [];
    const details = readFields(core, mon, volatileFields(core, volatile));
    return [[id, Object.keys(details).length ? details : true]];
  });
  return volatiles.length ? { ...json, volatiles: Object.fromEntries(volatiles) } : json;
}

function sideState(core: Gen9Core, index: number, { format, bag }: Settings, usual: Uint8Array): Json {
  const side = core.side(index);
  const hazards = [0, 4, 8, 12].map((shift) => (core.u16(side + Side.hazardOrder) >> shift) & 15);
  const conditions = [...hazards, ...[...SIDE_CONDITIONS.keys()].slice(SideCondition.Reflect)]
    .filter((condition) => condition && core.u8[side + Side.counts0 + condition])
    .map((condition) => [SIDE_CONDITIONS[condition], core.u8[side + Side.counts0 + condition]]);
  const slots = Array.from({ length: widthOf(format) }, (_, position) =>
    readFields(core, core.state + SLOTS_OFFSET + (2 * index + position) * SLOT_SIZE, SLOT_FIELDS, usual),
  );
  const partner = readFields(core, side + Side.partner, PARTY_FIELDS, usual);
  return {
    ...(conditions.length > 0 && { conditions: Object.fromEntries(conditions) }),
    ...(slots.some((slot) => Object.keys(slot).length) && { slots }),
    ...readFields(core, side, SIDE_FIELDS, usual),
    ...(Object.keys(partner).length > 0 && { partner }),
    ...(bag?.[PLAYERS[index]] && { itemsLeft: readBag(core, bag, index) }),
  };
}
