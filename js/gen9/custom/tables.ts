// Writes definitions into the module's tables, checking each field on the way.
import { AbilityFlag, SpeciesFlag } from '../../../assembly/gen9/terms.ts';
import { AbilityData, ItemData, SpeciesData, TypeData } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkObject, checkOneOf, refuse } from '../../core/check.ts';
import { at, badInput, CartwrightError } from '../../core/errors.ts';
import type { NameTable } from '../../teams/names.ts';

import type { Gen9Core } from '../core.ts';
import * as as from '../position/codecs.ts';
import { count, writeFields, type Codec, type Fields } from '../position/codecs.ts';

import { STATS } from '../vocabulary.ts';
import type { Entry } from './names.ts';
import { named } from './values.ts';

/** Starts a row as a copy of the one that `like` names, and returns that one's id. */
export function copyLike(
  core: Gen9Core,
  { id, json, path }: Entry,
  table: NameTable,
  rowOf: (id: number) => number,
  size: number,
): number {
  if (json.like === undefined) return 0;
  const like = at(`${path}.like`, () => table.numberOf(json.like));
  if (!like) refuse(`${path}.like`, 'a name', json.like);
  if (!core.u8.subarray(rowOf(like), rowOf(like) + size).some(Boolean))
    badInput(`${path}.like: ${table.names[like]} must be defined first`);
  core.u8.copyWithin(rowOf(id), rowOf(like), rowOf(like) + size);
  return like;
}

/** A new entry that copies nothing must give these. */
export function requireFields({ isNew, json, path }: Entry, fields: readonly string[]): void {
  const missing = fields.filter((field) => json[field] === undefined);
  if (isNew && json.like === undefined && missing.length)
    badInput(`${path} is new, so it needs ${missing.join(' and ')}, or like`);
}

/** A field that can only be written. */
export function writer(write: Codec['write']): Codec {
  return { size: 0, read: () => undefined, write };
}

export function bit(mask: number): Codec {
  return writer(({ u8 }, address, value, name) => {
    u8[address] = checkBoolean(value, name) ? u8[address] | mask : u8[address] & ~mask;
  });
}

export function defineType(core: Gen9Core, { id, json, path }: Entry): void {
  checkObject(json, path, ['attacking', 'defending']);
  for (const role in json) {
    for (const [name, multiplier] of Object.entries(checkObject(json[role] ?? {}, `${path}.${role}`))) {
      const other = at(`${path}.${role}`, () => core.dex.types.numberOf(name));
      const [attacking, defending] = role === 'attacking' ? [id, other] : [other, id];
      const given = checkOneOf(multiplier, `${path}.${role}.${name}`, [0, 0.5, 1, 2]);
      for (const [field, meaning] of [
        [TypeData.strongAgainst, 2],
        [TypeData.resistedBy, 0.5],
        [TypeData.uselessAgainst, 0],
      ]) {
        const address = core.wasm.typeData(attacking) + field;
        core.view.setInt32(
          address,
          (core.i32(address) & ~(1 << defending)) | (Number(given === meaning) << defending),
          true,
        );
      }
    }
  }
}

const GENDER_FLAGS = { M: SpeciesFlag.Male, F: SpeciesFlag.Female, N: SpeciesFlag.Genderless, either: 0 };
const BASE_STATS: Fields = Object.fromEntries(STATS.map((stat) => [stat, [SpeciesData[stat], count(255, 1)]]));

