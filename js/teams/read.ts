import { checkObject, checkString, refuse } from '../core/check.ts';
import { at, badInput, CartwrightError, parseJson } from '../core/errors.ts';
import { toId } from '../core/nearest.ts';
import { isHeading, readExportedSet, refuseStrayLine, type Line } from './export-form.ts';
import { isPacked, readPackedTeam } from './packed-form.ts';
import { RawSet, type RawTeam } from './raw-set.ts';

/** Pokémon Showdown's export, packed or JSON form as text, or the sets themselves. */
export type TeamSource = string | readonly object[];

const TEAM_SIZE = 6;
const MOVE_SLOTS = 4;
const LONGEST_TEAM = 65_536;
const LONGEST_LINE = 4096;

const JSON_START = /^\s*(\{\s*"|\[\s*[{\]])/;
const TITLE = /^={3,}(?: ?\[([^\]]*)\])?(.*?)=*$/;
/** Blank lines, rules and Markdown fences say nothing. */
const DECORATION = /^(-{3,}|`{3}\w*)?$/;

/** One team of one to six Pokémon with one to four moves each. `file` names it in messages. */
export function readTeam(source: TeamSource, file = 'team'): RawSet[] {
  const sets = typeof source === 'string' ? onlyTeam(source, file) : readSets(source, file);
  if (!sets.length) badInput(`${file}: there is no Pokémon in it`);
  sets[TEAM_SIZE]?.at('species', () => {
    // The list shows up a stray line that was taken for a name.
    const names = sets.slice(0, TEAM_SIZE + 1).map(({ fields }) => fields.species);
    badInput(`${names.pop()} is a seventh Pokémon, after ${names.join(', ')}; a team has six`);
  });
  for (const set of sets) {
    const { species, moves } = set.fields;
    set.at(`moves.${MOVE_SLOTS}`, () => {
      if (!Array.isArray(moves)) refuse('moves', 'a list', moves);
      if (moves.length > MOVE_SLOTS)
        badInput(`${moves[MOVE_SLOTS]} is a fifth move for ${species}; a Pokémon has four`);
    });
  }
  return sets;
}

/** Every team of a text, such as a Pokémon Showdown backup. Pass each one's `sets` to an engine to check them. */
export function readTeams(text: string, file = 'teams'): RawTeam[] {
  if (JSON_START.test(checkString(text, file))) {
    const json = at(file, () => parseJson(text.trim()));
    return [{ sets: readSets([json].flat(), file) }];
  }
  const teams: RawTeam[] = [];
  let open: RawTeam | undefined;
  let block: Line[] = [];
  const endSet = (): void => {
    if (block.length && !open) teams.push((open = { sets: [] }));
    if (block.length) open!.sets.push(readExportedSet(block));
    block = [];
  };
  for (const line of linesOf(text, file)) {
    const title = TITLE.exec(line.text);
    const packed = !title && isPacked(line.text);
    const heading = !title && !packed && isHeading(line.text);
    if (heading) refuseStrayLine(block, line);
    if (title || packed || heading) endSet();
    if (title) teams.push((open = { format: title[1], title: title[2].trim(), sets: [] }));
    else if (!packed) block.push(line);
    else if (open && !open.sets.length) open.sets = readPackedTeam(line).sets;
    else teams.push(readPackedTeam(line));
  }
  endSet();
  for (const { format = '', sets } of teams) for (const set of sets) set.format = toId(format);
  return teams.filter((team) => team.sets.length);
}

function onlyTeam(text: string, file: string): RawSet[] {
  if (text.length > LONGEST_TEAM) {
    throw new CartwrightError('limit', `${file}: a team is at most ${LONGEST_TEAM} characters, not ${text.length}`);
  }
  const teams = readTeams(text, file);
  teams[1]?.sets[0].at('species', () => badInput(`a second team starts here; give one team, not ${teams.length}`));
  return teams[0]?.sets ?? [];
}

function readSets(sets: unknown, file: string): RawSet[] {
  if (!Array.isArray(sets)) refuse(file, 'a paste or a list of sets', sets);
  return Array.from(sets, (set: unknown, index) => {
    const place = `${file}, Pokémon ${index + 1}`;
    return set instanceof RawSet ? set : new RawSet(checkObject(set, place), place);
  });
}

function* linesOf(paste: string, file: string): Generator<Line> {
  let followsBlank = true;
  for (const [index, typed] of paste.split(/\r\n?|[\n\u2028]/).entries()) {
    const place = `${file}:${index + 1}`;
    if (typed.length > LONGEST_LINE) {
      throw new CartwrightError('limit', `${place}: a line of a team is at most ${LONGEST_LINE} characters`);
    }
    if (typed.includes('\0')) badInput(`${place}: this is not UTF-8 text; save the file as UTF-8`);
    const text = typed
      .replace(/[\u200b\u2060]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    const isBlank = DECORATION.test(text);
    if (!isBlank) yield { text, place, followsBlank };
    followsBlank = isBlank;
  }
}
