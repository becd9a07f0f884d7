// Reads the `if` and `unless` of a field's rules.
import { MOST_COUNTERS, Op, Who } from '../../../assembly/gen9/hooks/field-program.ts';
import { Category, Volatile } from '../../../assembly/gen9/terms.ts';
import { checkBoolean, checkInteger, checkList, checkObject } from '../../core/check.ts';
import { CartwrightError } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';
import { FIELDS, SIDE_CONDITIONS, TERRAINS, WEATHERS } from '../snapshot.ts';
import { keysOf } from '../vocabulary.ts';
import { all, any, forEach, not, step, type Part } from './field-program.ts';
import { MOVE_FLAGS } from './moves.ts';
import { among, named, readAnyVolatile, readShare, readStatus, type Reader } from './values.ts';

export type Json = Record<string, unknown>;
/** How each key of an object is read, in the order in which their parts run. */
export type Grammar = Record<string, (value: unknown, path: string) => Part>;

/** What a rule may speak of. */
export interface Scope {
  core: Gen9Core;
  /** There is a move, with a user and a target. */
  move: boolean;
  /** There is a Pokémon to call `self`. */
  self: boolean;
  /** It runs exactly once each time, so that it may draw. */
  acts: boolean;
}

/** The parts for those of a grammar's keys that `json` has. */
export function readParts(grammar: Grammar, json: Json, path: string): Part[] {
  return Object.entries(grammar).flatMap(([key, read]) =>
    json[key] === undefined ? [] : read(json[key], `${path}.${key}`),
  );
}

/** One value stands for a list of one. */
export function readEach<T>(value: unknown, path: string, read: (value: unknown, path: string) => T): T[] {
  if (!Array.isArray(value)) return [read(value, path)];
  return Array.from(checkList(value, path, 1), (entry, index) => read(entry, `${path}[${index}]`));
}

/** A step for each counter that an object names, with its count. */
export function readCounters({ dex }: Gen9Core, op: Op, value: unknown, path: string): Part {
  const steps = Object.entries(checkObject(value, path)).map(([name, count]) => {
    const known = dex.counters.indexOf(name);
    const counter = known < 0 ? dex.counters.push(name) - 1 : known;
    if (counter === MOST_COUNTERS)
      throw new CartwrightError('limit', `${path}.${name}: all fields together can name ${MOST_COUNTERS} counters`);
    return step(op, counter | (checkInteger(count, `${path}.${name}`, op === Op.Count ? -255 : 0, 255) << 8));
  });
  return all(steps);
}

const anyOf =
  (op: Op, read: Reader, who = Who.Self): Grammar[string] =>
  (value, path) =>
    any(readEach(value, path, read).map((operand) => step(op, operand, who)));

function readPokemon({ dex }: Gen9Core, who: Who, value: unknown, path: string): Part {
  const whether =
    (op: Op, operand = 0): Grammar[string] =>
    (holds, name) =>
      checkBoolean(holds, name) ? step(op, operand, who) : not(step(op, operand, who));
  const grammar: Grammar = {
    types: anyOf(Op.HasType, named(dex.types), who),
    species: anyOf(Op.IsSpecies, named(dex.species), who),
    abilities: anyOf(Op.HasAbility, named(dex.abilities), who),
    items: anyOf(Op.HoldsItem, named(dex.items), who),
    statuses: anyOf(Op.HasStatus, (status, name) => readStatus(dex, status, name), who),
    volatiles: anyOf(Op.HasVolatile, (id, name) => readAnyVolatile(dex, id, name), who),
    sideConditions: anyOf(Op.HasSideCondition, among(SIDE_CONDITIONS), who),
    hpAtMost: (share, name) => step(Op.HpAtMost, readShare(share, name), who),
    protected: whether(Op.HasVolatile, Volatile.Protect),
    hiding: whether(Op.Hiding),
    grounded: whether(Op.Grounded),
  };
  return all(readParts(grammar, checkObject(value, path, Object.keys(grammar)), path));
}

export const readCategory = among(keysOf(Category));
export const readFlag: Reader = (flag, path) => Object.values(MOVE_FLAGS)[among(Object.keys(MOVE_FLAGS))(flag, path)];

/** What a rule can ask of a move beyond its name and its type, which may both have changed as it was used. */
export const MOVE_TESTS: Grammar = {
  category: anyOf(Op.OfCategory, readCategory),
  flags: anyOf(Op.HasFlag, readFlag),
};

function readSituation({ core, move, self, acts }: Scope, value: unknown, path: string): Part {
  const pokemon =
    (who: Who): Grammar[string] =>
    (test, name) =>
      readPokemon(core, who, test, name);
  const grammar: Grammar = {
    ...(move && { ...MOVE_TESTS, user: pokemon(Who.User), target: pokemon(Who.Target) }),
    ...(self && { self: pokemon(Who.Self) }),
    weather: anyOf(Op.InWeather, among(WEATHERS)),
    terrain: anyOf(Op.OnTerrain, among(TERRAINS)),
    field: anyOf(Op.InRoom, among(FIELDS)),
    beneath: anyOf(Op.Above, (field, name) => (field === '' ? 0 : named(core.dex.fields)(field, name))),
    counters: (counts, name) => readCounters(core, Op.Counted, counts, name),
    anyone: (test, name) =>
      forEach(Op.Anyone, Who.Everyone, all([pokemon(Who.Self)(test, name), step(Op.SetResult, 1)])),
    ...(acts && { chance: (percent, name) => step(Op.Chance, checkInteger(percent, name, 1, 100)) }),
  };
  return all(readParts(grammar, checkObject(value, path, Object.keys(grammar)), path));
}

/** Everything in a situation must hold, and one of a list of them is enough. `unless` comes first, so that `if` draws last. */
export function conditionGrammar(scope: Scope): Grammar {
  const situations: Grammar[string] = (value, path) =>
    any(readEach(value, path, (one, name) => readSituation(scope, one, name)));
  return { unless: (value, path) => not(situations(value, path)), if: situations };
}
