import { CUSTOM_FIELD } from '../../../assembly/gen9/custom/constants.ts';
import { MOST_HITS } from '../../../assembly/gen9/analysis/limits.ts';
import { MOVE_COUNT } from '../../../assembly/gen9/data/sizes.generated.ts';
import { Category, Field, Flag, Reach, Volatile } from '../../../assembly/gen9/terms.ts';
import { MoveData } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkInteger, checkList, checkObject, checkOneOf, checkString } from '../../core/check.ts';
import { badInput, quote } from '../../core/errors.ts';
import { suggest, toId } from '../../core/nearest.ts';
import { foldName } from '../../teams/names.ts';
import type { Gen9Core } from '../core.ts';
import * as as from '../position/codecs.ts';
import { count, writeFields, type Codec, type Fields } from '../position/codecs.ts';
import { FIELDS, hasFlag, SIDE_CONDITIONS, TERRAINS, WEATHERS } from '../snapshot.ts';
import { idsOf, keysOf, membersOf } from '../vocabulary.ts';
import type { Entry } from './names.ts';
import { bit, copyLike, requireFields, writer } from './tables.ts';
import { readStatus } from './values.ts';

export const MOVE_FLAGS = membersOf(Flag);
const VOLATILES = idsOf(Volatile);
export const statusCodec = writer(({ u8, dex }, address, value, name) => (u8[address] = readStatus(dex, value, name)));
const percent = count(100);

/** These keep moves that call other moves from calling one another without end. */
const CALLING_FLAGS = ['metronome', 'failCopycat', 'failInstruct', 'noSleepTalk', 'callsMove', 'reflectable', 'dance'];

const flagField = (flag: Flag): Fields[string] => [MoveData.flags + (flag >> 3), bit(1 << (flag & 7))];
const FLAG_FIELDS: Fields = Object.fromEntries(
  Object.entries(MOVE_FLAGS).map(([name, flag]) => [name, flagField(flag)]),
);

/** The other conditions need more set up than a move's data can say. */
function volatileAmong(column: number): Codec {
  return writer((core, address, value, name) => {
    // A whole game's moves say this by the thousand.
    if (value === '') return void (core.u8[address] = 0);
    const used = new Set(
      Array.from({ length: MOVE_COUNT }, (_, id) => VOLATILES[core.u8[core.wasm.moveData(id) + column]]),
    );
    const { volatiles } = core.dex;
    const allowed = [...[...used].sort(), ...volatiles.slice(VOLATILES.length)];
    core.u8[address] = volatiles.indexOf(
      checkOneOf(typeof value === 'string' ? foldName(value) : value, name, allowed),
    );
  });
}

const SECONDARY_FIELDS: Fields = {
  chance: [MoveData.secondaryChance, percent],
  status: [MoveData.secondaryStatus, statusCodec],
  volatile: [MoveData.secondaryVolatile, volatileAmong(MoveData.secondaryVolatile)],
  boosts: [MoveData.secondaryBoosts, as.boosts],
  self: flagField(Flag.SecondaryOnSelf),
};
const NO_SECONDARY = { chance: 0, status: '', volatile: '', boosts: {}, self: false };

