// Cuts a battle down to the few turns, Pokémon, moves and rolls that still show a difference.
import { isDeepStrictEqual } from 'node:util';
import type { BattleRecord, FullSet, Inputs, Rolls, ShortRolls, ShortSet } from '../showdown/record.ts';
import { dependsOnTies } from '../showdown/recorder.ts';
import { fullRolls, ROLL_KINDS } from '../showdown/rolls.ts';
import { fullSet } from '../showdown/teams.ts';
import { planOf, playPlan, type Plan } from './plan.ts';

/** The step at which a record shows what is being looked for, if it does. */
export type Symptom = (record: BattleRecord) => number | undefined;
type Edit = (plan: Plan) => void;

const CALM = fullRolls();
const downFrom = (length: number): number[] => Array.from({ length }, (_, i) => length - 1 - i);

/** Starts the battle at a later turn, with whoever was on the field then as leads. */
function startAt(plan: Plan, turn: number): void {
  const leads = Object.keys(plan.turns[turn].intents);
  const rank = ({ key }: { key: string }): number => (leads.includes(key) ? leads.indexOf(key) : leads.length);
  for (const team of plan.teams) team.sort((a, b) => rank(a) - rank(b));
  plan.turns.splice(0, turn);
}

function* editsOfShape({ turns, teams, format }: Plan): Generator<Edit> {
  for (const turn of downFrom(turns.length)) if (turn) yield (plan) => startAt(plan, turn);
  for (const turn of downFrom(turns.length)) yield (plan) => plan.turns.splice(turn, 1);
  for (const [side, team] of teams.entries()) {
    if (team.length === (format === 'doubles' ? 2 : 1)) continue;
    for (const member of downFrom(team.length)) yield (plan) => plan.teams[side].splice(member, 1);
  }
}

function* editsOfDetail({ turns, teams }: Plan): Generator<Edit> {
  for (const [side, team] of teams.entries()) {
    for (const [member, { species, moves }] of team.entries()) {
      const plain = fullSet({ species, moves, ability: 'Run Away' });
      const change =
        (fields: Partial<FullSet>): Edit =>
        (plan) =>
          Object.assign(plan.teams[side][member], fields);
      yield change({ item: '' });
      yield change({ ability: plain.ability });
      yield change({ evs: plain.evs, ivs: plain.ivs, nature: plain.nature });
      yield change({ teraType: plain.teraType });
      for (const move of moves) {
        yield (plan) => {
          const set = plan.teams[side][member];
          set.moves = [...new Set([...set.moves.filter((other) => other !== move), 'Splash'])];
        };
      }
    }
  }
  yield (plan) => (plan.rolls = CALM);
  for (const [turn, { intents }] of turns.entries()) {
    for (const key in intents) if (intents[key].gimmick) yield (plan) => delete plan.turns[turn].intents[key].gimmick;
    for (const kind of ROLL_KINDS) {
      yield (plan) => (plan.turns[turn].rolls = { ...plan.turns[turn].rolls, [kind]: CALM[kind] });
    }
  }
}

/** The smallest battle found that still has the symptom, and does not hang on a speed tie. */
export function shrink(record: BattleRecord, symptom: Symptom): BattleRecord {
  const cut = (battle: BattleRecord, step: number): BattleRecord =>
    step < battle.steps.length ? { ...battle, steps: battle.steps.slice(0, step), result: null } : battle;
  let smallest = cut(record, symptom(record)!);
  let plan = planOf(smallest);

  const attempt = (edit: Edit): boolean => {
    const edited = structuredClone(plan);
    edit(edited);
    if (isDeepStrictEqual(edited, plan)) return false;
    let played: BattleRecord;
    try {
      played = playPlan(edited);
    } catch {
      return false;
    }
    const step = symptom(played);
    if (step === undefined || dependsOnTies(cut(played, step))) return false;
    [smallest, plan] = [cut(played, step), edited];
    return true;
  };

  // An edit of shape renumbers turns and members, so the list is made afresh after each one that works.
  const shrinkShape = (): void => {
    while ([...editsOfShape(plan)].some(attempt));
  };
  shrinkShape();
  for (const edit of editsOfDetail(plan)) attempt(edit);
  shrinkShape();
  return smallest;
}

const changedFields = <Fields extends object>(value: Fields, usual: Fields): Partial<Fields> =>
  Object.fromEntries(
    Object.entries(value).filter(([key, field]) => !isDeepStrictEqual(field, usual[key as keyof Fields])),
  ) as Partial<Fields>;

/** A record's inputs without what replaying fills in by itself: the form in which regressions are kept. */
export function inputsOf({ id, about, game, format, p1, p2, start, steps }: BattleRecord): Inputs {
  const shortSet = (set: FullSet): ShortSet => {
    const { species, moves, ability, gender } = set;
    return { species, ability, gender, moves, ...changedFields(set, fullSet({ species, moves, ability, gender })) };
  };
  const shortRolls = (rolls: Rolls): ShortRolls => changedFields(rolls, CALM);
  return {
    id,
    about,
    game,
    format,
    p1: p1.map(shortSet),
    p2: p2.map(shortSet),
    start: { rolls: shortRolls(start.rolls) },
    steps: steps.map(({ choices, rolls }) => ({ choices, rolls: shortRolls(rolls) })),
  };
}
