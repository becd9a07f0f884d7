import { SLOT_SIZE, SLOTS_OFFSET, TEAM_SIZE } from '../../../assembly/gen9/state/layout.ts';
import { Request, SideCondition, Status, Volatile } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon, Side, Slot } from '../../../build/gen9.layout.ts';
import { gapRandom, readHp, SLEEP_LENGTHS, turnsLeft } from '../../battle/gaps.ts';
import { PLAYERS } from '../../battle/types.ts';
import { checkInteger, checkList, checkObject, checkOneOf } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import { RawSet } from '../../teams/raw-set.ts';
import type { Gen9Core } from '../core.ts';
import type { Details } from '../details.ts';
import { checkSet, isChecked, SET_FIELDS } from '../sets.ts';
import { readSettings, SETTING_NAMES, widthOf, type Settings } from '../settings.ts';
import { describeBattle, prepareState } from '../setup.ts';
import { FIELDS, movesOf, SIDE_CONDITIONS } from '../snapshot.ts';
import { FIRST_MEMBER_KEYS, upgradeBattle, upgradeMember, upgradeMemories } from '../stored/position-1.ts';
import { writeCounts } from '../story/bag.ts';
import { CONDITION_FIELDS, hasCondition } from '../story/condition.ts';
import { remainingTurns, writeFields } from './codecs.ts';
import {
  ACTIVE_FIELDS,
  BATTLE_FIELDS,
  MEMBER_FIELDS,
  PARTY_FIELDS,
  SHAPE_FIELDS,
  SIDE_FIELDS,
  SLOT_FIELDS,
  volatileFields,
} from './fields.ts';
import { MEMORY_KEYS, writeMemories } from './memory.ts';
import { checkMember, checkRequest } from './plausible.ts';
import { writeQueue } from './queue.ts';
import { eachMember, shapeState, type Json, type Outline } from './shape.ts';
import { POSITION_VERSION } from './types.ts';

const ACTIVE_KEYS = [
  ...Object.keys(ACTIVE_FIELDS),
  ...MEMORY_KEYS,
  ...FIRST_MEMBER_KEYS,
  'volatiles',
  'borrowedMoves',
  'currentSpecies',
];
const MEMBER_KEYS = [
  ...SET_FIELDS,
  'hp',
  'pp',
  'maxPp',
  'terastallized',
  ...Object.keys({ ...SHAPE_FIELDS, ...MEMBER_FIELDS }),
  ...ACTIVE_KEYS,
];
const SIDE_KEYS = ['team', 'order', 'conditions', 'slots', 'partner', 'itemsLeft', ...Object.keys(SIDE_FIELDS)];
const KEYS = ['version', 'gen', ...SETTING_NAMES, ...PLAYERS, 'field', 'queue', ...Object.keys(BATTLE_FIELDS)];

const MOST_LAYERS: Partial<Record<SideCondition, number>> = {
  [SideCondition.Spikes]: 3,
  [SideCondition.ToxicSpikes]: 2,
  [SideCondition.StealthRock]: 1,
  [SideCondition.StickyWeb]: 1,
};

export function outlineOf(position: unknown): Outline {
  const json = checkObject(position, 'a position', KEYS);
  checkInteger(json.version ?? POSITION_VERSION, 'version', 1, POSITION_VERSION);
  checkOneOf(json.gen ?? 9, 'gen', [9]);
  const sides = PLAYERS.map((player) => checkObject(json[player], player, SIDE_KEYS));
  const members = sides.map(({ team }, side) =>
    Array.from(checkList(team, `${PLAYERS[side]}.team`, 1, 2 * TEAM_SIZE), (member, index) =>
      checkObject(member, `${PLAYERS[side]}.team[${index}]`, MEMBER_KEYS),
    ),
  );
  return { json, sides, members };
}

const isAtPreview = ({ teamPreview }: Settings, { json, sides }: Outline): boolean =>
  teamPreview && !json.turn && !sides[0].order;

const PREVIEW_SET_FIELDS = [...SET_FIELDS, ...CONDITION_FIELDS];

/** At team preview a Pokémon's HP, status and PP are part of its set, as how it will enter. */
export function detailsOf(core: Gen9Core, outline: Outline, options: Partial<Settings>): Details {
  const settings = readSettings(options, outline.json);
  const fields = isAtPreview(settings, outline) ? PREVIEW_SET_FIELDS : SET_FIELDS;
  const [p1, p2] = outline.members.map((team, side) =>
    team.map((member, index) => {
      if (isChecked(core.dex, member) && !hasCondition(member)) return member;
      const set: Json = {};
      for (const field of fields) if (field in member) set[field] = member[field];
      return checkSet(core.dex, new RawSet(set, `${PLAYERS[side]}.team[${index}]`));
    }),
  );
  return describeBattle(core, settings, [p1, p2]);
}

