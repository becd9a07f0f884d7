// From a set as it was written to one that the cartridge could hold.
import { PP_MASK } from '../../assembly/gen1/constants.ts';
import { checkInteger, checkList, checkObject } from '../core/check.ts';
import { badInput, quote } from '../core/errors.ts';
import { suggest } from '../core/nearest.ts';
import { checkTeam } from '../teams/check.ts';
import { cleanNickname } from '../teams/names.ts';
import type { RawSet } from '../teams/raw-set.ts';
import type { TeamSource } from '../teams/read.ts';
import type { Gen1Exports } from './core.ts';
import { ALL_STATS, MOVES, SPECIES, STATS, type AllStats, type Stats } from './names.ts';

/** One Pokémon, in the shape that records have. */
export interface Gen1Set {
  /** The nickname, if it has one. */
  name?: string;
  species: string;
  level: number;
  /** 0 to 15. The DV of HP follows from the others. */
  dvs: Stats;
  /** 0 to 65,535. */
  statExp: AllStats;
  /** Worked out from the fields above, and never read. */
  stats: AllStats;
  moves: string[];
  /** What each move starts with. Every move has three PP Ups. */
  pp: number[];
}

const MAX_DV = 15;
const MAX_STAT_EXP = 65_535;
const MAX_IV = 31;
const MAX_EV = 255;
const FULL_EVS = 252;
const SHOWDOWN_STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'];

const OWN_FIELDS = ['name', 'species', 'level', 'dvs', 'statExp', 'stats', 'moves', 'pp', 'ivs', 'evs'];
/** Showdown's teambuilder leaves these on a set in every generation, and they change nothing in this one. */
const IDLE_FIELDS = [
  'ability',
  'item',
  'nature',
  'gender',
  'shiny',
  'happiness',
  'pokeball',
  'hpType',
  'dynamaxLevel',
  'gigantamax',
  'teraType',
];
const FIELDS = [...OWN_FIELDS, ...IDLE_FIELDS];

export function parseTeam(wasm: Gen1Exports, team: TeamSource, file: string): Gen1Set[] {
  return checkTeam(team, file, { species: SPECIES, moves: MOVES }, (raw) => parseSet(wasm, raw));
}

/** `otherFields` are left for the caller to read. */
export function parseSet(wasm: Gen1Exports, raw: RawSet, otherFields: readonly string[] = []): Gen1Set {
  const { fields } = raw;
  const number = raw.at('species', () => SPECIES.numberOf(fields.species));
  const species = SPECIES.names[number];
  for (const field in fields) {
    if (otherFields.includes(field) || FIELDS.includes(field)) continue;
    raw.at(field, () => badInput(`a set has no field ${quote(field)}${suggest(field, FIELDS)}`));
  }
  const name = fields.name === undefined ? '' : raw.at('name', () => cleanNickname(fields.name));
  const level = raw.at('level', () => checkInteger(fields.level ?? 100, 'the level', 1, 100));
  const dvs = raw.at('ivs', () => dvsOf(fields));
  const statExp = raw.at('evs', () => statExpOf(fields));
  const moves = movesOf(raw, species);
  const packedDvs = (dvs.atk << 12) | (dvs.def << 8) | (dvs.spe << 4) | dvs.spc;
  raw.at('ivs', () => checkHpIv(fields, wasm.hpDvOf(packedDvs)));
  const set: Gen1Set = {
    species,
    level,
    dvs,
    statExp,
    stats: mapStats(ALL_STATS, (stat, index) => wasm.statOf(number, index, level, packedDvs, statExp[stat])),
    moves: moves.map((move) => MOVES.names[move]),
    pp: raw.at('pp', () => ppOf(wasm, fields.pp, moves)),
  };
  return name && name !== species ? { name, ...set } : set;
}

