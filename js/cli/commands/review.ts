import { setImmediate as breathe } from 'node:timers/promises';
import { Option, type Command } from 'commander';
import { sideOf } from '../../battle/types.ts';
import { chance, percent, table } from '../../core/format.ts';
import { seedNumber } from '../../core/seed.ts';
import { openReview, type Review, type TurnReview } from '../../showdown/log/review.ts';
import { cleanNickname } from '../../teams/names.ts';
import { readText } from '../input.ts';
import { about, addLogOptions, readLogOptions, type LogFlags } from '../log-options.ts';
import { integer } from '../options.ts';
import { print, printJson } from '../output.ts';

const USUAL_MS = 150;
const MOST_MS = 3_600_000;
const MOST_COSTLY = 5;
/** Less than this is within the noise of a short search. */
const LEAST_COST = 0.02;

interface Flags extends LogFlags {
  ms?: number;
  iterations?: number;
  seed?: string;
  json?: true;
}

export function define(command: Command): void {
  command
    .argument('<file>', "a replay as .log, .json or .html, a server's log or a player's stream; - is standard input")
    .option('--player <player>', 'review only p1, p2 or the player of this name (default: both)');
  addLogOptions(command)
    .option('--format <id>', "a format's id, in place of the one that the log names")
    .option('--ms <count>', `how long to search each decision (default: ${USUAL_MS})`, integer(1, MOST_MS))
    .addOption(
      new Option('--iterations <count>', 'how much to search each, in place of --ms: the same on any machine')
        .argParser(integer(1, 10_000_000))
        .conflicts('ms'),
    )
    .option('--seed <seed>', 'a whole number or any text (default: random)')
    .option('--json', 'print JSON')
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const [text, options] = [await readText(path), await readLogOptions(flags)];
  const seed = seedNumber(flags.seed);
  const budget = flags.iterations === undefined ? { ms: flags.ms ?? USUAL_MS } : { iterations: flags.iterations };
  const review = await about(path, () => openReview(text, options));
  const turns: TurnReview[] = [];
  for (let turn = 1; turn <= review.turns; turn++) {
    if (process.stderr.isTTY) process.stderr.write(`\rTurn ${turn} of ${review.turns}`);
    turns.push(await about(path, () => review.turn(turn, { ...budget, seed: `${seed}/${turn}` })));
    await breathe();
  }
  if (process.stderr.isTTY) process.stderr.write('\r\u001b[K');
  const { format, names, players } = review;
  const views = await about(path, () => players.map((player) => review.view(player, review.turns)));
  const assumed = [...new Set(views.flatMap((view) => view.assumed))];
  if (flags.json) return printJson({ format, names, turns, seed, assumed });
  const notes = [
    ...assumed,
    `Each choice is judged by what its player could see. The format is ${format}, and the seed ${seed}.`,
  ];
  await print([turnTable(review, turns), costliest(turns), `Assumed:\n  ${notes.join('\n  ')}`].join('\n\n'));
}

function turnTable({ names, players }: Review, turns: readonly TurnReview[]): string {
  const [first] = players;
  const rows = turns.map(({ turn, value, decisions }) => [
    String(turn),
    chance(first === 'p1' ? value : 1 - value, 0),
    ...decisions.map(({ made, cost }) => `${made?.words ?? '-'}${cost >= LEAST_COST ? ` (-${percent(cost, 0)})` : ''}`),
  ]);
  const heads = players.map((player) => `${player} (${cleanNickname(names[sideOf(player)])})`);
  return table([['Turn', `${first} wins`, ...heads], ...rows], 'rrll');
}

function costliest(turns: readonly TurnReview[]): string {
  const rows = turns
    .flatMap(({ turn, decisions }) => decisions.map((decision) => ({ turn, ...decision })))
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_COSTLY)
    .map(({ turn, player, cost, made, choices }) => [
      String(turn),
      player,
      percent(cost, 0),
      made!.words,
      choices[0].words,
    ]);
  if (!rows.length) return `No choice cost as much as ${percent(LEAST_COST, 0)}.`;
  return `The choices that cost most:\n${table([['Turn', 'By', 'Cost', 'Chose', 'Better'], ...rows], 'rlrll').replace(/^/gm, '  ')}`;
}
