import type { Command } from 'commander';
import { CartwrightError } from '../../core/errors.ts';
import { grouped, table } from '../../core/format.ts';
import { randomSeed } from '../../core/seed.ts';
import { verify, type Report, type VerifyOptions } from '../../verify/index.ts';
import type { SweepResult } from '../../verify/sweeps.ts';
import { nameOf, readBytes, readText } from '../input.ts';
import { integer } from '../options.ts';
import { saveRecords, type WriteRecord } from '../output-file.ts';
import { print, printJson } from '../output.ts';
import { supervise } from '../supervise.ts';

interface Flags extends Pick<VerifyOptions, 'battles' | 'first' | 'exhaustive' | 'everyFrame'> {
  symbols?: string;
  seed?: string;
  save?: string;
  saveDifferences?: string;
  json?: boolean;
}

const DIFFERS = 1;

function reportText({ rom, sha1, seed, lists, draws, battles, agrees }: Report): string {
  const verdict = ({ differences }: SweepResult): string =>
    differences ? `${grouped(differences)} differ` : 'all agree';
  const endings = Object.entries(battles.results).map(([result, count]) => `${grouped(count)} ${result}`);
  const summary = table(
    [
      ['List loop', `${grouped(lists.checked)} starting states`, verdict(lists)],
      ['BattleRandom', `${grouped(draws.checked)} draws`, verdict(draws)],
      ['Link battles', `${grouped(battles.checked)} battles of ${grouped(battles.steps)} steps`, verdict(battles)],
    ],
    'lll',
  );
  const show = JSON.stringify;
  const differences = [
    ...[lists, draws].flatMap(({ example }) =>
      example
        ? `From ${show(example.input)}, the game gives ${show(example.game)} and Cartwright ${show(example.library)}.`
        : [],
    ),
    ...battles.examples.map(
      ({ battle, step, field, game, engine }) =>
        `Battle ${battle}, step ${step}: ${field} is ${show(game)} in the game and ${show(engine)} in Cartwright.`,
    ),
  ];
  const lines = [`${rom} (SHA-1 ${sha1}), seed ${seed}`, '', summary, '', `Results: ${endings.join(', ')}.`];
  return [...lines, ...(agrees ? [] : ['', ...differences])].join('\n');
}

async function run(path: string, flags: Flags): Promise<void> {
  const { battles, first, exhaustive, everyFrame, seed = String(randomSeed()) } = flags;
  if (flags.save && flags.save === flags.saveDifferences) {
    throw new CartwrightError('argument', '--save and --save-differences need different files');
  }
  const rom = await readBytes(path);
  const symbols = flags.symbols ? { text: await readText(flags.symbols), file: nameOf(flags.symbols) } : undefined;
  let done = 0;
  let started = 0;
  const compare = (all?: WriteRecord, differing?: WriteRecord): Promise<Report> =>
    supervise(({ signal, onProgress }) => {
      const onBattle: VerifyOptions['onBattle'] = (record, difference) => {
        all?.(record);
        if (difference) differing?.({ ...record, difference });
        started ||= performance.now();
        const secondsLeft = done++ ? ((performance.now() - started) / 1000 / (done - 1)) * (battles - done) : null;
        onProgress?.({ done, total: battles, secondsLeft });
      };
      return verify(rom, { symbols, battles, first, seed, exhaustive, everyFrame, signal, onBattle });
    });
  const report = await saveRecords(flags.save, (all) =>
    saveRecords(flags.saveDifferences, (differing) => compare(all, differing)),
  );
  if (!report.agrees) process.exitCode ||= DIFFERS;
  await (flags.json ? printJson(report) : print(reportText(report)));
}

export function define(command: Command): void {
  command
    .argument('<rom>', 'your own Pokémon Red or Blue ROM')
    .option('--symbols <file>', 'its RGBDS symbol file, if it is not the English Red or Blue')
    .option('--battles <n>', 'how many link battles to play', integer(0), 100)
    .option('--seed <seed>', 'any text; the same seed gives the same battles (default: a fresh one)')
    .option('--first <n>', 'the number of the first battle, to play one again or to split a long run', integer(1))
    .option('--exhaustive', 'sweep the list loop from all 4,194,304 states')
    .option('--every-frame', 'take no shortcuts: play the animations, the sound and the cable too')
    .option('--save <file>', "save the Game Boys' battles as records")
    .option('--save-differences <file>', 'save only those that the engine plays differently')
    .option('--json', 'print JSON')
    .action(run);
}
