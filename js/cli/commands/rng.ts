import type { Command } from 'commander';
import { badInput, quote } from '../../core/errors.ts';
import { grouped, percent, table } from '../../core/format.ts';
import { createRandom, DIVIDER_STATES, STREAM_PERIOD, type Random } from '../../random/index.ts';
import { integer } from '../options.ts';
import { print, printJson } from '../output.ts';

interface Flags {
  list?: string;
  divider?: number;
  add?: number;
  skip?: number;
  count?: number;
  number?: number;
  below?: number;
  json?: true;
}

const PER_LINE = 9;
const DEFAULT_COUNT = 2 * PER_LINE;

export function define(command: Command): void {
  command
    .option('--list <numbers>', 'print the stream of these nine or ten numbers')
    .option('--divider <clocks>', 'or of the list that this 16-bit divider makes', integer(0, 0xffff))
    .option('--add <byte>', 'with this hRandomAdd (default: 0)', integer(0, 255))
    .option('--skip <count>', 'start this far into the stream', integer(0))
    .option('--count <count>', `how many numbers to print (default: ${DEFAULT_COUNT})`, integer(1, STREAM_PERIOD))
    .option('--number <n>', 'or count the values of the nth number over all divider states', integer(1))
    .option('--below <byte>', 'and give its chance of being below this', integer(0, 256))
    .option('--json', 'print JSON')
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const asked = (['list', 'divider', 'number'] as const).filter((name) => name in flags);
  if (asked.length !== 1) badInput('give one of --list, --divider and --number');
  const goesWith = { list: ['skip', 'count'], divider: ['add', 'skip', 'count'], number: ['below'] }[asked[0]];
  const stray = Object.keys(flags).find((name) => ![...asked, ...goesWith, 'json'].includes(name));
  if (stray) badInput(`--${stray} does not go with --${asked[0]}`);
  const random = await createRandom();
  await (flags.number ? printCensus(random, flags.number, flags) : printStream(random, flags));
}

function printStream(
  random: Random,
  { list: typed, divider, add = 0, skip = 0, count = DEFAULT_COUNT, json }: Flags,
): Promise<void> {
  const made = typed === undefined ? random.makeList({ divider: divider!, hRandomAdd: add }) : undefined;
  const list = made?.list ?? readList(typed!);
  const numbers = [...random.stream(list).jump(skip).take(count)];
  if (json) return printJson({ list, randomCalls: made?.randomCalls, skip, numbers });
  const rows = Array.from({ length: Math.ceil(count / PER_LINE) }, (_, line) => [
    `${skip + line * PER_LINE + 1}:`,
    ...numbers.slice(line * PER_LINE, (line + 1) * PER_LINE).map(String),
  ]);
  return print(
    `The list is ${list.join(', ')}${made ? `, from ${made.randomCalls} calls to Random` : ''}.\n${table(rows, 'r')}`,
  );
}

function readList(text: string): number[] {
  const words = text.split(/[\s,[\]]+/).filter(Boolean);
  return words.map((word) =>
    /^(\d+|0x[\da-f]+)$/i.test(word) ? Number(word) : badInput(`--list: ${quote(word)} is not a number`),
  );
}

function printCensus(random: Random, number: number, { below, json }: Flags): Promise<void> {
  const states = random.census(number - 1);
  const chance =
    below === undefined ? undefined : states.slice(0, below).reduce((sum, n) => sum + n, 0) / DIVIDER_STATES;
  if (json) return printJson({ number, states, below, chance });
  const absent = states.flatMap((count, value) => (count ? [] : value));
  const counts = states.filter(Boolean);
  return print(
    [
      `Over the ${grouped(DIVIDER_STATES)} divider states, random number ${grouped(number)} is never ${absent.join(', ')}.`,
      `Each other value comes from ${grouped(Math.min(...counts))} to ${grouped(Math.max(...counts))} states.`,
      ...(chance === undefined
        ? []
        : [`It is below ${below} in ${percent(chance)} of them, against ${percent(below! / 256)} for a uniform byte.`]),
    ].join('\n'),
  );
}
