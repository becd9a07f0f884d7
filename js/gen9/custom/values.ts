// Reads the values that both a field's rules and callbacks give, as the module takes them.
import { LARGEST_MULTIPLIER } from '../../../assembly/gen9/custom/constants.ts';
import { SHARES } from '../../../assembly/gen9/hooks/field-program.ts';
import { MoveData } from '../../../build/gen9.layout.ts';
import { Volatile } from '../../../assembly/gen9/terms.ts';
import { checkInteger, checkObject, checkOneOf, checkString, refuse } from '../../core/check.ts';
import { at, badInput, quote } from '../../core/errors.ts';
import { suggest } from '../../core/nearest.ts';
import { foldName, type NameTable } from '../../teams/names.ts';
import type { Gen9Core } from '../core.ts';
import type { Dex } from '../dex.ts';
import { BOOSTS, idsOf } from '../vocabulary.ts';

/** Reads the value at a path as a number. */
export type Reader = (value: unknown, path: string) => number;

export const named =
  (table: NameTable): Reader =>
  (value, path) =>
    at(path, () => table.numberOf(value)) || refuse(path, 'a name', value);

export const among =
  (words: readonly string[]): Reader =>
  (value, path) =>
    words.indexOf(checkOneOf(value, path, words));

/** Custom statuses and conditions may be given by name as well as by id. */
export function readStatus({ statuses }: Dex, value: unknown, path: string): number {
  return among(statuses)(typeof value === 'string' ? foldName(value) : value, path);
}

export function readStages(value: unknown, path: string): bigint {
  const stages = checkObject(value, path, BOOSTS);
  return BOOSTS.reduceRight(
    (all, stat) => (all << 8n) | BigInt(checkInteger(stages[stat] ?? 0, `${path}.${stat}`, -12, 12) & 255),
    0n,
  );
}

export function checkMultiplier(value: unknown, path: string): number {
  if (typeof value === 'number' && value >= 0 && value <= LARGEST_MULTIPLIER) return value;
  return refuse(path, `a multiplier from 0 to ${LARGEST_MULTIPLIER}`, value);
}

const LONGEST_TEXT = 400;

export function checkText(value: unknown, path: string): string {
  const text = checkString(value, path);
  if (!text || text.length > LONGEST_TEXT || /[\p{Cc}\u2028\u2029]/u.test(text))
    refuse(path, `one line of up to ${LONGEST_TEXT} characters`, value);
  return text;
}

/** The number by which an event carries a text. */
export function readText({ texts }: Dex, value: unknown, path: string): number {
  const text = checkText(value, path);
  const known = texts.lastIndexOf(text);
  return known < 0 ? texts.push(text) - 1 : known;
}

const BUILT_IN_VOLATILES: readonly string[] = idsOf(Volatile);

/** The other conditions need more set up than their name can say. */
const FREE_VOLATILES =
  `aquaring charge confusion curse defensecurl destinybond disable embargo encore endure flashfire flinch
  focusenergy followme gastroacid glaiverush healblock helpinghand imprison ingrain laserfocus magiccoat magnetrise minimize
  mustrecharge nightmare noretreat perishsong saltcure smackdown substitute tarshot taunt telekinesis throatchop torment
  trapped yawn`.split(/\s+/);

/** These differ with the move that brings them, and are given by its name. */
const MOVE_VOLATILES = [Volatile.Protect, Volatile.PartiallyTrapped];

/** A condition that can be added to a Pokémon, as `volatile | move << 8`. */
export function readVolatile({ dex, u8, wasm }: Gen9Core, value: unknown, path: string): number {
  const text = checkString(value, path);
  const free = dex.volatiles.filter(
    (id, volatile) => FREE_VOLATILES.includes(id) || volatile >= BUILT_IN_VOLATILES.length,
  );
  if (free.includes(foldName(text))) return dex.volatiles.indexOf(foldName(text));
  const move = dex.moves.find(text) ?? 0;
  const volatile: Volatile = u8[wasm.moveData(move) + MoveData.volatile];
  if (MOVE_VOLATILES.includes(volatile)) return volatile | (move << 8);
  return badInput(
    `${path}: ${quote(text)} is not a condition that can be added, nor a move that protects or binds${suggest(text, free)}`,
  );
}

export function readAnyVolatile({ volatiles }: Dex, value: unknown, path: string): number {
  return 1 + among(volatiles.slice(1))(typeof value === 'string' ? foldName(value) : value, path);
}

/** A percentage of a Pokémon's HP. One that is written to two places, such as 16.67, is taken for the sixth that it means. */
export function readShare(value: unknown, path: string): number {
  if (typeof value !== 'number' || !(value > 0 && value <= 100))
    refuse(path, 'a percentage above 0 and up to 100', value);
  const part = Math.round(100 / value);
  return Math.abs(100 / part - value) < 0.01 ? Math.ceil(SHARES / part) : Math.round((value * SHARES) / 100);
}
