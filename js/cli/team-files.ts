import { basename, join } from 'node:path';
import type { NamedTeam } from '../batch/matrix.ts';
import { badInput, quote } from '../core/errors.ts';
import { suggest, toId } from '../core/nearest.ts';
import { bareGeneration, findFormat } from '../formats/formats.ts';
import { isGameType } from '../formats/spell-out.ts';
import { settleTerms, type Wishes } from '../formats/terms.ts';
import type { RawTeam } from '../teams/raw-set.ts';
import { trainerFileKind, type TeamSource } from '../teams/read.ts';
import { gameFolderOf, namesIn, teamsOfFile } from './game-files.ts';
import { isFolder, nameOf, readText, splitTeamName } from './input.ts';
import { printNotice } from './output.ts';

/** What Windows leaves in a folder. Hidden files are passed over too. */
const LITTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;
const MOST_LISTED = 4;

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
  for (const path of paths) teams.push({ name: nameOf(path), team: await readPaste(path) });
  return teams;
}

export async function readPaste(source: string): Promise<TeamSource> {
  const [path, name] = splitTeamName(source);
  const text = name === undefined && !gameFolderOf(path) ? await readText(path) : undefined;
  if (text !== undefined && !trainerFileKind(text)) return text;
  const notices: string[] = [];
  const teams = await teamsOfFile(path, (notice) => notices.push(notice), text);
  if (name === undefined && teams.length === 1) return teams[0].sets;
  if (name === undefined)
    badInput(`${nameOf(path)} has ${teams.length} teams; name one, as in "${path}#${teams[0]?.title}"`);
  const titled = (fits: (title: string) => boolean): RawTeam[] => teams.filter(({ title = '' }) => fits(toId(title)));
  const [exact, partial] = [titled((title) => title === toId(name)), titled((title) => title.endsWith(toId(name)))];
  const found = [exact, partial, titled((title) => title.includes(toId(name)))].find(({ length }) => length) ?? [];
  if (found.length === 1) return found[0].sets;
  const titles = found.slice(0, MOST_LISTED).map(({ title }) => quote(title));
  if (found.length)
    badInput(`${quote(name)} could be ${found.length} teams of ${nameOf(path)}, such as ${titles.join(', ')}`);
  const leftOut = notices.find((notice) => toId(notice).includes(toId(name)));
  return badInput(
    leftOut ??
      `${nameOf(path)} has no team ${quote(name)}${suggest(
        name,
        teams.map(({ title = '' }) => title),
      )}`,
  );
}

/** The two sample teams that suit these rules. */
export async function samplesFor(wishes: Wishes): Promise<NamedTeam[]> {
  const { basis, options } = await settleTerms(wishes, []);
  const pastes =
    basis.gen === 1
      ? (await import('../gen1/samples.ts')).SAMPLE_TEAMS
      : (await import('../gen9/samples.ts')).samplesIn(options);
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
    if (splitTeamName(path)[1] !== undefined) {
      teams.push([{ name: splitTeamName(path)[1]!, format: '', isLoose: true, team: await readPaste(path) }]);
    } else teams.push(isFolder(path) && !gameFolderOf(path) ? await teamsIn(filesIn(path)) : await teamsInFile(path));
  }
  return teams.flat();
}

function filesIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) => (LITTER.test(name) ? [] : join(folder, name)));
}

/** A team with no title takes its file's name. */
async function teamsInFile(path: string): Promise<FiledTeam[]> {
  const teams = await teamsOfFile(path, printNotice);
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
