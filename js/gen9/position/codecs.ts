// How each kind of field in the state reads and writes as JSON. Writing checks the value, since WASM will not.
import { MOST_COUNTERS } from '../../../assembly/gen9/hooks/field-program.ts';
import { ENDLESS } from '../../../assembly/gen9/terms.ts';
import { Battle, Side } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkInteger, checkList, checkObject, checkOneOf, refuse } from '../../core/check.ts';
import { at } from '../../core/errors.ts';
import type { NameTable } from '../../teams/names.ts';
import type { Gen9Core } from '../core.ts';
import { memberOf, monId, playerOf } from '../details.ts';
import type { Dex } from '../dex.ts';
import { PLACES } from '../places.ts';
import { readBoosts } from '../snapshot.ts';
import { BOOSTS } from '../vocabulary.ts';

export interface Codec {
  /** In bytes. */
  size: number;
  read(core: Gen9Core, address: number): unknown;
  write(core: Gen9Core, address: number, value: unknown, name: string): void;
}

/** Each field's offset and codec, by its name in JSON. */
export type Fields = Record<string, readonly [offset: number, codec: Codec]>;

type Size = 1 | 2 | 4;

/** A field that holds one unsigned number. */
function scalar(
  size: Size,
  toJson: (number: number, core: Gen9Core) => unknown,
  toNumber: (value: unknown, name: string, core: Gen9Core) => number,
): Codec {
  return {
    size,
    read: (core, address) =>
      toJson(size === 1 ? core.u8[address] : size === 2 ? core.u16(address) : core.i32(address) >>> 0, core),
    write(core, address, value, name) {
      const number = toNumber(value, name, core);
      for (let byte = 0; byte < size; byte++) core.u8[address + byte] = number >> (8 * byte);
    },
  };
}

export function count(max = 255, min = 0, size: Size = max > 65535 ? 4 : max > 255 ? 2 : 1): Codec {
  return scalar(size, Number, (value, name) => checkInteger(value, name, min, max));
}

/** Turns to wait, or `ENDLESS`. */
export function countdown(max: number): Codec {
  return scalar(1, Number, (value, name) => (value === ENDLESS ? value : checkInteger(value, name, 0, max)));
}

export function signed(limit: number, size: Size = 1): Codec {
  const spare = 32 - 8 * size;
  return scalar(
    size,
    (bits) => (bits << spare) >> spare,
    (value, name) => checkInteger(value, name, -limit, Math.min(limit, 2 ** (8 * size - 1) - 1)),
  );
}

export const yesOrNo = scalar(1, Boolean, (value, name) => Number(checkBoolean(value, name)));

/** `words` is by value. */
export function word(words: readonly string[]): Codec {
  return scalar(
    1,
    (number) => words[number],
    (value, name) => words.indexOf(checkOneOf(value, name, words)),
  );
}

/** '' is none, unless the field is `required`. */
function named(size: Size, tableOf: (dex: Dex) => NameTable, required = false): Codec {
  return scalar(
    size,
    (number, { dex }) => tableOf(dex).names[number],
    (value, name, { dex }) => (value === '' && !required ? 0 : at(name, () => tableOf(dex).numberOf(value))),
  );
}

export const species = named(2, (dex) => dex.species, true);
export const move = named(2, (dex) => dex.moves, true);
export const moveOrNone = named(2, (dex) => dex.moves);
export const ability = named(2, (dex) => dex.abilities);
export const item = named(2, (dex) => dex.items);
export const type = named(1, (dex) => dex.types);
export const someType = named(1, (dex) => dex.types, true);
export const customField = named(1, (dex) => dex.fields);

/** In singles, the second place of each side is not in use. */
function placeAmong(words: readonly string[]): Codec {
  const inSingles = words.filter((spot) => !spot.endsWith('b'));
  return scalar(
    1,
    (number) => words[number],
    (value, name, { u8, battle }) =>
      words.indexOf(checkOneOf(value, name, u8[battle + Battle.doubles] ? words : inSingles)),
  );
}

export const status = scalar(
  1,
  (number, { dex }) => dex.statuses[number],
  (value, name, { dex }) => dex.statuses.indexOf(checkOneOf(value, name, dex.statuses)),
);

/** The custom field's counters that are not at 0, by name. */
export const counters: Codec = {
  size: MOST_COUNTERS,
  read: ({ u8, dex }, address) =>
    Object.fromEntries(dex.counters.map((name, index) => [name, u8[address + index]]).filter(([, count]) => count)),
  write({ u8, dex }, address, value, name) {
    const counts = checkObject(value, name, dex.counters);
    dex.counters.forEach(
      (counter, index) =>
        (u8[address + index] = checkInteger(
          Object.hasOwn(counts, counter) ? counts[counter] : 0,
          `${name}.${counter}`,
          0,
          255,
        )),
    );
  },
};

const LAYER_FIELDS: Fields = { field: [0, named(1, (dex) => dex.fields, true)], turns: [1, count(254)] };

