// A fan game's own files: custom content as JSON, and the PBS folder of a game made with Pokémon Essentials.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { RawTeam } from '../teams/raw-set.ts';
import { draftTeams, trainerFileKind } from '../teams/read.ts';
import type { PbsGame } from '../trainers/pbs/index.ts';
import { isFolder, nameOf, readJson, readText, unreadable } from './input.ts';
import { printNotice } from './output.ts';

const CONTENT_FILES = ['pokemon.txt', 'moves.txt', 'types.txt'];
const TRAINERS_FILE = /^trainers(_.*)?\.txt$/i;

const games = new Map<string, Promise<PbsGame>>();

/** The PBS folder that a path is, or whose trainers it holds. Its species and moves are what those trainers mean. */
export function gameFolderOf(path: string): string | undefined {
  const folder = TRAINERS_FILE.test(basename(path)) ? dirname(path) : path;
  return CONTENT_FILES.some((name) => existsSync(join(folder, name))) && existsSync(join(folder, 'trainers.txt'))
    ? folder
    : undefined;
}

export function readGame(folder: string): Promise<PbsGame> {
  const read = async (): Promise<PbsGame> => {
    const { pbsKindOf, readPbs } = await import('../trainers/pbs/index.ts');
    const files: Record<string, string> = {};
    for (const name of namesIn(folder).filter(pbsKindOf))
      files[join(folder, name)] = await readText(join(folder, name));
    return readPbs(files);
  };
  if (!games.has(resolve(folder))) games.set(resolve(folder), read());
  return games.get(resolve(folder))!;
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (cause) {
    return unreadable(folder, cause);
  }
}

export async function readContent(path: string): Promise<object> {
  if (!isFolder(path)) return (await readJson(path)) as object;
  const { content, unknown } = await readGame(path);
  const lacking = unknown.length
    ? `, less ${unknown.length} moves, abilities or items that \`cartwright pbs\` lists`
    : '';
  printNotice(`playing with the species, moves and types of ${path}${lacking}`);
  return content;
}

/** Every team of a file, or every trainer of a PBS folder. `tell` hears of those that are left out. */
export async function teamsOfFile(
  path: string,
  tell: (notice: string) => void,
  alreadyRead?: string,
): Promise<RawTeam[]> {
  const folder = gameFolderOf(path);
  if (folder === undefined) {
    const text = alreadyRead ?? (await readText(path));
    const read = trainerFileKind(text) ? (await import('../trainers/read.ts')).draftAnyTeams : draftTeams;
    return read(text, nameOf(path), { onNotice: tell });
  }
  const { teams, notices } = await readGame(folder);
  const isOwn = (place: string): boolean => folder === path || place.startsWith(`${join(folder, basename(path))}:`);
  notices.filter(isOwn).forEach((notice) => tell(notice));
  return teams.filter(({ sets }) => isOwn(sets[0].origin.place));
}
