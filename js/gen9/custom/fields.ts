// Reads a field's definition. All but its callbacks becomes tables and programs that the module runs by itself.
import { Moment, Op, Who } from '../../../assembly/gen9/hooks/field-program.ts';
import { CauseKind, Field, Flag } from '../../../assembly/gen9/terms.ts';
import { CustomField } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkInteger, checkList, checkObject } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import { NameTable } from '../../teams/names.ts';
import { causeOf } from '../causes.ts';
import type { Gen9Core } from '../core.ts';
import * as as from '../position/codecs.ts';
import { writeFields, type Fields } from '../position/codecs.ts';
import { FIELDS, hasFlag, TERRAINS, WEATHERS } from '../snapshot.ts';
import {
  conditionGrammar,
  MOVE_TESTS,
  readCategory,
  readEach,
  readFlag,
  readParts,
  type Grammar,
  type Json,
} from './field-conditions.ts';
import { all, forEach, Program, regardless, step, type Part, type Selection } from './field-program.ts';
import { readSeed, readTrigger, sayGrammar } from './field-triggers.ts';
import { statusCodec } from './moves.ts';
import type { Entry } from './names.ts';
import { writer } from './tables.ts';
import { checkMultiplier, named, readText, readVolatile, type Reader } from './values.ts';

/** The module's modifiers are in 4096ths. */
const inParts = (multiplier: unknown, path: string): number => Math.round(4096 * checkMultiplier(multiplier, path));

function writeLike(core: Gen9Core, address: number, value: unknown, name: string): void {
  const kinds = [
    [CauseKind.Weather, WEATHERS],
    [CauseKind.Terrain, TERRAINS],
    [CauseKind.Field, FIELDS.slice(0, Field.MagicRoom + 1)],
  ] as const;
  const causes = kinds.flatMap(([kind, ids]) => ids.slice(1).map((_, index) => causeOf(kind, index + 1)));
  const names = new NameTable(
    'a weather, a terrain or a room',
    causes.map((cause) => core.dex.causeName(cause)),
  );
  core.view.setInt32(address, causes[at(name, () => names.numberOf(value))], true);
}

const SECRET_FIELDS: Fields = {
  status: [CustomField.secretStatus, statusCodec],
  boosts: [CustomField.secretBoosts, as.boosts],
  volatile: [
    CustomField.secretVolatile,
    writer((core, address, value, name) => {
      const volatile = readVolatile(core, value, name);
      core.u8[address] = volatile >> 8 ? badInput(`${name} cannot be a move`) : volatile;
    }),
  ],
};

const PLAIN_FIELDS: Fields = {
  like: [CustomField.like, writer(writeLike)],
  turns: [CustomField.turns, as.count(254)],
  covers: [CustomField.covers, as.yesOrNo],
  type: [CustomField.type, as.someType],
  naturePower: [
    CustomField.naturePower,
    writer((core, address, value, name) => {
      as.move.write(core, address, value, name);
      // Metronome never calls Nature Power back.
      if (
        hasFlag(core, core.wasm.moveData(core.u16(address)), Flag.CallsMove) &&
        core.moveName(core.u16(address)) !== 'Metronome'
      )
        badInput(`${name} cannot be a move that calls another, except Metronome`);
    }),
  ],
  secretPower: [
    0,
    writer((core, row, value, name) => {
      core.u8[row + CustomField.hasSecret] = 1;
      writeFields(core, row, SECRET_FIELDS, checkObject(value, name, Object.keys(SECRET_FIELDS)), `${name}.`);
    }),
  ],
};

/** These keys choose moves through the field's tables, so that only a flag needs a step. */
const SELECTORS: Grammar = {
  moves: () => all([]),
  exceptMoves: () => all([]),
  types: () => all([]),
  category: () => all([]),
  flags: MOVE_TESTS.flags,
};

function readSelection({ dex }: Gen9Core, json: Json, path: string): Selection {
  const list = (key: string, read: Reader): number[] | undefined =>
    json[key] === undefined ? undefined : readEach(json[key], `${path}.${key}`, read);
  return {
    moves: list('moves', named(dex.moves)),
    exceptMoves: list('exceptMoves', named(dex.moves)),
    types: list('types', named(dex.types)),
    categories: list('category', readCategory),
    flags: list('flags', readFlag),
  };
}

function changesByMoment({ dex }: Gen9Core): [Moment, Grammar][] {
  const setType =
    (op: Op): Grammar[string] =>
    (type, path) =>
      step(op, named(dex.types)(type, path));
  const accuracy: Grammar = {
    accuracy: (value, path) => step(Op.SetResult, value === true ? 0 : checkInteger(value, path, 1, 100)),
    accuracyMultiplier: (value, path) => step(Op.ScaleResult, inParts(value, path)),
  };
  const power: Grammar[string] = (value, path) =>
    step(Op.ChainResult, inParts(value, path) || badInput(`${path} cannot be 0; use fails`));
  return [
    [Moment.Form, { newType: setType(Op.SetType), secondType: setType(Op.AddType) }],
    [Moment.Accuracy, accuracy],
    [Moment.Power, { power }],
  ];
}