/** A custom field that another covers, with the turns that it has left, or 0 for no end. */
export const coveredField: Codec = {
  size: 2,
  read: (core, address) => core.u8[address] && readFields(core, address, LAYER_FIELDS),
  write(core, address, value, name) {
    const { field = '', turns } = checkObject(value, name, Object.keys(LAYER_FIELDS));
    writeFields(core, address, LAYER_FIELDS, { field, turns }, `${name}.`);
  },
};

export const place = placeAmong(PLACES);
export const placeOrNone = placeAmong([...PLACES, '']);

/** Turns left, where 0 means no end. The state keeps 0 for what is not there. */
export const remainingTurns = scalar(
  1,
  (turns) => (turns === ENDLESS ? 0 : turns),
  (value, name) => checkInteger(value, name, 0, ENDLESS) || ENDLESS,
);

export const pokemonText = (id: number): string => (id ? `${playerOf(id)}:${memberOf(id) + 1}` : '');

function pokemonId(value: unknown, name: string, core: Gen9Core): number {
  const [, player, number] = /^p([12]):([1-9]|1[0-2])$/.exec(typeof value === 'string' ? value : '') ?? [];
  const side = Number(player) - 1;
  if (player && Number(number) <= core.u8[core.side(side) + Side.registered]) return monId(side, Number(number) - 1);
  return refuse(name, 'a side and the number of one of its Pokémon, such as "p1:2"', value);
}

export const pokemon = scalar(1, pokemonText, pokemonId);
export const pokemonOrNone = scalar(1, pokemonText, (value, name, core) =>
  value === '' ? 0 : pokemonId(value, name, core),
);

/** A mask, as the list of what its bits stand for. */
function bits(
  size: Size,
  toJson: (bit: number, core: Gen9Core) => unknown,
  toBit: (value: unknown, name: string, core: Gen9Core) => number,
): Codec {
  return scalar(
    size,
    (mask, core) => [...Array(8 * size).keys()].filter((bit) => mask & (1 << bit)).map((bit) => toJson(bit, core)),
    (value, name, core) =>
      checkList(value, name, 0, 8 * size).reduce<number>((mask, entry) => mask | (1 << toBit(entry, name, core)), 0),
  );
}

export const pokemonList = bits(4, pokemonText, pokemonId);
export const typeList = bits(
  4,
  (bit, { dex }) => dex.types.names[bit],
  (value, name, { dex }) => at(name, () => dex.types.numberOf(value)),
);
export const wordList = (words: readonly string[]): Codec =>
  bits(
    1,
    (bit) => words[bit],
    (value, name) => words.indexOf(checkOneOf(value, name, words)),
  );
export const moveNumbers = bits(
  1,
  (bit) => bit + 1,
  (value, name) => checkInteger(value, name, 1, 4) - 1,
);

/** Up to `length` fields in a row, which end early at a zero. */
export function row(codec: Codec, length: number, least = 1): Codec {
  const addresses = (address: number): number[] => Array.from({ length }, (_, index) => address + index * codec.size);
  return {
    size: length * codec.size,
    read: (core, address) =>
      addresses(address)
        .map((each) => codec.read(core, each))
        .filter(Boolean),
    write(core, address, value, name) {
      const values = checkList(value, name, least, length);
      core.u8.fill(0, address, address + this.size);
      for (const [index, entry] of values.entries())
        codec.write(core, address + index * codec.size, entry, `${name}[${index}]`);
    },
  };
}

export function stages(least: number, most: number): Codec {
  return {
    size: BOOSTS.length,
    read: readBoosts,
    write(core, address, value, name) {
      const given = checkObject(value, name, BOOSTS);
      BOOSTS.forEach(
        (stat, index) => (core.u8[address + index] = checkInteger(given[stat] ?? 0, `${name}.${stat}`, least, most)),
      );
    },
  };
}

export const boosts = stages(-6, 6);

/** Eight bytes, in hexadecimal. */
export const hex: Codec = {
  size: 8,
  read: ({ view }, address) => view.getBigUint64(address, true).toString(16),
  write({ view }, address, value, name) {
    if (typeof value !== 'string' || !/^[\da-f]{1,16}$/i.test(value))
      refuse(name, 'up to 16 hexadecimal digits', value);
    view.setBigUint64(address, BigInt(`0x${value}`), true);
  },
};

/** Writes those of the fields that `json` has. */
export function writeFields(
  core: Gen9Core,
  address: number,
  fields: Fields,
  json: Record<string, unknown>,
  path: string,
): void {
  for (const name in json) {
    if (!Object.hasOwn(fields, name) || json[name] === undefined) continue;
    const [offset, codec] = fields[name];
    codec.write(core, address + offset, json[name], path + name);
  }
}

/** With `usual`, a whole state, leaves out the fields that are the same there. */
export function readFields(
  core: Gen9Core,
  address: number,
  fields: Fields,
  usual?: Uint8Array,
): Record<string, unknown> {
  const json: Record<string, unknown> = {};
  for (const name in fields) {
    const [offset, codec] = fields[name];
    let differs = !usual;
    for (let byte = address + offset, end = byte + codec.size; byte < end && !differs; byte++) {
      differs = core.u8[byte] !== usual![byte - core.state];
    }
    if (differs) json[name] = codec.read(core, address + offset);
  }
  return json;
}
