import { Option, type Command } from 'commander';
import { advise } from '../../batch/advice.ts';
import { enter, enterStored, type Entrants } from '../../batch/entrants.ts';
import type { Battle } from '../../battle/battle.ts';
import { PLAYERS } from '../../battle/types.ts';
import { checkOneOf } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import { grouped, table } from '../../core/format.ts';
import { seedNumber } from '../../core/seed.ts';
import type { Wishes } from '../../formats/terms.ts';
import { adviceText, nameChoices } from '../advice-text.ts';
import { ruleRows } from '../assumptions.ts';
import { addRuleOptions, addToggle, readRules, type RuleFlags } from '../battle-options.ts';
import { nameOf, readJson } from '../input.ts';
import { addLogOptions, type LogFlags } from '../log-options.ts';
import { integer } from '../options.ts';
import { print, printJson } from '../output.ts';
import { supervise } from '../supervise.ts';
import { readPastes, samplesFor } from '../team-files.ts';

const USUAL_MS = 1000;
const MOST_MS = 86_400_000;
/** A log says these itself. */
const RULE_FLAGS =
  'gen level rng sleepClause freezeClause desyncClause playOn rules switch content doubles bring teamPreview'.split(
    ' ',
  );
const GAP = /"\?"|%\s*"|"status":"slp"(?!,"statusTurns")/;

interface Flags extends RuleFlags, LogFlags {
  position?: string;
  log?: string;
  turn?: number;
  ms?: number;
  iterations?: number;
  seed?: string;
  threads?: number;
  json?: true;
}

export function define(command: Command): void {
  command
    .argument('[p1]', 'a team paste; - is standard input (default: a sample team)')
    .argument('[p2]', 'the other team')
    .option('--position <file>', 'advise on a position in JSON')
    .addOption(
      new Option('--log <file>', "advise on a replay or a player's stream, from one player's view").conflicts([
        'position',
        ...RULE_FLAGS,
      ]),
    )
    .option('--turn <number>', 'the turn of the log; 0 is team preview (default: its last decision)', integer(0))
    .option('--player <player>', 'whom to advise: p1, p2 or a name in the log (default: p1, if it has a choice)');
  addLogOptions(command)
    .option('--ms <count>', `how long to search (default: ${USUAL_MS})`, integer(1, MOST_MS))
    .addOption(
      new Option('--iterations <count>', 'how much to search, in place of --ms: the same on any machine')
        .argParser(integer(0, 1e10))
        .conflicts('ms'),
    )
    .option('--seed <seed>', 'a whole number or any text (default: random)')
    .option('--threads <count>', 'how many threads to use (default: every core)', integer(1));
  addToggle(command, 'team-preview', 'Gen 9: open with team preview, the default');
  addRuleOptions(command)
    .option('--doubles', 'Gen 9: double battles')
    .option('--bring <count>', 'Gen 9: open with team preview, and bring this many Pokémon', integer(1, 6))
    .option('--json', 'print JSON')
    .action(run);
}

async function run(p1: string | undefined, p2: string | undefined, flags: Flags): Promise<void> {
  const wishes = await readRules(flags);
  const seed = seedNumber(flags.seed);
  const paths = [p1, p2].filter((path) => path !== undefined);
  const budget = flags.iterations === undefined ? { ms: flags.ms ?? USUAL_MS } : { iterations: flags.iterations };
  const source = flags.log ?? flags.position;
  if (source !== undefined && paths.length) badInput(`give two teams or --${flags.log ? 'log' : 'position'}, not both`);
  for (const flag of ['team', 'turn'] as const)
    if (flags[flag] !== undefined && !flags.log) badInput(`--${flag} needs --log`);
  if (flags.sets && source === undefined) badInput('--sets needs --log or --position');
  const position = flags.position === undefined ? undefined : await readJson(flags.position);
  if (flags.log !== undefined || flags.sets || (!wishes.content && GAP.test(JSON.stringify(position ?? '')))) {
    const { adviseView, viewOfLog, viewOfPosition } = await import('../advise-view.ts');
    const view = await (flags.log === undefined
      ? viewOfPosition(source!, position, flags, wishes)
      : viewOfLog(source!, flags));
    return adviseView(view, { budget, seed, threads: flags.threads }, flags.json ?? false);
  }
  const [{ engine, basis }, battle] = await readBattle(paths, flags.position, position, wishes, seed);
  const player = flags.player
    ? checkOneOf(flags.player, '--player', PLAYERS)
    : (PLAYERS.find((side) => battle.choices(side).length > 1) ?? 'p1');
  const options = { gen: engine.gen, content: wishes.content, budget, seed, threads: flags.threads };
  const result = await supervise(({ signal }) => advise(battle, player, { ...options, signal }));
  const advice = nameChoices(battle, player, result);
  const settings = battle.settings as Record<string, unknown>;
  if (flags.json) return printJson({ ...advice, ...basis, seed, settings });
  const rows = [
    ...ruleRows({ ...basis, settings }, flags.position !== undefined),
    ['Search', `${grouped(advice.iterations)} iterations; each side knows both teams, and plays on as search would`],
    ['Seed', String(seed)],
  ];
  await print(`${adviceText(advice)}\n\nAssumed:\n${table(rows, 'll').replace(/^/gm, '  ')}`);
}

async function readBattle(
  paths: string[],
  path: string | undefined,
  position: unknown,
  wishes: Wishes,
  seed: number,
): Promise<[Entrants, Battle]> {
  if (path !== undefined) {
    const entrants = await enterStored(position, wishes);
    return [entrants, at(nameOf(path), () => entrants.engine.fromPosition(position, { ...entrants.options, seed }))];
  }
  if (paths.length === 1) badInput('advise needs two teams, or none for the samples');
  const entrants = await enter(await (paths.length ? readPastes(paths) : samplesFor(wishes)), wishes);
  const [p1, p2] = entrants.teams.map((team) => JSON.parse(team));
  const battle = entrants.engine.battle(p1, p2, { ...entrants.options, seed });
  // A Gen 1 list can end a battle before it starts, and the one to advise on has started.
  for (let other = 1; battle.result === 'desync'; other++) battle.reseed(`${seed}/${other}`);
  return [entrants, battle];
}