function checkNothingUnderWay(outline: Outline): void {
  const check = (json: Json, allowed: readonly string[], path: string): void => {
    const stray = Object.keys(json).find((key) => json[key] !== undefined && !allowed.includes(key));
    if (stray) badInput(`${path}${stray} cannot be given at team preview: give turn for a battle that is under way`);
  };
  check(outline.json, ['version', 'gen', 'turn', ...SETTING_NAMES, ...PLAYERS], '');
  outline.sides.forEach((side, index) => check(side, ['team'], `${PLAYERS[index]}.`));
  // `position()` also writes these, which follow from the set.
  const derived = outline.json.version === undefined ? [] : ['maxPp', 'forme', 'baseAbility'];
  eachMember(outline, (member, _, path) => check(member, [...PREVIEW_SET_FIELDS, ...derived], path));
}

/** Leaves no battle resident, and this one in the state. */
export function readPosition(core: Gen9Core, position: unknown, options: Partial<Settings>, seed = 0): Details {
  const outline = outlineOf(position);
  const details = detailsOf(core, outline, options);
  if (isAtPreview(details.settings, outline)) {
    checkNothingUnderWay(outline);
    prepareState(core, details);
    core.wasm.open();
  } else {
    shapeState(core, details, outline);
    fillState(core, details, outline, seed);
  }
  return details;
}

/** The second half of reading a position, after `shapeState`. */
export function fillState(core: Gen9Core, details: Details, outline: Outline, seed = 0): void {
  const { json } = outline;
  const random = gapRandom(seed);
  const sleeps = SLEEP_LENGTHS[details.settings.game === 'champions' ? 'champions' : 9];
  writeFields(core, core.battle, BATTLE_FIELDS, upgradeBattle(json), '');
  for (const [id, turns] of Object.entries(checkObject(json.field ?? {}, 'field', FIELDS.slice(1)))) {
    remainingTurns.write(core, core.battle + BattleAt.fieldTurns + FIELDS.indexOf(id as never), turns, `field.${id}`);
  }
  outline.sides.forEach((side, index) => fillSide(core, details, side, index));
  eachMember(outline, (member, id, path) => fillMember(core, upgradeMember(member, path), id, path, random, sleeps));
  eachMember(outline, (_, id, path) => checkMember(core, id, path));
  if (json.queue !== undefined) writeQueue(core, json.queue);
  core.scripts?.attach();
  core.wasm.resumePosition(json.version === undefined);
  checkRequest(core);
  // Turn 0 is the time before the leads have entered, so one that asks for moves means the first turn.
  if (json.turn === 0 && core.u8[core.battle + BattleAt.request] === Request.Move)
    core.u8[core.battle + BattleAt.turn] = 1;
}

function fillSide(core: Gen9Core, { settings }: Details, json: Json, side: number): void {
  const player = PLAYERS[side];
  writeFields(core, core.side(side), SIDE_FIELDS, json, `${player}.`);
  if (json.partner !== undefined) {
    const partner = checkObject(json.partner, `${player}.partner`, Object.keys(PARTY_FIELDS));
    writeFields(core, core.side(side) + Side.partner, PARTY_FIELDS, partner, `${player}.partner.`);
  }
  if (json.itemsLeft !== undefined) writeCounts(core, settings.bag, side, json.itemsLeft);
  for (const [id, given] of Object.entries(
    checkObject(json.conditions ?? {}, `${player}.conditions`, SIDE_CONDITIONS.slice(1)),
  )) {
    const condition: SideCondition = SIDE_CONDITIONS.indexOf(id as never);
    const count = checkInteger(given, `${player}.conditions.${id}`, 0, MOST_LAYERS[condition] ?? 255);
    if (count) core.wasm.layCondition(side, condition, count);
  }
  for (const [position, slot] of checkList(
    json.slots ?? [],
    `${player}.slots`,
    0,
    widthOf(settings.format),
  ).entries()) {
    const name = `${player}.slots[${position}]`;
    const address = core.state + SLOTS_OFFSET + (2 * side + position) * SLOT_SIZE;
    writeFields(core, address, SLOT_FIELDS, checkObject(slot, name, Object.keys(SLOT_FIELDS)), `${name}.`);
    if (
      core.u8[address + Slot.futureTurns] &&
      !(core.u16(address + Slot.futureMove) && core.u8[address + Slot.futureSource])
    ) {
      badInput(`${name} needs futureMove and futureSource to go with futureTurns`);
    }
  }
}

