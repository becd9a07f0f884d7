// Plays records. A record's luck is its keyed rolls, or else a `seed` or the `generator` state that a seed leads to.
import { Request } from '../../assembly/gen9/terms.ts';
import { Battle as BattleAt } from '../../build/gen9.layout.ts';
import { checkNeeds, type Needs } from '../battle/needs.ts';
import { checkRecordFields, type RecordFields } from '../battle/record-fields.ts';
import { PLAYERS, type BattleResult, type Choices } from '../battle/types.ts';
import { checkBoolean, checkInteger, checkList, checkObject, refuse } from '../core/check.ts';
import { at, badInput } from '../core/errors.ts';
import { seedNumber, type Seed } from '../core/seed.ts';
import type { TeamSource } from '../teams/read.ts';
import type { Gen9Battle } from './battle.ts';
import type { Gen9Core } from './core.ts';
import type { Details } from './details.ts';
import type { TargetFlag } from './log/event-types.ts';
import { narrate } from './log/narration.ts';
import { Trace } from './log/trace.ts';
import { readPosition } from './position/read.ts';
import type { Position } from './position/types.ts';
import { readRolls, type Rolls } from './rolls.ts';
import { parseTeam, type PokemonSet } from './sets.ts';
import { readSettings, SETTING_NAMES, unusualSettings, type BattleOptions, type Settings } from './settings.ts';
import { describeBattle, prepareState } from './setup.ts';
import type { Snapshot } from './snapshot.ts';
import { adoptState } from './start.ts';

export interface RecordedStart {
  rolls?: Rolls;
  /** The generator's state after the start, if that is not the one that it leaves. */
  generator?: string;
  state: Snapshot;
  log?: string[];
  flags?: TargetFlag[];
}

export interface RecordedStep extends Omit<RecordedStart, 'generator'> {
  choices: Choices;
}

export interface Gen9Record extends Partial<Settings> {
  version?: number;
  id?: string;
  needs?: Needs;
  p1: readonly PokemonSet[];
  p2: readonly PokemonSet[];
  /** Where the battle starts, if not from the teams. */
  position?: Position;
  seed?: Seed;
  /** 16 hexadecimal digits. */
  generator?: string;
  start: RecordedStart;
  steps: RecordedStep[];
  result: BattleResult | null;
}

export interface ReplayOptions extends BattleOptions {
  /** Adds each step's protocol lines, as `log`. */
  log?: boolean;
  /** Adds each step's hit flags, as `flags`. */
  flags?: boolean;
}

type Fields = Record<string, unknown>;
type Watcher = (battle: Gen9Battle, trace: Trace, input: { choices?: Choices; rolls?: Rolls }) => void;

const RECORD_VERSION = 1;
const REPLAY_OPTIONS = [...SETTING_NAMES, 'seed', 'log', 'flags'];
const FIELDS: RecordFields = {
  gen: 9,
  record: [...SETTING_NAMES, 'generator', 'start', 'needs'],
  start: ['rolls', 'generator'],
  step: ['rolls'],
};

export function replay(core: Gen9Core, input: unknown, options: ReplayOptions): Gen9Record {
  const record = checkObject(input, 'a record');
  checkObject(options, 'options', REPLAY_OPTIONS);
  const { log = false, flags = false } = options;
  checkBoolean(log, 'log');
  checkBoolean(flags, 'flags');
  const steps: object[] = [];
  const battle = play(core, record, options, (now, trace, inputs) => {
    const state = now.snapshot();
    steps.push({ ...inputs, state, ...(log && { log: trace.lines }), ...(flags && { flags: trace.flags }) });
  });
  const { generator } = (record.start ?? {}) as Fields;
  const start = { ...(generator !== undefined && { generator }), ...steps.shift() };
  const [p1, p2] = battle.dealt.teams;
  const filled: Fields = { ...record, p1, p2, start, steps, result: battle.result };
  for (const name of SETTING_NAMES) if (name in record) filled[name] = battle.settings[name];
  if (options.seed !== undefined) filled.seed = options.seed;
  return filled as unknown as Gen9Record;
}

