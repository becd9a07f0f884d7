// Finds and describes the first place where our engine leaves a record made by Pokémon Showdown.
import { isDeepStrictEqual } from 'node:util';
import { createGen9 } from '../../../js/gen9/index.ts';
import type { BattleRecord, FullSet, State } from '../showdown/record.ts';

const gen9 = await createGen9();

export interface Difference {
  /** 0 is the start of the battle. */
  step: number;
  /** One line for each field that differs. */
  fields: string[];
}

const firstSteps = (record: BattleRecord, count: number): BattleRecord => ({
  ...record,
  steps: record.steps.slice(0, count),
});

/** Plays as much of a record as our engine accepts. */
function playOurs(record: BattleRecord, log: boolean): { ours?: BattleRecord; refusal?: string } {
  let refusal: string | undefined;
  for (let count = record.steps.length; count >= 0; count--) {
    try {
      const ours = gen9.replay(firstSteps(record, count) as never, { rules: 'showdown', log });
      return { ours: ours as unknown as BattleRecord, refusal };
    } catch (error) {
      refusal = (error as Error).message;
      count = Math.min(count, Number(/step (\d+)/.exec(refusal)?.[1] ?? count));
    }
  }
  return { refusal };
}

function differingFields(theirs: unknown, ours: unknown, path: string): string[] {
  if (isDeepStrictEqual(theirs, ours)) return [];
  if (path && !/^(p\d|p\d\.team|p\d\.team\.\d)$/.test(path)) {
    return [`${path}: Showdown ${JSON.stringify(theirs)}, ours ${JSON.stringify(ours)}`];
  }
  const [left, right] = [theirs, ours].map((value) => ({ ...(value as Record<string, unknown>) }));
  const keys = left.hp === 0 || right.hp === 0 ? ['hp'] : Object.keys({ ...left, ...right });
  return keys.flatMap((key) => differingFields(left[key], right[key], path ? `${path}.${key}` : key));
}

function compareStates(record: BattleRecord, theirs: State, ours: State): string[] {
  return differingFields(theirs, ours, '').map((line) =>
    line.replace(/^(p1|p2)\.team\.(\d)\./, (_, side: 'p1' | 'p2', i) => `${side} ${record[side][i].species} `),
  );
}

export function firstDifference(record: BattleRecord): Difference | undefined {
  const { ours, refusal } = playOurs(record, false);
  const played = ours ? [ours.start, ...ours.steps] : [];
  for (const [step, { state }] of [record.start, ...record.steps].entries()) {
    const fields = played[step] ? compareStates(record, state, played[step].state) : [`refused: ${refusal}`];
    if (fields.length) return { step, fields };
  }
  if (ours!.result === record.result) return undefined;
  return { step: record.steps.length, fields: [`result: Showdown ${record.result}, ours ${ours!.result}`] };
}

function describeSets(record: BattleRecord, steps: number[]): string[] {
  const states = steps.map((step) => (step > 0 ? record.steps[step - 1] : record.start).state);
  return (['p1', 'p2'] as const).flatMap((side) =>
    record[side].flatMap(({ species, ability, item, moves }: FullSet, i) =>
      states.some((state) => state[side].team[i].pos !== undefined)
        ? [`${side} ${species} [${ability}] @${item} ${moves.join('/')}`]
        : [],
    ),
  );
}

/** Both logs of one step: shared lines once, Showdown's own marked `S` and ours `C`. */
function interleave(theirs: string[], ours: string[]): string[] {
  const lines: string[] = [];
  let next = 0;
  for (const line of theirs) {
    const match = ours.indexOf(line, next);
    if (match >= 0) lines.push(...ours.slice(next, match).map((own) => `C ${own}`));
    lines.push(`${match >= 0 ? ' ' : 'S'} ${line}`);
    if (match >= 0) next = match + 1;
  }
  return [...lines, ...ours.slice(next).map((own) => `C ${own}`)];
}

/** The difference, who was on the field, and the logs of that step and of `context` steps before it. */
export function describeDifference(record: BattleRecord, { step, fields }: Difference, context = 0): string {
  const { ours } = playOurs(firstSteps(record, step), true);
  const logOf = (battle: BattleRecord | undefined, at: number): string[] =>
    (at ? battle?.steps[at - 1] : battle?.start)?.log ?? [];
  const shown = Array.from({ length: Math.min(context, step) + 1 }, (_, i) => step - i).reverse();
  return [
    `${record.id}, step ${step}: ${fields.join('; ')}`,
    ...describeSets(record, [shown[0] - 1, ...shown]),
    ...shown.flatMap((at) => [
      at ? `> ${record.steps[at - 1].choices.join(' / ')}` : '> start',
      ...interleave(logOf(record, at), logOf(ours, at)),
    ]),
  ].join('\n');
}

/** Our engine's protocol lines for a whole record. */
export function ourLog(record: BattleRecord): string[] {
  const { start, steps } = playOurs(record, true).ours!;
  return [start, ...steps].flatMap(({ log }) => log!);
}