const testsTarget = (json: Json): boolean =>
  [json.if, json.unless].flat().some((situation) => (situation as Json | undefined)?.target !== undefined);

/** A rule's program for each moment at which it does anything. */
function readRule(core: Gen9Core, value: unknown, path: string): [Moment, Part][] {
  const tests = { ...SELECTORS, ...conditionGrammar({ core, move: true, self: false, acts: false }) };
  const changes = changesByMoment(core);
  const keys = [tests, ...changes.map(([, grammar]) => grammar)].flatMap(Object.keys);
  const json = checkObject(value, path, [...keys, 'fails', 'say']);
  const says = readParts(sayGrammar(core), json, path);
  const deeds = changes.map(([moment, grammar]): [Moment, Part[]] => [moment, readParts(grammar, json, path)]);
  const done = step(Op.SetResult, 1);
  if (checkBoolean(json.fails ?? false, `${path}.fails`))
    deeds.push([testsTarget(json) ? Moment.Shield : Moment.Cancel, [...says, done]]);
  else if (says.length) deeds.push([Moment.Announce, [...says, done]]);

  const holds = all(readParts(tests, json, path));
  const parts = deeds.flatMap(([moment, steps]): [Moment, Part][] =>
    steps.length ? [[moment, all([holds, ...steps])]] : [],
  );
  return parts.length ? parts : badInput(`${path} does nothing: it needs power, accuracy, a type, fails or say`);
}

/** The moves that bring each field. */
function readChangedBy({ dex }: Gen9Core, value: unknown, path: string): Map<number, number[]> {
  const changes = new Map<number, number[]>();
  for (const [move, name] of Object.entries(checkObject(value, path))) {
    const field = name === '' ? 0 : named(dex.fields)(name, path);
    changes.set(field, [...(changes.get(field) ?? []), named(dex.moves)(move, path)]);
  }
  return changes;
}

const RULE_KEYS = ['message', 'rules', 'afterMove', 'changedBy', 'atStart', 'atEntry', 'atEndOfTurn', 'seeds'];

/**
 * In the first release everyone listened for a field's `changedBy`, and drew for speed ties to do so. A field with no later
 * kind of rule still does, so that stored battles meet the same random numbers.
 */
export function listensForChanges(json: Record<string, unknown>): boolean {
  return RULE_KEYS.every((key) => (json[key] !== undefined) === (key === 'changedBy'));
}

export function defineField(core: Gen9Core, { id, json, path }: Entry, callbacks: readonly string[]): void {
  checkObject(json, path, [...Object.keys(PLAIN_FIELDS), ...RULE_KEYS, ...callbacks]);
  writeFields(core, core.wasm.customField(id), PLAIN_FIELDS, json, `${path}.`);
  const program = new Program(core, id, path);
  const each = <T>(key: string, read: (value: unknown, path: string) => T): T[] =>
    Array.from(checkList(json[key] ?? [], `${path}.${key}`), (value, index) => read(value, `${path}.${key}[${index}]`));
  const addRules = (key: string, read: (value: unknown, path: string) => [Moment, Part][]): unknown =>
    each(key, (value, name) => program.addRule(readSelection(core, checkObject(value, name), name), read(value, name)));

  addRules('rules', (value, name) => readRule(core, value, name));
  addRules('afterMove', (value, name) => [
    [Moment.AfterMove, readTrigger({ core, move: true, self: true, acts: true }, value, name, SELECTORS)],
  ]);
  for (const [field, moves] of readChangedBy(core, json.changedBy ?? {}, `${path}.changedBy`))
    program.addRule({ moves }, [[Moment.AfterMove, step(Op.Become, field)]]);

  const triggers = (key: string, self: boolean): Part[] =>
    each(key, (value, name) => readTrigger({ core, move: false, self, acts: true }, value, name));
  const seeds = each('seeds', (value, name) => readSeed(core, value, name));
  const message = json.message === undefined ? [] : [step(Op.Say, readText(core.dex, json.message, `${path}.message`))];
  const sown = seeds.length ? [regardless(forEach(Op.ForEach, Who.Everyone, all(seeds)))] : [];
  program.set(Moment.Start, all([...message, ...triggers('atStart', false), ...sown]));
  program.set(Moment.Entry, all([...seeds, ...triggers('atEntry', true)]));
  program.set(Moment.EndOfTurn, all(triggers('atEndOfTurn', true)));
}