function fillMember(
  core: Gen9Core,
  json: Json,
  id: number,
  path: string,
  random: () => number,
  sleeps: number[],
): void {
  const { u8 } = core;
  const mon = core.mon(id);
  writeFields(core, mon, MEMBER_FIELDS, json, path);
  const maxHp = core.i32(mon + Mon.maxHp);
  core.view.setInt32(mon + Mon.hp, readHp(json.hp, `${path}hp`, maxHp, random), true);
  if (u8[mon + Mon.status] === Status.Slp && !u8[mon + Mon.statusTurns]) {
    if (json.statusTurns === 0) badInput(`${path}statusTurns must say on which attempt to move it wakes, from 1`);
    u8[mon + Mon.statusTurns] = turnsLeft(sleeps, 0, random);
  }
  fillPp(core, json, mon, path);

  if (!u8[mon + Mon.active]) {
    const stray = ACTIVE_KEYS.find((key) => json[key] !== undefined && JSON.stringify(json[key]) !== '{}');
    if (stray) badInput(`${path}${stray} is only for a Pokémon on the field`);
    return;
  }
  u8[mon + Mon.altered] = 1;
  if (json.borrowedMoves !== undefined) lendMoves(core, json.borrowedMoves, id, `${path}borrowedMoves`);
  writeFields(core, mon, ACTIVE_FIELDS, json, path);
  if (FIRST_MEMBER_KEYS.some((key) => key in json))
    writeMemories(core, mon, upgradeMemories(core, mon, json, path), path);
  writeMemories(core, mon, json, path);
  for (const [name, given] of Object.entries(
    checkObject(json.volatiles ?? {}, `${path}volatiles`, core.dex.volatiles.slice(1)),
  )) {
    addVolatile(core, mon, core.dex.volatiles.indexOf(name), given, `${path}volatiles.${name}`);
  }
}

function fillPp(core: Gen9Core, { pp, maxPp }: Json, mon: number, path: string): void {
  if (pp === undefined && maxPp === undefined) return;
  const { u8 } = core;
  const { length } = movesOf(core, mon);
  const [left, most] = [pp, maxPp].map((list, isMost) =>
    list === undefined ? [] : checkList(list, path + (isMost ? 'maxPp' : 'pp'), length, length),
  );
  for (let slot = 0; slot < length; slot++) {
    const full = checkInteger(most[slot] ?? u8[mon + Mon.maxPps + slot], `${path}maxPp[${slot}]`, 1, 255);
    u8[mon + Mon.maxPps + slot] = full;
    u8[mon + Mon.pps + slot] = checkInteger(left[slot] ?? full, `${path}pp[${slot}]`, 0, full);
  }
}

/** By move slot: null for the Pokémon's own move, and a `move` of '' for a slot that Transform has emptied. */
function lendMoves(core: Gen9Core, borrowed: unknown, id: number, name: string): void {
  const mon = core.mon(id);
  for (const [slot, entry] of checkList(borrowed, name, 0, 4).entries()) {
    if (entry === null) continue;
    const { move, pp, maxPp } = checkObject(entry, `${name}[${slot}]`, ['move', 'pp', 'maxPp']);
    at(`${name}[${slot}]`, () => {
      const number = move === '' ? 0 : core.dex.moves.numberOf(move);
      const full = checkInteger(maxPp ?? pp, 'maxPp', 0, number && 255);
      core.wasm.lendMove(id, slot, number, full);
      core.u8[mon + Mon.pps + slot] = checkInteger(pp, 'pp', 0, full);
    });
  }
  const { length } = movesOf(core, mon);
  if (!length || (length < 4 && core.u16(mon + Mon.move0 + 2 * length)) || !core.u16(mon + Mon.move0))
    badInput(`${name} leaves a gap among the moves`);
}

function addVolatile(core: Gen9Core, mon: number, volatile: Volatile, given: unknown, name: string): void {
  const fields = volatileFields(core, volatile);
  const details: Json = {
    turns: core.wasm.usualTurns(volatile) || undefined,
    ...checkObject(given === true ? {} : given, name, Object.keys(fields)),
  };
  const missing = Object.keys(fields).filter((field) => details[field] === undefined);
  if (missing.length) badInput(`${name} needs ${missing.join(' and ')}`);
  writeFields(core, mon, fields, details, `${name}.`);
  core.u8[mon + Mon.volatiles + (volatile >> 3)] |= 1 << (volatile & 7);
}
