// Reads what a field does at a moment: to Pokémon, to its counters, and to itself.
import { Op, SPARING, Who } from '../../../assembly/gen9/hooks/field-program.ts';
import { checkBoolean, checkInteger, checkList, checkObject, checkOneOf } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';
import { SIDE_CONDITIONS, WEATHERS } from '../snapshot.ts';
import {
  conditionGrammar,
  readCounters,
  readEach,
  readParts,
  type Grammar,
  type Json,
  type Scope,
} from './field-conditions.ts';
import { all, forEach, regardless, step, type Part } from './field-program.ts';
import { among, named, readShare, readStages, readStatus, readText, readVolatile } from './values.ts';

export const sayGrammar = ({ dex }: Gen9Core): Grammar => ({
  say: (text, path) => step(Op.Say, readText(dex, text, path)),
});

function readDamage({ dex }: Gen9Core, value: unknown, path: string): Part {
  if (typeof value !== 'object') return step(Op.Damage, readShare(value, path));
  const { percent, type, spares = false } = checkObject(value, path, ['percent', 'type', 'spares']);
  const scale = type === undefined ? 0 : named(dex.types)(type, `${path}.type`) << 24;
  return step(
    Op.Damage,
    readShare(percent, `${path}.percent`) | scale | (checkBoolean(spares, `${path}.spares`) ? SPARING : 0),
  );
}

/** What can befall one Pokémon. */
function effectGrammar(core: Gen9Core): Grammar {
  const { dex } = core;
  const ifTrue =
    (op: Op): Grammar[string] =>
    (value, path) =>
      all(checkBoolean(value, path) ? [step(op)] : []);
  return {
    damage: (value, path) => readDamage(core, value, path),
    heal: (value, path) => step(Op.Heal, readShare(value, path)),
    boosts: (value, path) => step(Op.Boost, readStages(value, path)),
    cure: ifTrue(Op.Cure),
    status: (value, path) =>
      step(Op.Inflict, readStatus(dex, value, path) || badInput(`${path} cannot be empty; use cure`)),
    volatile: (value, path) => step(Op.AddVolatile, readVolatile(core, value, path)),
    sideCondition: (value, path) => step(Op.AddSideCondition, 1 + among(SIDE_CONDITIONS.slice(1))(value, path)),
    newTypes(value, path) {
      const [first, second = 0] = checkList(
        [...new Set(readEach(value, path, named(dex.types)))],
        path,
        1,
        2,
      ) as number[];
      return step(Op.SetTypes, first | (second << 8));
    },
    wish: ifTrue(Op.Wish),
  };
}

/** One of a trigger's `effects`, which is tested and done for each Pokémon that it is `on`. */
function readEffect(scope: Scope, value: unknown, path: string): Part {
  const grammar = {
    ...conditionGrammar({ ...scope, self: true }),
    ...sayGrammar(scope.core),
    ...effectGrammar(scope.core),
  };
  const json = checkObject(value, path, ['on', ...Object.keys(grammar)]);
  const subjects: Record<string, Who> = {
    everyone: Who.Everyone,
    ...(scope.self && { self: Who.Self, foes: Who.Foes }),
    ...(scope.move && { user: Who.User, target: Who.Target }),
  };
  const who = subjects[checkOneOf(json.on, `${path}.on`, Object.keys(subjects))];
  return regardless(forEach(Op.ForEach, who, all(readParts(grammar, json, path))));
}

function changeGrammar({ dex }: Gen9Core, json: Json, path: string): Grammar {
  if (json.become !== undefined && json.cover !== undefined) badInput(`${path} has both become and cover`);
  if (json.turns !== undefined && !json.become && !json.cover)
    badInput(`${path}.turns needs a field to become or to cover it`);
  const turns = checkInteger(json.turns ?? 0, `${path}.turns`, 0, 254) << 8;
  return {
    become: (field, name) => step(Op.Become, field === '' ? 0 : named(dex.fields)(field, name) | turns),
    cover: (field, name) => step(Op.Cover, named(dex.fields)(field, name) | turns),
    turns: () => all([]),
  };
}

/** `selectors` are further keys, which come first. A field cannot change as it starts, or two could do so for ever. */
export function readTrigger(scope: Scope, value: unknown, path: string, selectors: Grammar = {}): Part {
  const { core } = scope;
  const grammar: Grammar = {
    ...selectors,
    ...conditionGrammar(scope),
    ...sayGrammar(core),
    count: (counts, name) => readCounters(core, Op.Count, counts, name),
    setCounters: (counts, name) => readCounters(core, Op.SetCounter, counts, name),
    ...(scope.self && effectGrammar(core)),
    effects: (effects, name) => all(readEach(effects, name, (effect, at) => readEffect(scope, effect, at))),
    weather: (weather, name) => step(Op.SetWeather, among(WEATHERS)(weather, name)),
    ...(scope.self && changeGrammar(core, checkObject(value, path), path)),
  };
  return regardless(all(readParts(grammar, checkObject(value, path, Object.keys(grammar)), path)));
}

/** A seed is used up by its holder, which then gets the effect. */
export function readSeed(core: Gen9Core, value: unknown, path: string): Part {
  const { item, ...effect } = checkObject(value, path);
  const holds = step(Op.HoldsItem, named(core.dex.items)(item, `${path}.item`));
  const scope = { core, move: false, self: true, acts: true };
  const grammar: Grammar = {
    ...sayGrammar(core),
    ...effectGrammar(core),
    effects: (effects, name) => all(readEach(effects, name, (one, at) => readEffect(scope, one, at))),
  };
  checkObject(value, path, ['item', ...Object.keys(grammar)]);
  return regardless(all([holds, step(Op.UseItem), ...readParts(grammar, effect, path)]));
}
