import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { nameOf, readText } from './input.ts';
import { badInput } from '../core/errors.ts';
import { readTeams } from '../teams/read.ts';
import type { NamedTeam } from '../batch/matrix.ts';

/** What Windows leaves in a folder. Hidden files are passed over too. */
const LITTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

/** Every team in a Pokémon Showdown backup, or in the files of a folder. A team with no title takes its file's name. */
export async function loadTeams(path: string): Promise<NamedTeam[]> {
  if (path !== '-' && statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const teams: NamedTeam[] = [];
    for (const name of readdirSync(path).sort())
      if (!LITTER.test(name)) teams.push(...(await loadTeams(join(path, name))));
    return teams;
  }
  const teams = readTeams(await readText(path), nameOf(path));
  if (!teams.length) badInput(`${nameOf(path)}: there is no Pokémon in it`);
  const stem = basename(path).replace(/(\.[a-z]+)?(\.gz)?$/i, '');
  return teams.map(({ title, sets }, index) => ({
    name: title || (teams.length > 1 ? `${stem} ${index + 1}` : stem),
    team: sets,
  }));
}
