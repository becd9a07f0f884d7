// Defines custom statuses and volatile conditions.
import { CustomStatus } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkInteger, checkObject } from '../../core/check.ts';
import { CartwrightError } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';
import { count, typeList, writeFields, type Fields } from '../position/codecs.ts';
import type { Entry } from './names.ts';
import { writer } from './tables.ts';
import { readShare } from './values.ts';

const STATUS_FIELDS: Fields = {
  immuneTypes: [CustomStatus.immuneTypes, typeList],
  damage: [CustomStatus.damage, writer((core, address, value, name) => core.setU16(address, readShare(value, name)))],
  turns: [CustomStatus.turns, count(15)],
};

export function defineStatus(core: Gen9Core, { id, json, path }: Entry, callbacks: readonly string[]): void {
  checkObject(json, path, [...Object.keys(STATUS_FIELDS), ...callbacks]);
  writeFields(core, core.wasm.customStatus(id), STATUS_FIELDS, json, `${path}.`);
}

export function defineVolatile({ wasm }: Gen9Core, { id, json, path }: Entry, callbacks: readonly string[]): void {
  const { turns = 0, passed = false } = checkObject(json, path, ['turns', 'passed', ...callbacks]);
  if (!wasm.defineVolatile(id, checkInteger(turns, `${path}.turns`, 0, 254), checkBoolean(passed, `${path}.passed`)))
    throw new CartwrightError('limit', `${path}.turns: there is no room for another condition that counts turns`);
}
