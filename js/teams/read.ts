import { checkObject, checkString, refuse } from '../core/check.ts';
import { at, badInput, CartwrightError, parseJson, quote } from '../core/errors.ts';
import { toId } from '../core/nearest.ts';
import { readExportedTeams } from './exported-teams.ts';
import { linesOf, type Line } from './lines.ts';
import { isPacked, readPackedTeam } from './packed-form.ts';
import { refuseAll, shapeProblems } from './problems.ts';
import { RawSet, type RawTeam } from './raw-set.ts';

/** Pokémon Showdown's export, packed or JSON form as text, or the sets themselves. */
export type TeamSource = string | readonly object[];

export interface ReadOptions {
  /** Told of each team that is passed over, such as an empty one in a backup. */
  onNotice?: (message: string) => void;
}

const LONGEST_TEAM = 65_536;

const JSON_START = /^\s*(\{\s*"|\[\s*[{\]])/;
const TITLE = /^={3,}(?: ?\[([^\]]*)\])?(.*?)=*$/;
const TRAINER_FILES = {
  essentials: /^[^\S\n]*Pokemon[^\S\n]*=.*,/im,
  party:
    /^[^\S\n]*=== *\w+ *===[^\S\n]*(\/[/*].*)?[\r\n]+[^\S\n]*(name|class|pic|difficulty|copy pool) *:|^=== TRAINER_\w+ ===\s+[a-z ]+:/im,
};

/** Those are read by js/trainers, which the engines do not carry. */
export function trainerFileKind(text: string): keyof typeof TRAINER_FILES | undefined {
  return (['essentials', 'party'] as const).find((kind) => TRAINER_FILES[kind].test(text));
}

/** One team of one to six Pokémon with up to four moves each. `file` names it in messages. */
export function readTeam(source: TeamSource, file = 'team'): RawSet[] {
  const sets = draftTeam(source, file);
  refuseAll(sets.flatMap((set, index) => [...(set.origin.problems ?? []), ...shapeProblems(sets, index)]));
  return sets;
}

/** As `readTeam`, but its bad lines are left in the sets, for `checkTeam` to report along with the bad names. */
export function draftTeam(source: TeamSource, file = 'team'): RawSet[] {
  const sets = typeof source === 'string' ? onlyTeam(source, file) : readSets(source, file);
  return sets.length ? sets : badInput(`${file}: there is no Pokémon in it`);
}

/** Every team of a text, such as a Pokémon Showdown backup. */
export function draftTeams(text: string, file: string, { onNotice }: ReadOptions = {}): RawTeam[] {
  const teams = JSON_START.test(checkString(text, file)) ? jsonTeams(text, file) : pastedTeams(linesOf(text, file));
  return teams.flatMap((team) => {
    const format = toId(team.format ?? '');
    const isBox = teams.length > 1 && format.endsWith('box');
    if (team.sets.length && !isBox)
      return format ? { ...team, sets: team.sets.map((set) => set.from({ format })) } : team;
    if (team.title) onNotice?.(`${file}: ${quote(team.title)} is ${isBox ? 'a box' : 'empty'}, and was left out`);
    return [];
  });
}

function pastedTeams(lines: Iterable<Line>): RawTeam[] {
  const teams: RawTeam[] = [];
  let titled: Omit<RawTeam, 'sets'> | undefined;
  let pasted: Line[] = [];
  const endTeam = (): void => {
    if (pasted.length) for (const team of readExportedTeams(pasted, titled)) teams.push(team);
    else if (titled) teams.push({ ...titled, sets: [] });
    [titled, pasted] = [undefined, []];
  };
  for (const line of lines) {
    const title = TITLE.exec(line.text);
    if (title) {
      endTeam();
      titled = { format: title[1], title: title[2].trim() };
    } else if (isPacked(line.text)) {
      if (pasted.length) endTeam();
      teams.push({ ...readPackedTeam(line), ...titled });
      titled = undefined;
    } else pasted.push(line);
  }
  endTeam();
  return teams;
}

/** One set, a list of them, or a list of `{ name, data }` teams as in Smogon's data. */
function jsonTeams(text: string, file: string): RawTeam[] {
  const entries = [at(file, () => parseJson(text.trim()))].flat() as ({ name?: unknown; data?: unknown } | null)[];
  if (!entries[0]?.data) return [{ sets: readSets(entries, file) }];
  return entries.map((entry, index) => ({
    ...(typeof entry?.name === 'string' && { title: entry.name }),
    sets: readSets(entry?.data, `${file}, team ${index + 1}`),
  }));
}

function onlyTeam(text: string, file: string): RawSet[] {
  if (text.length > LONGEST_TEAM) {
    throw new CartwrightError('limit', `${file}: a team is at most ${LONGEST_TEAM} characters, not ${text.length}`);
  }
  if (trainerFileKind(text))
    badInput(`${file}: this is a game's trainer file; readTeams in cartwright/batch gives its teams`);
  const teams = draftTeams(text, file);
  teams[1]?.sets[0].at('species', () => badInput(`a second team starts here; give one team, not ${teams.length}`));
  return teams[0]?.sets ?? [];
}

function readSets(sets: unknown, file: string): RawSet[] {
  if (!Array.isArray(sets)) refuse(file, 'a paste or a list of sets', sets);
  return Array.from(sets, (set: unknown, index) => {
    const place = `${file}, Pokémon ${index + 1}`;
    const raw = set instanceof RawSet ? set : new RawSet(checkObject(set, place), place);
    if (!Array.isArray(raw.fields.moves)) raw.at('moves', () => refuse('moves', 'a list', raw.fields.moves));
    return raw;
  });
}
