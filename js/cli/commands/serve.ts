import type { Command } from 'commander';
import { seedNumber } from '../../core/seed.ts';
import type { MatchFormat } from '../../showdown/match/format.ts';
import { searchUser, type SearchUserOptions } from '../../showdown/server/search-user.ts';
import { serve } from '../../showdown/server/server.ts';
import { readText } from '../input.ts';
import { integer, repeated } from '../options.ts';
import { print, printJson, printNotice } from '../output.ts';
import { refuseListening } from '../site.ts';
import { loadTeams, samplesFor } from '../team-files.ts';

/** Where Pokémon Showdown's own server listens, and so where its bots look first. */
const DEFAULT_PORT = 8000;
const DEFAULT_BATTLES = 10_000;
const DEFAULT_SEARCH_MS = 50;

interface Flags {
  port: number;
  maxBattles: number;
  seed?: string;
  searchMs: number;
  teams?: string[];
  sets?: string[];
  json?: boolean;
}

export function define(command: Command): void {
  command
    .option('--port <number>', 'the port on 127.0.0.1; 0 is any free one', integer(0, 65535), DEFAULT_PORT)
    .option('--max-battles <count>', 'the most battles that may go on at once', integer(1, 1_000_000), DEFAULT_BATTLES)
    .option('--seed <seed>', "for the battles' teams and luck (default: random)")
    .option('--search-ms <ms>', 'the time that the user `search` takes over a decision', integer(0), DEFAULT_SEARCH_MS)
    .option(
      '--teams <path>',
      'its teams: a paste, a backup or a folder; may be repeated (default: the samples)',
      repeated,
    )
    .option(
      '--sets <file>',
      "pastes or Smogon's sets to guess its foe's from; may be repeated (default: its teams)",
      repeated,
    )
    .option('--json', 'print JSON')
    .action(run);
}

async function run({ port, maxBattles, searchMs, json, ...flags }: Flags): Promise<void> {
  const seed = seedNumber(flags.seed);
  const poolFor = await readPools(flags);
  const { url, lobby } = await serve({ port, maxBattles, seed }).catch((cause) => refuseListening(port, cause));
  lobby.host(searchUser(lobby, { ms: searchMs, poolFor, onTrouble: printNotice }));
  return json ? printJson({ url }) : print(`Listening at ${url}\nCtrl-C stops it.`);
}

/** The files are read at once, so that a bad one stops the command and not a battle. */
async function readPools({
  teams: paths,
  sets: files,
}: Pick<Flags, 'teams' | 'sets'>): Promise<SearchUserOptions['poolFor']> {
  const sets = files && (await Promise.all(files.map((file) => readText(file))));
  if (paths) await loadTeams(paths);
  return async ({ named: { id } }: MatchFormat) => {
    const teams = (await (paths ? loadTeams(paths, id) : samplesFor({ format: id }))).map(({ team }) => team);
    return { teams, sets: sets ?? teams };
  };
}
