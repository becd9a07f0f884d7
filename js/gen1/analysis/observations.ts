// What a record says was seen, as checks on the bytes of the state.
import { Result } from '../../../assembly/battle/results.ts';
import { Choice, MAX_STAGE, MOVE_SLOTS, PP_MASK, Status } from '../../../assembly/gen1/constants.ts';
import { Battle, Pokemon, Side } from '../../../build/gen1.layout.ts';
import { PLAYERS, RESULTS } from '../../battle/types.ts';
import { checkInteger, checkList, checkObject, checkOneOf, refuse } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import type { Gen1Battle } from '../battle.ts';
import { memberAt, sideAt } from '../layout.ts';
import { STAGES, STATS, STATUS_BYTES } from '../names.ts';
import type { Script } from './script.ts';

/** After a step, the 16 bits at `offset`, masked, are from `least` to `most`. */
export interface Observation {
  step: number;
  offset: number;
  mask: number;
  least: number;
  most: number;
}

type Range = readonly [least: number, most: number];
type Observe = (offset: number, mask: number, range: Range) => void;

const BYTE = 0xff;
const WORD = 0xffff;
const STEP_FIELDS = ['choices', 'p1', 'p2', 'why', 'rn'];
const SIDE_FIELDS = ['active', 'hp', 'status', 'pp', 'stats', 'stages'];
const STATUS_RANGES = new Map<string, Range>([
  ...[...STATUS_BYTES].map(([text, byte]): [string, Range] => [text, [byte, byte]]),
  ['slp', [1, Status.Sleep]],
  ['tox', [Status.Poison, Status.Poison]],
]);
const RECORD_RESULTS = RESULTS.map((result) => result ?? 'unfinished');

/** A step's `rn` is not read: nobody can see it. */
export function readObservations(start: Gen1Battle, script: Script, record: Record<string, unknown>): Observation[] {
  const observations: Observation[] = [];
  const slots = PLAYERS.map((_, player) => start.state[sideAt(player) + Side.slot]);
  (record.steps as unknown[]).forEach((given, step) => {
    const observe: Observe = (offset, mask, [least, most]) => observations.push({ step, offset, mask, least, most });
    const result = step === script.length - 1 ? record.result : undefined;
    const stated = result == null ? -1 : RECORD_RESULTS.indexOf(checkOneOf(result, 'result', RECORD_RESULTS));
    at(`step ${step + 1}`, () => {
      const fields = checkObject(given, 'a step', STEP_FIELDS);
      const unstated: Range = fields.why === undefined ? [Result.None, Result.Tie] : [Result.Desync, Result.Freeze];
      // People write "unfinished" without looking, so it rules out only what the absence of a `why` does.
      observe(Battle.result, BYTE, stated > Result.None ? [stated, stated] : unstated);
      PLAYERS.forEach((name, player) => {
        slots[player] = slotAfter(script[step][player], slots[player]);
        if (fields[name] == null) return;
        const size = start.details[player].length;
        at(name, () =>
          readSide(checkObject(fields[name], 'a side', SIDE_FIELDS), player, slots[player], size, observe),
        );
      });
    });
  });
  return observations;
}

function slotAfter(choices: readonly number[], slot: number): number {
  const isSwitch = (choice: number): boolean => choice >= Choice.Switch && choice < Choice.Fight;
  if (choices.length > 1 && choices.some(isSwitch)) badInput('a switch cannot be one of several alternatives');
  return isSwitch(choices[0]) ? choices[0] - Choice.Switch : slot;
}

function readSide(seen: Record<string, unknown>, player: number, slot: number, size: number, observe: Observe): void {
  const side = sideAt(player);
  // A list covers the party, and a single value the Pokémon on the field.
  const eachMember = (name: string, use: (at: number, value: unknown) => void): void => {
    const values = Array.isArray(seen[name])
      ? checkList(seen[name], `${name}, as a list for the party,`, size, size)
      : undefined;
    if (!values && seen[name] != null) use(side, seen[name]);
    values?.forEach((value, member) => value == null || use(member === slot ? side : memberAt(player, member), value));
  };
  const eachNumber = (
    name: string,
    length: number,
    least: number,
    most: number,
    use: (index: number, value: number) => void,
  ): void =>
    checkList(seen[name] ?? [], name, 0, length).forEach(
      (value, index) => value == null || use(index, checkInteger(value, name, least, most)),
    );
  const exactly = (offset: number, mask: number, value: number): void =>
    observe(offset, mask, [value & mask, value & mask]);

  eachMember('hp', (at, hp) => observe(at + Pokemon.hp, WORD, rangeOf(hp)));
  eachMember('status', (at, status) => {
    const range = STATUS_RANGES.get(checkOneOf(status, 'status', [...STATUS_RANGES.keys()]))!;
    observe(at + Pokemon.status, BYTE & ~Status.Resting, range);
  });
  if (seen.active != null) exactly(side + Side.slot, BYTE, checkInteger(seen.active, 'active', 1, size) - 1);
  eachNumber('pp', MOVE_SLOTS, 0, PP_MASK, (move, pp) => exactly(side + Side.pp + move, PP_MASK, pp));
  eachNumber('stats', STATS.length, 0, WORD, (stat, value) => exactly(side + Side.atk + 2 * stat, WORD, value));
  eachNumber('stages', STAGES.length, -MAX_STAGE, MAX_STAGE, (stat, by) =>
    exactly(side + Side.atkStage + stat, BYTE, by),
  );
}

/** 250, [240, 260], { min: 240, max: 260 } or "240-260". */
function rangeOf(hp: unknown): Range {
  let ends = [hp, hp];
  if (Array.isArray(hp)) ends = checkList(hp, 'a range of HP', 2, 2);
  else if (typeof hp === 'string') {
    const [, min, max = min] = /^(\d+)(?: ?[-–] ?(\d+))?$/.exec(hp.trim()) ?? refuse('hp', 'a number or a range', hp);
    ends = [Number(min), Number(max)];
  } else if (typeof hp === 'object') {
    const { min = 0, max = WORD } = checkObject(hp, 'a range of HP', ['min', 'max']);
    ends = [min, max];
  }
  const least = checkInteger(ends[0], 'hp', 0, WORD);
  return [least, checkInteger(ends[1], 'the top of a range of HP', least, WORD)];
}
