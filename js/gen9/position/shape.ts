// The first half of reading a position: the teams, who is out, and their formes. Every other field has its usual value
// in the state that this builds, and a written position lists only those that differ.
import { Battle as BattleAt, Mon, Party, Side } from '../../../build/gen9.layout.ts';
import { PLAYERS } from '../../battle/types.ts';
import { checkBoolean, checkInteger, checkList, checkOneOf } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';
import { monId, type Details } from '../details.ts';
import { widthOf } from '../settings.ts';
import { hasPartner, isAlone } from '../story/settings.ts';
import { prepareState } from '../setup.ts';
import { TERRAINS, WEATHERS } from '../snapshot.ts';
import { writeFields } from './codecs.ts';
import { SHAPE_FIELDS } from './fields.ts';
import { awaitsReturn } from './queue.ts';

export type Json = Record<string, unknown>;

/** A position whose outline has been checked. */
export interface Outline {
  json: Json;
  sides: Json[];
  members: Json[][];
}

export function eachMember({ members }: Outline, visit: (json: Json, id: number, path: string) => void): void {
  members.forEach((team, side) =>
    team.forEach((json, member) => visit(json, monId(side, member), `${PLAYERS[side]}.team[${member}].`)),
  );
}

export function shapeState(core: Gen9Core, details: Details, outline: Outline): void {
  const { wasm, u8 } = core;
  const { weather = '', terrain = '', customField = '', customFieldTurns } = outline.json;
  prepareState(core, details);
  u8[core.battle + BattleAt.turn] = 1;
  u8[core.battle + BattleAt.fieldEffect] = 0;
  // With its turns given, the position also says what is left of the terrain or weather that it borrows.
  if (customField && customFieldTurns === undefined)
    wasm.changeCustomField(
      at('customField', () => core.dex.fields.numberOf(customField)),
      0,
    );
  wasm.shapeField(
    WEATHERS.indexOf(checkOneOf(weather, 'weather', WEATHERS)),
    TERRAINS.indexOf(checkOneOf(terrain, 'terrain', TERRAINS)),
  );
  eachMember(outline, (json, id, path) => {
    const { forme, currentSpecies = forme, baseAbility, hp } = json;
    writeFields(core, core.mon(id), SHAPE_FIELDS, { forme, currentSpecies, baseAbility }, path);
    if (currentSpecies !== undefined || baseAbility !== undefined) wasm.shapeMember(id);
    if (hp !== 0 && !(typeof hp === 'string' && Number.parseFloat(hp) === 0)) return;
    u8[core.mon(id) + Mon.fainted] = 1;
    u8[core.party(id) + Party.totalFainted]++;
  });
  outline.sides.forEach(({ order }, side) => order !== undefined && arrange(core, details, side, order));
  wasm.enterQuietly();
  eachMember(outline, ({ terastallized = false, forme }, id, path) => {
    const mon = core.mon(id);
    if (awaitsReturn(outline.json.queue, id)) u8[mon + Mon.active] = 0;
    u8[mon + Mon.settled] = u8[mon + Mon.activeTurns] = u8[mon + Mon.active];
    if (!checkBoolean(terastallized, `${path}terastallized`)) return;
    if (forme === undefined) wasm.terastallizeMember(id);
    else u8[mon + Mon.tera] = u8[mon + Mon.teraType];
    u8[core.party(id) + Party.teraUsed] = 1;
  });
}

function arrange(core: Gen9Core, { settings, teams }: Details, side: number, given: unknown): void {
  const name = `${PLAYERS[side]}.order`;
  const { length } = teams[side];
  const fewest = hasPartner(teams[side]) || isAlone(settings, teams[side], side) ? length : widthOf(settings.format);
  const order = Array.from(checkList(given, name, fewest, length), (number) => checkInteger(number, name, 1, length));
  if (new Set(order).size < order.length) badInput(`${name} lists a Pokémon twice`);
  const address = core.side(side);
  core.u8[address + Side.size] = order.length;
  core.u8[address + Side.standing] = 0;
  core.u8.fill(0, address + Side.order, address + Side.order + length + 1);
  order.forEach((number, position) => core.wasm.placeMember(monId(side, number - 1), position));
  core.wasm.arrangeSide(side);
}
