import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { NamedTeam } from '../batch/matrix.ts';
import { badInput, quote } from '../core/errors.ts';
import { toId } from '../core/nearest.ts';
import { bareGeneration, findFormat } from '../formats/formats.ts';
import { isGameType } from '../formats/spell-out.ts';
import { settleTerms, type Wishes } from '../formats/terms.ts';
import { draftTeams } from '../teams/read.ts';
import { nameOf, readText, unreadable } from './input.ts';
import { printNotice } from './output.ts';

/** What Windows leaves in a folder. Hidden files are passed over too. */
const LITTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

interface FiledTeam extends NamedTeam {
  /** Pokémon Showdown's id, or '' if the team's title has none. */
  format: string;
  /** No team of its file has a format. */
  isLoose: boolean;
}

/** One team from each file. */
export async function readPastes(paths: readonly string[]): Promise<NamedTeam[]> {
  if (paths.filter((path) => path === '-').length > 1) badInput('only one team can come from standard input');
  const teams: NamedTeam[] = [];
  for (const path of paths) teams.push({ name: nameOf(path), team: await readText(path) });
  return teams;
}

/** The two sample teams that suit these rules. */
export async function samplesFor(wishes: Wishes): Promise<NamedTeam[]> {
  const { basis, options } = await settleTerms(wishes, []);
  const pastes =
    basis.gen === 1
      ? (await import('../gen1/samples.ts')).SAMPLE_TEAMS
      : (await import('../gen9/samples.ts')).SAMPLE_TEAMS[options.format === 'doubles' ? 'doubles' : 'singles'];
  return pastes.map((team) => ({ name: 'a sample', team }));
}

/** Every team in some pastes, Pokémon Showdown backups and folders of these, or only those of one format. */
export async function loadTeams(paths: string[], format?: string): Promise<NamedTeam[]> {
  const teams = await teamsIn(paths);
  const kept = format === undefined || isGameType(format) ? teams : ofFormat(teams, toId(format));
  return kept.map(({ name, team }) => ({ name, team }));
}

async function teamsIn(paths: string[]): Promise<FiledTeam[]> {
  const teams: FiledTeam[][] = [];
  for (const path of paths) {
    const isFolder = path !== '-' && existsSync(path) && statSync(path).isDirectory();
    teams.push(isFolder ? await teamsIn(await filesIn(path)) : await teamsInFile(path));
  }
  return teams.flat();
}

async function filesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((cause: unknown) => unreadable(folder, cause));
  return names.sort().flatMap((name) => (LITTER.test(name) ? [] : join(folder, name)));
}

/** A team with no title takes its file's name. */
async function teamsInFile(path: string): Promise<FiledTeam[]> {
  const teams = draftTeams(await readText(path), nameOf(path), { onNotice: printNotice });
  if (!teams.length) badInput(`${nameOf(path)}: there is no Pokémon in it`);
  const stem = basename(path).replace(/(\.[a-z]+)?(\.gz)?$/i, '');
  const isLoose = teams.every(({ format }) => !format);
  return teams.map(({ title, format = '', sets }, index) => ({
    name: title || (teams.length > 1 ? `${stem} ${index + 1}` : stem),
    format: toId(format),
    isLoose,
    team: sets,
  }));
}

/** A file that names no format has nothing to filter by, so its teams all stay. */
function ofFormat(teams: FiledTeam[], wanted: string): FiledTeam[] {
  const isBare = bareGeneration(wanted) !== undefined;
  if (!isBare) findFormat(wanted);
  const kept = teams.filter(
    ({ format, isLoose }) => isLoose || (isBare ? format.startsWith(wanted) : format === wanted),
  );
  if (kept.length) return kept;
  const formats = [...new Set(teams.map(({ format }) => format))].filter(Boolean);
  return badInput(`no team has the format ${quote(wanted)}; their titles give ${formats.join(', ') || 'none'}`);
}
