import { checkBoolean, checkInteger, checkList, checkObject, checkOneOf } from '../core/check.ts';
import { badInput } from '../core/errors.ts';
import { checkTeam } from '../teams/check.ts';
import { cleanNickname, NameTable } from '../teams/names.ts';
import type { RawSet } from '../teams/raw-set.ts';
import type { TeamSource } from '../teams/read.ts';
import { NATURES } from './data/names.generated.ts';
import type { Dex } from './dex.ts';
import { STATS, type GenderLetter, type Stats } from './vocabulary.ts';

/** A checked set, with every field given. */
export interface PokemonSet {
  /** Only if it has a nickname. */
  readonly name?: string;
  readonly species: string;
  readonly level: number;
  readonly gender: GenderLetter;
  /** '' for none, and likewise `item`. */
  readonly ability: string;
  readonly item: string;
  readonly moves: readonly string[];
  readonly nature: string;
  readonly evs: Readonly<Stats>;
  readonly ivs: Readonly<Stats>;
  readonly teraType: string;
  readonly shiny?: boolean;
}

export const SET_FIELDS = [
  'name',
  'species',
  'level',
  'gender',
  'ability',
  'item',
  'moves',
  'nature',
  'evs',
  'ivs',
  'teraType',
  'shiny',
];
/** Pokémon Showdown writes these, and they change nothing in a Gen 9 battle. */
const IDLE_FIELDS = ['happiness', 'pokeball', 'hpType', 'dynamaxLevel', 'gigantamax', 'role'];
const FIELDS = [...SET_FIELDS, ...IDLE_FIELDS];

const NATURE_NAMES = new NameTable('a nature', Object.keys(NATURES));
const ABILITY_SLOTS = ['0', '1', 'H', 'S'];
const TYPELESS = '???';
const MOST_EVS = 255;
const MOST_IVS = 31;

/** Sets are frozen, so one that an engine has checked needs no second look. */
const checkedBy = new WeakMap<object, Dex>();

export function isChecked(dex: Dex, set: object): set is PokemonSet {
  return checkedBy.get(set) === dex;
}

export function parseTeam(dex: Dex, team: TeamSource, file?: string): PokemonSet[] {
  return checkTeam(team, file, dex, (raw) => checkSet(dex, raw));
}

export function checkSet(dex: Dex, raw: RawSet, fewestMoves = 1): PokemonSet {
  const { fields } = raw;
  if (isChecked(dex, fields)) return fields;
  const field = <T>(name: string, check: (value: unknown) => T): T =>
    raw.at(name, () => check(fields[name] ?? undefined));
  const named = (name: string, table: NameTable, otherwise: number): string =>
    field(name, (value) => table.names[value === undefined || value === '' ? otherwise : table.numberOf(value)]);

  field('species', () => checkObject(fields, 'a set', FIELDS));
  const number = field('species', (value) => dex.species.numberOf(value));
  const species = dex.species.names[number];
  const facts = dex.facts(number);
  const name = field('name', cleanNickname);
  const set: PokemonSet = Object.freeze({
    ...(name && name !== species && { name }),
    species,
    level: field('level', (value = 100) => checkInteger(value, 'level', 1, 100)),
    gender: field('gender', (value) => checkOneOf(value || (facts.gender ?? 'M'), 'gender', ['M', 'F', 'N'])),
    ability: field('ability', (value) => dex.abilities.names[abilityOf(dex, number, value)]),
    item: named('item', dex.items, 0),
    moves: checkMoves(dex, raw, species, fewestMoves),
    nature: named('nature', NATURE_NAMES, NATURE_NAMES.numberOf('Serious')),
    evs: field('evs', (value) => checkSpread(value, 'evs', 0, MOST_EVS)),
    ivs: field('ivs', (value) => checkSpread(value, 'ivs', MOST_IVS, MOST_IVS)),
    teraType: named('teraType', dex.types, facts.requiredTeraType || facts.type),
    ...(field('shiny', (value = false) => checkBoolean(value, 'shiny')) && { shiny: true }),
  });
  if (set.teraType === TYPELESS) raw.at('teraType', () => badInput(`${TYPELESS} is not a Tera type`));
  if (set.moves.length) checkedBy.set(set, dex);
  return set;
}

/** The packed form may give an ability as its slot. */
function abilityOf(dex: Dex, species: number, given: unknown = '0'): number {
  if (given === '') return 0;
  const slot = ABILITY_SLOTS.indexOf(given as string);
  if (slot < 0) return dex.abilities.numberOf(given);
  const ability = dex.facts(species).abilities[slot];
  return ability || !slot ? ability : badInput(`${dex.species.names[species]} has no ability in slot ${given}`);
}

function checkMoves(dex: Dex, raw: RawSet, species: string, fewest: number): readonly string[] {
  const given = raw.at('moves', () => checkList(raw.fields.moves, 'moves', 0, 4));
  if (given.length < fewest) raw.at('moves', () => badInput(`${species} has no moves`));
  const moves: string[] = [];
  for (const [slot, value] of given.entries()) {
    raw.at(`moves.${slot}`, () => {
      const move = dex.moves.names[dex.moves.numberOf(value)];
      if (moves.includes(move)) badInput(`${species} has ${move} twice`);
      moves.push(move);
    });
  }
  return Object.freeze(moves);
}

function checkSpread(value: unknown, name: 'evs' | 'ivs', usual: number, most: number): Readonly<Stats> {
  const given = checkObject(value ?? {}, name, STATS);
  const stat = (key: keyof Stats): number => {
    const amount = (given[key] ?? usual) as number;
    return Number.isInteger(amount) && amount >= 0 && amount <= most
      ? amount
      : checkInteger(amount, `${name}.${key}`, 0, most);
  };
  return Object.freeze({
    hp: stat('hp'),
    atk: stat('atk'),
    def: stat('def'),
    spa: stat('spa'),
    spd: stat('spd'),
    spe: stat('spe'),
  });
}
