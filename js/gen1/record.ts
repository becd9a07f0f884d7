// Records: a battle's inputs, with what both sides showed after each step.
import { Choice, Fight } from '../../assembly/gen1/constants.ts';
import { LIST_LENGTH } from '../../assembly/random/constants.ts';
import { Battle, Randomness, Side } from '../../build/gen1.layout.ts';
import { checkRecordFields } from '../battle/record-fields.ts';
import type { BattleResult, Choices } from '../battle/types.ts';
import { checkInteger, checkList, checkObject } from '../core/check.ts';
import { at, badInput } from '../core/errors.ts';
import type { TeamSource } from '../teams/read.ts';
import type { Gen1Battle } from './battle.ts';
import type { Gen1Core } from './core.ts';
import { read16, read32, sideAt, write16 } from './layout.ts';
import { narrateEvent } from './narration.ts';
import { SETTING_NAMES, withSettings, type Gen1Options, type Gen1Settings } from './options.ts';
import { readPosition } from './position/read.ts';
import type { Gen1Position } from './position/types.ts';
import { parseTeam, type Gen1Set } from './sets.ts';
import { startBattle } from './setup.ts';
import type { SideView } from './view.ts';

const RECORD_VERSION = 1;

export type RecordStep =
  | { choices: Choices; rn: number; p1: SideView; p2: SideView }
  /** The step that desyncs or freezes. */
  | { choices: Choices; why: string };

/** Settings are left out where they have their defaults, and so is `version` while it is 1. */
export interface Gen1Record extends Partial<Gen1Settings> {
  id?: unknown;
  /** The link list. Under the other models, its first eight bytes seed the generator. */
  seed: NonNullable<Gen1Options['seed']>;
  p1: Gen1Set[];
  p2: Gen1Set[];
  /** Where the battle starts, if not at its beginning. */
  position?: Gen1Position;
  steps: RecordStep[];
  result: BattleResult | 'unfinished';
}

/** The battle that a record starts with, and its choices. Nothing else of its steps is read. */
export function readRecord(
  core: Gen1Core,
  record: unknown,
  given: Gen1Options,
): { start: Gen1Battle; choices: Choices[] } {
  const json = checkObject(record, 'a record');
  const version = checkInteger(json.version ?? RECORD_VERSION, 'version', 1);
  if (version > RECORD_VERSION) badInput(`this record is in format ${version}, which needs a newer Cartwright`);
  checkRecordFields(json, { gen: 1, record: SETTING_NAMES });
  const seed = (given.seed ?? json.seed ?? badInput('a Gen 1 record needs a seed')) as Gen1Options['seed'];
  const options = { ...withSettings(given, json), seed };
  const team = (player: string): Gen1Set[] => parseTeam(core.wasm, json[player] as TeamSource, player);
  const start =
    json.position === undefined
      ? startBattle(core, [team('p1'), team('p2')], options)
      : at('position', () => readPosition(core, json.position, options));
  return { start, choices: readChoices(json.steps) };
}

export function readChoices(steps: unknown): Choices[] {
  return Array.from(checkList(steps, 'steps'), (step, index) =>
    at(
      `step ${index + 1}`,
      () => checkList(checkObject(step, 'a step').choices, 'choices', 2, 2) as unknown as Choices,
    ),
  );
}

/** Choices after a desync or a freeze are left out: whoever wrote them could not know. */
function play(battle: Gen1Battle, choices: readonly Choices[], step: (p1: string, p2: string) => void): void {
  for (let index = 0; index < choices.length && !isBroken(battle); index++) {
    admitDeadEnds(battle, choices[index]);
    at(`step ${index + 1}`, () => step(choices[index][0], choices[index][1]));
  }
}

/** A recorded player who walked into a move menu with nothing to pick never backed out, even with a switch to make. */
function admitDeadEnds({ state }: Gen1Battle, choices: Choices): void {
  for (let player = 0; player < choices.length; player++) {
    const field = sideAt(player) + Side.choices;
    const offered = read16(state, field);
    const isStuck = choices[player] === 'fight' && (offered & Fight.DeadEnd) === Fight.DeadEnd;
    if (isStuck) write16(state, field, offered | (1 << Choice.Fight));
  }
}

function isBroken({ result }: Gen1Battle): boolean {
  return result === 'desync' || result === 'freeze';
}

export function writeRecord(start: Gen1Battle, choices: readonly Choices[], position?: Gen1Position): Gen1Record {
  const battle = start.clone();
  const steps: RecordStep[] = [];
  play(battle, choices, (p1, p2) => {
    battle.step(p1, p2);
    if (isBroken(battle)) return void steps.push({ choices: [p1, p2], why: battle.cause! });
    const rn = read32(battle.state, Battle.draws);
    steps.push({ choices: [p1, p2], rn, p1: battle.side('p1'), p2: battle.side('p2') });
  });
  const settings = Object.entries(start.settings).filter(([, value]) => value && value !== 'cartridge');
  return {
    seed: seedOf(start),
    ...Object.fromEntries(settings),
    p1: start.team('p1'),
    p2: start.team('p2'),
    ...(position && { position }),
    steps,
    result: battle.result ?? 'unfinished',
  };
}

/** The game sends ten bytes and never reads the last. */
function seedOf({ state }: Gen1Battle): number[] {
  return [...state.subarray(Battle.key, Battle.key + LIST_LENGTH), 0];
}

/** The record has a position unless `start` is at the beginning that its teams would give. */
export function recordFrom(start: Gen1Battle, choices: readonly Choices[]): Gen1Record {
  const { core, details, settings } = start;
  const state = start.state.slice();
  const seed = seedOf(start);
  const isFresh = startBattle(core, details, { ...settings, seed }).state.every(
    (byte, index) => index < Randomness.SIZE || byte === state[index],
  );
  if (isFresh && start.rn === 0) return writeRecord(start, choices);
  // A battle that does not know its place in the stream still counts from where its position was read.
  const rn = read32(start.state, Battle.draws);
  const read = readPosition(core, { ...start.position(), ...(rn > 0 && { rn }) }, { seed });
  return writeRecord(read, choices, read.position());
}

export function narrate(start: Gen1Battle, choices: readonly Choices[]): string[] {
  const battle = start.clone();
  const { events } = battle.opening();
  play(battle, choices, (p1, p2) => events.push(...battle.trace(p1, p2).events));
  if (events.at(-1)?.type === 'turn') events.pop();
  return [...events.map(narrateEvent), ...(battle.result ? [] : ['The record ends here.'])];
}