export function copySet({ name, species, level, dvs, statExp, stats, moves, pp }: Gen1Set): Gen1Set {
  const set = {
    species,
    level,
    dvs: { ...dvs },
    statExp: { ...statExp },
    stats: { ...stats },
    moves: [...moves],
    pp: [...pp],
  };
  return name ? { name, ...set } : set;
}

export function mapStats<Key extends string>(
  keys: readonly Key[],
  value: (key: Key, index: number) => number,
): Record<Key, number> {
  const stats = {} as Record<Key, number>;
  for (let index = 0; index < keys.length; index++) stats[keys[index]] = value(keys[index], index);
  return stats;
}

function movesOf(raw: RawSet, species: string): number[] {
  const names = raw.fields.moves as unknown[];
  if (!names.length) raw.at('moves', () => badInput(`${species} has no moves`));
  return [...names].map((name, slot) => raw.at(`moves.${slot}`, () => MOVES.numberOf(name)));
}

function ppOf(wasm: Gen1Exports, given: unknown, moves: readonly number[]): number[] {
  if (given === undefined) return moves.map((move) => wasm.fullPp(move));
  return [...checkList(given, 'pp', moves.length, moves.length)].map((pp) => checkInteger(pp, 'PP', 0, PP_MASK));
}

function spreadOf<Key extends string>(
  given: unknown,
  name: string,
  keys: readonly Key[],
  max: number,
  leftOut = max,
): Record<Key, number> {
  const spread = checkObject(given ?? {}, name, keys);
  return mapStats(keys, (key) => {
    const value = (spread[key] ?? leftOut) as number;
    return Number.isInteger(value) && value >= 0 && value <= max
      ? value
      : checkInteger(value, `${name}.${key}`, 0, max);
  });
}

/** Showdown splits Special in two. Either may be left out; `step` is the difference that changes nothing. */
function specialOf({ spa, spd }: Record<string, number>, leftOut: number, step: number): number {
  if (spa === leftOut) return spd;
  if (spd === leftOut || Math.floor(spa / step) === Math.floor(spd / step)) return spa;
  badInput(`Gen 1 has one Special stat, so ${spa} SpA and ${spd} SpD must be the same`);
}

/** As in Showdown, a DV is half of an IV. */
function dvsOf({ dvs, ivs }: RawSet['fields']): Stats {
  if (ivs == null) return spreadOf(dvs, 'dvs', STATS, MAX_DV);
  if (dvs != null) badInput('give either dvs or ivs, not both');
  const spread = spreadOf(ivs, 'IVs', SHOWDOWN_STATS, MAX_IV);
  spread.spc = specialOf(spread, MAX_IV, 2);
  return mapStats(STATS, (stat) => spread[stat] >> 1);
}

/** The DV of HP follows from the others, so an IV that asks for another cannot be honoured. */
function checkHpIv({ ivs }: RawSet['fields'], hpDv: number): void {
  const asked = (ivs as Record<string, number> | undefined)?.hp ?? MAX_IV;
  if (asked >> 1 === MAX_DV || asked >> 1 === hpDv) return;
  badInput(`in Gen 1 the other IVs decide that of HP, and they make it ${2 * hpDv}, not ${asked}`);
}

/**
 * As in Showdown, an EV is the square root of the stat experience. A spread that names a full stat has 0 where it is
 * silent. One that names none, such as `0 Atk`, lists only the exceptions.
 */
function statExpOf({ statExp, evs }: RawSet['fields']): AllStats {
  if (evs == null) return spreadOf(statExp, 'statExp', ALL_STATS, MAX_STAT_EXP);
  if (statExp != null) badInput('give either statExp or evs, not both');
  const leftOut = Object.values(evs).some((amount) => amount >= FULL_EVS) ? 0 : MAX_EV;
  const spread = spreadOf(evs, 'EVs', SHOWDOWN_STATS, MAX_EV, leftOut);
  spread.spc = specialOf(spread, leftOut, 4);
  return mapStats(ALL_STATS, (stat) => (spread[stat] === MAX_EV ? MAX_STAT_EXP : spread[stat] ** 2));
}
