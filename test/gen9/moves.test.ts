import { readdirSync, readFileSync } from 'node:fs';
import { toID, type Move } from '@pkmn/sim';
import { expect, test } from 'vitest';
import { MOVE_NAMES } from '../../js/gen9/data/names.generated.ts';
import { expectAgreement } from './differential/expect.ts';
import { ATTACK_RULES } from './moves/attacks.ts';
import { FIELD_RULES } from './moves/field.ts';
import { OLDER_MOVE_RULES } from './moves/older.ts';
import { POWER_RULES } from './moves/power.ts';
import { engineWithPlainMoves, observe, stageRule, withPlainMove } from './moves/rule.ts';
import { SHARED_RULES } from './moves/shared.ts';
import { STATUS_MOVE_RULES } from './moves/status-moves.ts';
import { dex } from './showdown/teams.ts';

const rules = [
  ...POWER_RULES,
  ...ATTACK_RULES,
  ...STATUS_MOVE_RULES,
  ...FIELD_RULES,
  ...SHARED_RULES,
  ...OLDER_MOVE_RULES,
].flatMap(([moves, ...rest]) => moves.split(', ').map((move) => [move, ...rest] as const));
const gen9 = await engineWithPlainMoves(rules.map(([move, , , upshot]) => [move, upshot]));

/** `{}` is to mean none, and not any. */
const isEmpty = (value: object) => Object.keys(value).length === 0;
const exact = (key: string, value: unknown) =>
  key && value?.constructor === Object && isEmpty(value) ? expect.toSatisfy(isEmpty) : value;
const strictly = (wanted: object) => JSON.parse(JSON.stringify(wanted), exact);

/** The fields of Showdown's data that give a move a rule with no code. */
// prettier-ignore
const RULE_FIELDS = [
  'volatileStatus', 'weather', 'overrideOffensiveStat', 'overrideOffensivePokemon', 'overrideDefensiveStat',
  'ignoreDefensive', 'ignoreAbility', 'breaksProtect', 'smartTarget', 'tracksTarget', 'ohko', 'selfdestruct',
  'forceSwitch', 'selfSwitch', 'willCrit', 'multiaccuracy', 'thawsTarget', 'hasCrashDamage', 'damage', 'selfBoost',
];
const hasCode = (value: unknown): boolean =>
  typeof value === 'function' || (value instanceof Object && Object.values(value).some(hasCode));
const hasOwnRule = (move: Move): boolean =>
  hasCode(move) ||
  RULE_FIELDS.some((field) => move[field]) ||
  Boolean(move.self?.volatileStatus || move.flags.cantusetwice || move.flags.defrost);

test('every move that the engine names, or that has a rule of its own on Showdown, has a rule here', () => {
  const root = new URL('../../assembly/gen9/', import.meta.url);
  const sources = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const code = sources.map((file) => readFileSync(new URL(file, root), 'utf8')).join('');
  const named = new Set([...code.matchAll(/\bMove\.(\w+)/g)].map(([, name]) => toID(name)));
  const untested = MOVE_NAMES.slice(1)
    .map((name) => dex.moves.get(name))
    .filter((move) => (named.has(move.id) || hasOwnRule(move)) && !rules.some(([name]) => name === move.name));
  expect(untested.map(({ name }) => name)).toEqual([]);
});

test.each(rules)('%s %s', (move, _rule, battle, { strikes, ...upshot }) => {
  const record = stageRule(move, battle);
  const seen = observe(gen9, record);
  expect(seen).toMatchObject(strictly(upshot));
  if (strikes) {
    expect(seen.foe.hp, 'a knockout would hide the power').toBeGreaterThan(0);
    expect(seen.blows.at(-1)).toBeGreaterThan(0);
    expect(seen.blows.at(-1)).toBe(observe(gen9, withPlainMove(record, move, strikes)).blows.at(-1));
  }
  expectAgreement(record);
});
