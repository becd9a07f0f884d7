import type { Command } from 'commander';
import type { Battle } from '../../battle/battle.ts';
import type { Engine } from '../../battle/engine.ts';
import { at, badInput, quote } from '../../core/errors.ts';
import type { Choices } from '../../battle/types.ts';
import { settleStored, settleTerms, type Basis, type Wishes } from '../../formats/terms.ts';
import { draftTeam } from '../../teams/read.ts';
import { addRuleOptions, readRules, type RuleFlags } from '../battle-options.ts';
import { nameOf, readJson } from '../input.ts';
import { integer, repeated } from '../options.ts';
import { readPastes, samplesFor } from '../team-files.ts';

export interface OddsFlags extends RuleFlags {
  turn: string[];
  position?: string;
  place?: number;
  damageRoll?: number;
  json?: true;
}

/** What each generation's `odds` is given. */
export interface OddsJob {
  turns: Choices[];
  basis: Basis;
  content?: object;
  /** Makes the battle, from the teams or the position. `options` win over the flags'. */
  start: <B extends Battle>(engine: Engine<B>, options: object) => B;
  flags: OddsFlags;
}

export function define(command: Command): void {
  command
    .argument('[p1]', 'a team paste; - is standard input (default: a sample team)')
    .argument('[p2]', 'the other team')
    .requiredOption('--turn <p1/p2>', 'the choices of a turn, as in "move 1/switch 2"; may be repeated', repeated)
    .option('--position <file>', 'start from a position in JSON')
    .option('--place <count>', 'Gen 1: how many random numbers have been drawn so far', integer(0))
    .option(
      '--damage-roll <percent>',
      'Gen 9: hold every damage roll at 85 to 100, for a large turn',
      integer(85, 100),
    );
  addRuleOptions(command)
    .option('--doubles', 'Gen 9: two Pokémon a side, each with its choice, as in "move 1 2, move 3"')
    .option('--json', 'print the outcomes of one model as JSON')
    .action(run);
}

async function run(p1: string | undefined, p2: string | undefined, flags: OddsFlags): Promise<void> {
  const paths = [p1, p2].flatMap((path) => path ?? []);
  if (paths.length && flags.position !== undefined) badInput('give two teams or --position, not both');
  if (paths.length === 1) badInput('odds needs two teams, or none for the samples');
  const turns = flags.turn.map(splitTurn);
  // The turns start at team preview only if the first of them is its choice.
  const opening = flags.position === undefined && { teamPreview: turns[0][0].startsWith('team') };
  const wishes = await readRules({ ...flags, ...opening });
  const [basis, start] = await readStart(paths, flags.position, wishes);
  const job = { turns, basis, content: wishes.content, start, flags };
  const isGen9 = basis.gen === 9;
  if (isGen9 && flags.place !== undefined) badInput('--place needs --gen 1');
  if (!isGen9 && flags.damageRoll !== undefined) badInput('--damage-roll needs --gen 9');
  await (await (isGen9 ? import('../gen9/odds.ts') : import('../gen1/odds.ts'))).run(job);
}

async function readStart(
  paths: string[],
  path: string | undefined,
  wishes: Wishes,
): Promise<[Basis, OddsJob['start']]> {
  if (path !== undefined) {
    const position = await readJson(path);
    const { basis, options } = await settleStored(wishes, position);
    return [basis, (engine, own) => at(nameOf(path), () => engine.fromPosition(position, { ...options, ...own }))];
  }
  const pastes = await (paths.length ? readPastes(paths) : samplesFor(wishes));
  const { basis, options, teams } = await settleTerms(
    wishes,
    pastes.map(({ name, team }) => draftTeam(team, name)),
  );
  return [basis, (engine, own) => engine.battle(teams[0], teams[1], { ...options, ...own })];
}

function splitTurn(text: string): Choices {
  const choices = text.split('/').map((choice) => choice.trim().replace(/\s+/g, ' '));
  if (choices.length === 2) return [choices[0], choices[1]];
  return badInput(`--turn takes both sides' choices with a slash between, as in "move 1/move 2", not ${quote(text)}`);
}
