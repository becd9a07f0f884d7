// Records battles from Pokémon Showdown, compares our engine with them, and shrinks a difference to a regression.
import { appendFileSync, writeSync } from 'node:fs';
import { Command, Option } from 'commander';
import { readRecords } from '../../json-lines.ts';
import type { BattleRecord, Format, Inputs } from '../showdown/record.ts';
import type { TeamKind } from '../showdown/teams.ts';

// Showdown takes a second to load, and comparing seldom needs it.
const loadRecorder = () => import('../showdown/recorder.ts');
const REGRESSIONS = new URL('../records/regressions.jsonl', import.meta.url);

async function readBattles(file: string): Promise<BattleRecord[]> {
  const lines = readRecords<BattleRecord | Inputs>(file);
  if (lines.every((line) => 'result' in line)) return lines;
  return lines.map((await loadRecorder()).replay);
}

async function record(options: { teams: TeamKind; format: Format; count: string; seed: string; keepTies?: true }) {
  const { randomBattles, dependsOnTies } = await loadRecorder();
  let left = Number(options.count);
  for (const battle of randomBattles(options.teams, options.format, options.seed, true)) {
    if (!options.keepTies && dependsOnTies(battle)) continue;
    writeSync(1, `${JSON.stringify(battle)}\n`);
    if (--left <= 0) break;
  }
}

async function compare(files: string[], options: Record<'show' | 'skip' | 'context' | 'id', string> & { ties?: true }) {
  const { describeDifference, firstDifference } = await import('./compare.ts');
  for (const file of files) {
    const battles = (await readBattles(file)).filter(({ id }) => !options.id || options.id.split(',').includes(id));
    const found = battles.flatMap((battle) => {
      const difference = firstDifference(battle);
      return difference ? [{ battle, difference }] : [];
    });
    const recorder = options.ties && (await loadRecorder());
    const real = found.filter(({ battle }) => !recorder || !recorder.dependsOnTies(battle));
    real.sort((a, b) => a.difference.step - b.difference.step);
    for (const { battle, difference } of real.slice(Number(options.skip)).slice(0, Number(options.show))) {
      const logged = battle.start.log ? battle : (await loadRecorder()).replay(battle);
      console.log(`${describeDifference(logged, difference, Number(options.context))}\n`);
    }
    const ties = found.length - real.length;
    const dropped = ties ? `, leaving out ${ties} that depend on a tie` : '';
    console.log(`${file}: ${battles.length - found.length} of ${battles.length - ties} match${dropped}`);
    if (real.length) process.exitCode = 1;
  }
}

async function shrinkBattle(file: string, id: string, options: { keep?: string; about?: string }) {
  const { describeDifference, firstDifference } = await import('./compare.ts');
  const { inputsOf, shrink } = await import('./shrink.ts');
  const battle = (await readBattles(file)).find((candidate) => candidate.id === id);
  if (!battle || !firstDifference(battle)) return program.error(`${id} is not a battle of ${file} that differs`);
  const small = shrink(battle, (candidate) => firstDifference(candidate)?.step);
  console.log(describeDifference(small, firstDifference(small)!, Infinity));
  if (!options.keep) return;
  appendFileSync(REGRESSIONS, `${JSON.stringify(inputsOf({ ...small, id: options.keep, about: options.about }))}\n`);
}

const program = new Command('npx tsx test/gen9/differential/tool.ts');
program
  .command('record')
  .description('write random Showdown battles to standard output')
  .addOption(
    new Option('--teams <kind>').choices(['vgc', 'randbats', 'wild', 'gen7', 'natdex', 'champions']).default('wild'),
  )
  .addOption(new Option('--format <format>').choices(['singles', 'doubles']).default('doubles'))
  .option('--count <n>', 'battles to write', '100')
  .option('--seed <text>', 'any text', '0')
  .option('--keep-ties', 'three times as fast: keep battles that depend on a tie, for compare --ties')
  .action(record);
program
  .command('compare <files...>')
  .description('show the first difference of each battle, earliest first')
  .option('--show <n>', 'differences to show for each file', '3')
  .option('--skip <n>', 'differences to pass over first', '0')
  .option('--context <n>', 'earlier steps to show', '0')
  .option('--id <ids>', 'only these battles, separated by commas')
  .option('--ties', 'leave out differing battles that depend on a tie')
  .action(compare);
program
  .command('shrink <file> <id>')
  .description('cut a differing battle down to a small one')
  .option('--keep <name>', 'add it to the regressions under this name')
  .option('--about <text>', 'the rule that it checks')
  .action(shrinkBattle);
await program.parseAsync();