const MOVE_FIELDS: Fields = {
  type: [MoveData.type, as.someType],
  category: [MoveData.category, as.word(keysOf(Category))],
  power: [MoveData.power, count(999)],
  accuracy: [
    MoveData.accuracy,
    writer(({ u8 }, address, value, name) => (u8[address] = value === true ? 0 : checkInteger(value, name, 1, 100))),
  ],
  pp: [MoveData.pp, count(99, 1)],
  priority: [MoveData.priority, as.signed(7)],
  target: [MoveData.reach, as.word(keysOf(Reach))],
  critStage: [MoveData.critStage, count(3)],
  drain: [MoveData.drain, percent],
  recoil: [MoveData.recoil, percent],
  heal: [MoveData.heal, percent],
  boosts: [MoveData.boosts, as.boosts],
  status: [MoveData.status, statusCodec],
  volatile: [MoveData.volatile, volatileAmong(MoveData.volatile)],
  selfBoosts: [MoveData.selfBoosts, as.boosts],
  selfChance: [MoveData.selfChance, percent],
  selfVolatile: [MoveData.selfVolatile, volatileAmong(MoveData.selfVolatile)],
  sideCondition: [MoveData.sideCondition, as.word(SIDE_CONDITIONS)],
  weather: [MoveData.weather, as.word(WEATHERS)],
  terrain: [MoveData.terrain, as.word(TERRAINS)],
  flinchChance: [MoveData.flinchChance, percent],
  flags: [0, writer(writeFlags)],
  hits: [0, writer(writeHits)],
  field: [MoveData.field, writer(writeField)],
  secondary: [
    0,
    writer((core, row, value, name) => {
      const given = checkObject(value ?? {}, name, Object.keys(SECONDARY_FIELDS));
      if (value !== null) checkInteger(given.chance, `${name}.chance`, 1, 100);
      writeFields(core, row, SECONDARY_FIELDS, { ...NO_SECONDARY, ...given }, `${name}.`);
    }),
  ],
};

function writeFlags(core: Gen9Core, row: number, value: unknown, name: string): void {
  const flags = checkObject(value, name, Object.keys(FLAG_FIELDS));
  for (const flag of hasFlag(core, row, Flag.CallsMove) ? CALLING_FLAGS : ['callsMove']) {
    if (
      flags[flag] !== undefined &&
      checkBoolean(flags[flag], `${name}.${flag}`) !== hasFlag(core, row, MOVE_FLAGS[flag as 'dance'])
    ) {
      badInput(`${name}.${flag} cannot be changed, since moves could then call one another for ever`);
    }
  }
  writeFields(core, row, FLAG_FIELDS, flags, `${name}.`);
}

function writeHits({ u8 }: Gen9Core, row: number, value: unknown, name: string): void {
  const range = Array.isArray(value) ? checkList(value, name, 2, 2) : [value, value];
  const least = checkInteger(range[0], name, 1, MOST_HITS);
  const most = checkInteger(range[1], name, least, MOST_HITS);
  [u8[row + MoveData.minHits], u8[row + MoveData.maxHits]] = most === 1 ? [0, 0] : [least, most];
}

function writeField({ u8, dex }: Gen9Core, address: number, value: unknown, name: string): void {
  const text = checkString(value, name);
  const rooms: readonly string[] = FIELDS.slice(0, Field.FairyLock + 1);
  const custom = dex.fields.find(text);
  if (!custom && !rooms.includes(toId(text)))
    badInput(`${name}: ${quote(text)} is not a field${suggest(text, [...dex.fields.names, ...rooms])}`);
  u8[address] = custom ? CUSTOM_FIELD + custom : rooms.indexOf(toId(text));
}

export function defineMove(core: Gen9Core, entry: Entry, callbacks: readonly string[]): void {
  const { id, isNew, json, path } = entry;
  const { wasm, u8 } = core;
  const row = wasm.moveData(id);
  checkObject(json, path, ['like', ...Object.keys(MOVE_FIELDS), ...callbacks]);
  requireFields(entry, ['type', 'category', 'pp', ...(json.category === 'status' ? [] : ['power'])]);
  const like = copyLike(core, entry, core.dex.moves, wasm.moveData, MoveData.SIZE);
  if (like) {
    wasm.borrowMove(id, like);
  } else if (isNew) {
    core.setU16(row + MoveData.actsAs, id);
    const flags = { protect: true, ignoreImmunity: json.category === 'status' };
    writeFields(core, row, MOVE_FIELDS, { accuracy: 100, flags }, '');
  }
  writeFields(core, row, MOVE_FIELDS, json, `${path}.`);

  if (hasFlag(core, row, Flag.SmartTarget) && (u8[row + MoveData.minHits] !== 2 || u8[row + MoveData.maxHits] !== 2)) {
    badInput(`${path}.hits must be 2 for a move with the flag smartTarget`);
  }
  if (u8[row + MoveData.category] !== Category.Status && u8[row + MoveData.reach] >= Reach.AllySide) {
    badInput(`${path}.target: only a status move can be for a side or the field`);
  }
}
