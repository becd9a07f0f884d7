import type { Command } from 'commander';
import { PLAYERS, type Player } from '../../battle/types.ts';
import { chance, grouped, table } from '../../core/format.ts';
import { createGen1, type Outcome, type Prediction, type Recovery } from '../../gen1/index.ts';
import { print, printJson } from '../output.ts';
import { mapRecords, type Fields } from '../records.ts';

interface Flags {
  predict?: true;
  json?: true;
}

const LISTS_IN_JSON = 100;
const LISTS_FOR_PEOPLE = 10;

export function define(command: Command): void {
  command
    .argument('<records>', 'one record a line, holding what was seen; - is standard input')
    .option('--predict', 'also give the next turn for each pair of choices')
    .option('--json', 'print one JSON line for each record')
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const gen1 = await createGen1();
  const answer = (record: Fields): string => {
    const recovery = gen1.recoverLists(record);
    const predictions = flags.predict && (recovery.candidates ? recovery.predictAll() : []);
    if (!flags.json) return describe(record.id, recovery, predictions);
    const { candidates, ruledOutAt, remaining } = recovery;
    const lists = firstLists(recovery, LISTS_IN_JSON);
    return JSON.stringify({ id: record.id ?? null, candidates, lists, ruledOutAt, remaining, predictions });
  };
  for await (const line of mapRecords(path, answer)) {
    if ('value' in line) await print(line.value);
    else if (flags.json) await printJson(line.refusal);
  }
}

function firstLists(recovery: Recovery, most: number): number[][] {
  return Array.from({ length: Math.min(most, recovery.candidates) }, (_, index) => recovery.list(index));
}

function describe(id: unknown, recovery: Recovery, predictions?: Prediction[]): string {
  const { candidates, ruledOutAt, remaining, weights } = recovery;
  const name = id === undefined ? '' : `${JSON.stringify(id).replace(/^"|"$/g, '')}: `;
  if (ruledOutAt) {
    const before = ruledOutAt > 1 ? `, of the ${grouped(remaining[ruledOutAt - 2])} that fitted until then` : '';
    return `${name}no list fits; step ${ruledOutAt} ruled out the last one${before}`;
  }
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const rows = firstLists(recovery, LISTS_FOR_PEOPLE).map((list, index) => [
    '',
    ...list.map((number) => String(number).padStart(3)),
    candidates > 1 ? chance(weights[index] / total) : '',
  ]);
  const since = remaining.indexOf(1) + 1;
  return [
    name + (since ? `one list fits, and has since step ${since}` : `${grouped(candidates)} lists fit`),
    table(rows),
    ...(candidates > rows.length ? [`  and ${grouped(candidates - rows.length)} more`] : []),
    ...(predictions ? [describePredictions(predictions)] : []),
  ].join('\n');
}

function describePredictions(predictions: readonly Prediction[]): string {
  if (!predictions.length) return '  The battle is over.';
  const rows = predictions.map(({ choices, outcomes }) => [
    '',
    ...choices,
    ...PLAYERS.map((player) => describeActive(outcomes, player)),
    sharesOf(outcomes, ({ result }) => (result === 'p1' || result === 'p2' ? `${result} wins` : result)),
  ]);
  return table([['', 'p1 chooses', 'p2 chooses', 'p1 then has', 'p2 then has'], ...rows], 'llllll');
}

function describeActive(outcomes: readonly Outcome[], player: Player): string {
  const played = outcomes.filter((outcome) => outcome[player] && !outcome.illegal);
  if (!played.length) return '-';
  const hps = played.map((outcome) => outcome[player]!.hp).sort((a, b) => a - b);
  const statuses = sharesOf(played, (outcome) => outcome[player]!.status);
  return `${[...new Set([hps[0], hps.at(-1)])].join('-')} HP${statuses && `, ${statuses}`}`;
}

/** Each description with its chance, or alone if it is certain. */
function sharesOf(outcomes: readonly Outcome[], describe: (outcome: Outcome) => string | null): string {
  const shares = new Map<string, number>();
  for (const outcome of outcomes) {
    const text = describe(outcome);
    if (text) shares.set(text, (shares.get(text) ?? 0) + outcome.p);
  }
  return [...shares].map(([text, p]) => (p > 1 - 1e-12 ? text : `${text} ${chance(p, 1)}`)).join(', ');
}