const SPECIES_FIELDS: Fields = {
  formeOf: [SpeciesData.family, as.species],
  types: [SpeciesData.type1, as.row(as.someType, 2)],
  ability: [SpeciesData.ability, as.ability],
  canEvolve: [SpeciesData.flags, bit(SpeciesFlag.NotFullyEvolved)],
  baseStats: [
    0,
    writer((core, row, value, name) => writeFields(core, row, BASE_STATS, checkObject(value, name, STATS), `${name}.`)),
  ],
  weightKg: [
    SpeciesData.weight,
    writer((core, address, value, name) => {
      if (typeof value !== 'number' || !(value >= 0.1 && value <= 6500))
        refuse(name, 'a number from 0.1 to 6500', value);
      core.setU16(address, Math.round(value * 10));
    }),
  ],
  gender: [
    SpeciesData.flags,
    writer(({ u8 }, address, value, name) => {
      const flag = GENDER_FLAGS[checkOneOf(value, name, ['M', 'F', 'N', 'either'])];
      u8[address] = (u8[address] & ~(SpeciesFlag.Male | SpeciesFlag.Female | SpeciesFlag.Genderless)) | flag;
    }),
  ],
};

export function defineSpecies(core: Gen9Core, entry: Entry): void {
  const { id, isNew, json, path } = entry;
  const row = core.wasm.speciesData(id);
  checkObject(json, path, ['like', ...Object.keys(SPECIES_FIELDS)]);
  requireFields(entry, ['types', 'baseStats', 'weightKg']);
  const family = isNew ? id : core.u16(row + SpeciesData.family);
  copyLike(core, entry, core.dex.species, core.wasm.speciesData, SpeciesData.SIZE);
  core.setU16(row + SpeciesData.family, family);
  writeFields(core, row, SPECIES_FIELDS, json, `${path}.`);
  const missing = STATS.filter((stat) => !core.u8[row + SpeciesData[stat]]);
  if (missing.length) badInput(`${path}.baseStats needs ${missing.join(', ')}`);
  if (core.u8[row + SpeciesData.type1] === core.u8[row + SpeciesData.type2])
    badInput(`${path}.types names one type twice`);
}

const ABILITY_FIELDS: Fields = { breakable: [AbilityData.flags, bit(AbilityFlag.Breakable)] };

export function defineAbility(core: Gen9Core, entry: Entry, callbacks: readonly string[]): void {
  const { id, isNew, json, path } = entry;
  const { wasm } = core;
  checkObject(json, path, ['like', ...Object.keys(ABILITY_FIELDS), ...callbacks]);
  const like = copyLike(core, entry, core.dex.abilities, wasm.abilityData, AbilityData.SIZE);
  if (like) wasm.borrowAbility(id, like);
  else if (isNew) core.setU16(wasm.abilityData(id) + AbilityData.actsAs, id);
  writeFields(core, wasm.abilityData(id), ABILITY_FIELDS, json, `${path}.`);
}

const ITEM_FIELDS: Fields = { flingPower: [ItemData.flingPower, count()] };

export function defineItem(core: Gen9Core, entry: Entry, callbacks: readonly string[]): void {
  const { id, isNew, json, path } = entry;
  const { wasm } = core;
  checkObject(json, path, ['like', 'megaEvolves', ...Object.keys(ITEM_FIELDS), ...callbacks]);
  const like = copyLike(core, entry, core.dex.items, wasm.itemData, ItemData.SIZE);
  if (like) wasm.borrowItem(id, like);
  else if (isNew) core.setU16(wasm.itemData(id) + ItemData.actsAs, id);
  writeFields(core, wasm.itemData(id), ITEM_FIELDS, json, `${path}.`);
  defineMegas(core, id, json.megaEvolves ?? {}, `${path}.megaEvolves`);
}

function defineMegas({ dex, wasm }: Gen9Core, stone: number, value: unknown, path: string): void {
  for (const [index, names] of Object.entries(checkObject(value, path)).entries()) {
    const [holder, forme] = names.map((name) => named(dex.species)(name, path));
    if (holder === forme || dex.facts(holder).family !== dex.facts(forme).family)
      badInput(
        `${path}: ${dex.species.names[forme]} must be another forme of ${dex.species.names[holder]}, by its formeOf`,
      );
    if (!wasm.defineMega(stone, holder, forme, index === 0))
      throw new CartwrightError('limit', `${path}: there is no room for another Mega Evolution`);
  }
}
