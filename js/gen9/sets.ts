import { checkBoolean, checkInteger, checkList, checkObject, checkOneOf } from '../core/check.ts';
import { badInput, CartwrightError, quote } from '../core/errors.ts';
import { checkTeam } from '../teams/check.ts';
import { cleanNickname, NameTable } from '../teams/names.ts';
import type { RawSet } from '../teams/raw-set.ts';
import type { TeamSource } from '../teams/read.ts';
import { NATURES } from './data/names.generated.ts';
import type { Dex } from './dex.ts';
import { NO_DYNAMAX } from './gimmicks.ts';
import { HIDDEN_POWER, HIDDEN_POWER_TYPES, hiddenPowerOf, typeInHiddenPower } from './hidden-power.ts';
import { checkCondition, CONDITION_FIELDS, type Condition } from './story/condition.ts';
import { STATS, type GenderLetter, type Stats } from './vocabulary.ts';

/** A checked set, with every field given. */
export interface PokemonSet extends Condition {
  /** Only if it has a nickname. */
  readonly name?: string;
  readonly species: string;
  readonly level: number;
  /** '' if it is drawn for each battle. */
  readonly gender: GenderLetter | '';
  /** '' for none, and likewise `item`. */
  readonly ability: string;
  readonly item: string;
  readonly moves: readonly string[];
  readonly nature: string;
  readonly evs: Readonly<Stats>;
  readonly ivs: Readonly<Stats>;
  readonly teraType: string;
  readonly shiny?: boolean;
  /** Only for a Pokémon of the second trainer on its side. */
  readonly trainer?: 2;
  /** Only if it is below 255. */
  readonly happiness?: number;
  /** Only if its IVs would give Hidden Power another type. */
  readonly hpType?: string;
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
  'trainer',
  'happiness',
  'hpType',
];
/** Pokémon Showdown writes these, and they change nothing in a Gen 9 battle. */
const IDLE_FIELDS = ['pokeball', 'dynamaxLevel', 'gigantamax', 'role'];
const FIELDS = [...SET_FIELDS, ...CONDITION_FIELDS, ...IDLE_FIELDS];

const NATURE_NAMES = new NameTable('a nature', Object.keys(NATURES));
const ABILITY_SLOTS = ['0', '1', 'H', 'S'];
const TYPELESS = '???';
const DYNAMAX_NAME = /g-?max|gigantamax|eternamax|^max/i;
const MOST_EVS = 255;
const MOST_IVS = 31;
const HIGHEST_LEVEL = 255;
export const MOST_HAPPINESS = 255;
const HIDDEN_POWERS = new NameTable('a type that Hidden Power can have', HIDDEN_POWER_TYPES);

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
  const number = field('species', (value) => dex.species.numberOf(unlessDynamax(dex.species, value)));
  const species = dex.species.names[number];
  const facts = dex.facts(number);
  const name = field('name', cleanNickname);
  const ivs = field('ivs', (value) => checkSpread(value, 'ivs', MOST_IVS, MOST_IVS));
  const happiness = field('happiness', (value = MOST_HAPPINESS) => checkInteger(value, 'happiness', 0, MOST_HAPPINESS));
  const hpType = checkHiddenPower(raw);
  const unnamed: { -readonly [Field in keyof PokemonSet]: PokemonSet[Field] } = {
    species,
    level: field('level', (value = 100) => checkInteger(value, 'level', 1, HIGHEST_LEVEL)),
    gender: field('gender', (value) => (value ? checkOneOf(value, 'gender', ['M', 'F', 'N']) : (facts.gender ?? ''))),
    ability: field('ability', (value) => dex.abilities.names[abilityOf(dex, number, value)]),
    item: named('item', dex.items, 0),
    moves: checkMoves(dex, raw, species, fewestMoves),
    nature: named('nature', NATURE_NAMES, NATURE_NAMES.numberOf('Serious')),
    evs: field('evs', (value) => checkSpread(value, 'evs', 0, MOST_EVS)),
    ivs,
    teraType: named('teraType', dex.types, facts.requiredTeraType || facts.type),
  };
  if (field('shiny', (value = false) => checkBoolean(value, 'shiny'))) unnamed.shiny = true;
  if (field('trainer', (value = 1) => checkInteger(value, 'trainer', 1, 2)) === 2) unnamed.trainer = 2;
  Object.assign(unnamed, checkCondition(dex, raw, (fields.moves as unknown[]).length));
  if (happiness < MOST_HAPPINESS) unnamed.happiness = happiness;
  if (hpType && hpType !== hiddenPowerOf(ivs)) unnamed.hpType = hpType;
  const set: PokemonSet = Object.freeze(name && name !== species ? { name, ...unnamed } : unnamed);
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

/** The type that the set names for Hidden Power, in a field of its own or else in the move. */
function checkHiddenPower(raw: RawSet): string | undefined {
  const { hpType, moves } = raw.fields;
  const slot = Array.isArray(moves) ? moves.findIndex(typeInHiddenPower) : -1;
  const named = hpType || (slot >= 0 && typeInHiddenPower((moves as unknown[])[slot]));
  if (!named) return undefined;
  return raw.at(hpType ? 'hpType' : `moves.${slot}`, () => HIDDEN_POWER_TYPES[HIDDEN_POWERS.numberOf(named)]);
}

/** Dynamax's own formes and moves are refused as that, and not as misspellings. */
function unlessDynamax(table: NameTable, name: unknown): unknown {
  if (typeof name !== 'string' || !DYNAMAX_NAME.test(name) || table.find(name) !== undefined) return name;
  throw new CartwrightError('unsupported', `${quote(name)} needs Dynamax. ${NO_DYNAMAX}`);
}

function checkMoves(dex: Dex, raw: RawSet, species: string, fewest: number): readonly string[] {
  const given = raw.at('moves', () => checkList(raw.fields.moves, 'moves', 0, 4));
  if (given.length < fewest) raw.at('moves', () => badInput(`${species} has no moves`));
  const moves: string[] = [];
  for (const [slot, value] of given.entries()) {
    raw.at(`moves.${slot}`, () => {
      const number = dex.moves.numberOf(typeInHiddenPower(value) ? HIDDEN_POWER : unlessDynamax(dex.moves, value));
      const move = dex.moves.names[number];
      if (dex.isZMove(number))
        badInput(`${move} is a Z-move, which a Z-Crystal makes of another move: a set cannot list it`);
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