export function narrateRecord(core: Gen9Core, record: unknown, options: BattleOptions): string[] {
  checkObject(options, 'options', REPLAY_OPTIONS);
  const traces: Trace[] = [];
  play(core, checkObject(record, 'a record'), options, (_, trace) => traces.push(trace));
  return narrate(traces.flatMap(({ events }) => events));
}

export function recordOf(start: Gen9Battle, choices: readonly Choices[]): Gen9Record {
  const { core } = start;
  const { settings, teams } = start.dealt;
  const [current, opening] = [BattleAt.seed, BattleAt.openingSeed].map((field) =>
    core.view
      .getBigUint64(core.battle + field, true)
      .toString(16)
      .padStart(16, '0'),
  );
  const fromTeams = !core.u8[core.battle + BattleAt.underWay];
  const luck = core.wasm.openingWasLucky()
    ? { generator: opening, start: { generator: current } }
    : { generator: current };
  const record = {
    version: RECORD_VERSION,
    ...(core.definitions && { needs: { content: core.definitions } }),
    ...unusualSettings(settings),
    p1: teams[0],
    p2: teams[1],
    ...(!fromTeams && { position: start.position() }),
    ...luck,
    steps: choices.map((pair) => ({ choices: pair })),
  };
  return replay(core, record, {});
}

function play(core: Gen9Core, record: Fields, options: BattleOptions, watch: Watcher): Gen9Battle {
  checkInteger(record.version ?? RECORD_VERSION, 'version', 1, RECORD_VERSION);
  checkRecordFields(record, FIELDS);
  checkNeeds(record, core.definitions);
  const steps = checkList(record.steps, 'steps');
  const start = checkObject(record.start ?? {}, 'start');
  const seed = options.seed ?? record.seed;
  const keyed = seed === undefined && record.generator === undefined;
  if ((record.seed ?? record.generator) !== undefined && [start, ...steps].some((step) => (step as Fields)?.rolls)) {
    badInput('a record has either rolls, or a seed or generator, but not both');
  }
  let rolls = keyed ? at('start', () => readRolls(start.rolls)) : undefined;

  const details = prepareRecord(core, record, options);
  core.wasm.seedBattle(seedNumber(seed ?? 0), 0);
  if (seed === undefined) setGenerator(core, record.generator);
  const underWay = core.u8[core.battle + BattleAt.underWay];
  const opening = core.rolling(rolls, () => core.recording(underWay ? core.wasm.introduce : core.wasm.open));
  if (seed === undefined) setGenerator(core, start.generator);
  const battle = adoptState(core, details);
  watch(battle, new Trace(battle.result, opening, core.dex, battle.dealt, true), rolls ? { rolls } : {});

  for (const [index, step] of steps.entries()) {
    at(`step ${index + 1}`, () => {
      const given = checkObject(step, 'a step');
      const choices = [...checkList(given.choices, 'choices', 2, 2)] as [string, string];
      // The steps of one turn share its rolls.
      battle.enter();
      const sameTurn = core.u8[core.battle + BattleAt.request] === Request.Switch;
      if (keyed && (given.rolls || !sameTurn)) rolls = readRolls(given.rolls);
      watch(battle, battle.trace(...choices, { rolls }), rolls ? { choices, rolls } : { choices });
    });
  }
  return battle;
}

/** Builds the record's first position in the state. From teams, nobody has entered yet. */
function prepareRecord(core: Gen9Core, record: Fields, options: BattleOptions): Details {
  if (record.position !== undefined) return at('position', () => readPosition(core, record.position, options));
  const [p1, p2] = PLAYERS.map((player) => parseTeam(core.dex, record[player] as TeamSource, player));
  const details = describeBattle(core, readSettings(options, record), [p1, p2]);
  prepareState(core, details);
  return details;
}

function setGenerator(core: Gen9Core, state: unknown): void {
  if (state === undefined) return;
  if (typeof state !== 'string' || !/^[\da-f]{16}$/i.test(state)) refuse('generator', '16 hexadecimal digits', state);
  core.view.setBigUint64(core.battle + BattleAt.seed, BigInt(`0x${state}`), true);
}
