// A named format is only a bundle of options. The engines' doors spell it out here, so that nothing behind them knows
// of it, and a record says how it was played even after Pokémon Showdown has changed the format.
import { checkBoolean, checkInteger, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { toId } from '../core/nearest.ts';
import type { RawSet } from '../teams/raw-set.ts';
import { draftTeam, type TeamSource } from '../teams/read.ts';
import { bareGeneration, findFormat, playableFormat } from './formats.ts';
import { formatInTitles } from './titles.ts';
import type { FormatOptions, Generation, Levels, NamedFormat } from './types.ts';

type Json = Record<string, unknown>;

/** Options with no format id and no levels left in them. */
export type Plain<Options> = Omit<Options, keyof FormatOptions> & { format?: 'singles' | 'doubles' };

export const FORMAT_OPTIONS = ['format', 'level', 'adjustLevel'];
export const NO_LEVELS: Levels = {};
const CHAMPIONS_LEVEL = 50;
const HIGHEST_LEVEL = { 1: 100, 9: 255 };

export function isGameType(format: unknown): format is 'singles' | 'doubles' {
  return format === 'singles' || format === 'doubles';
}

/** The format that a `format` option names, if it is more than singles, doubles or a generation. */
export function namedFormat(gen: Generation, name: string | undefined): NamedFormat | undefined {
  if (name == null || name === 'singles' || (name === 'doubles' && gen === 9)) return undefined;
  const bare = name === 'doubles' ? 9 : bareGeneration(toId(String(name)));
  const format = bare ? undefined : findFormat(name);
  const own = bare ?? format!.gen;
  if (own !== gen) throw new CartwrightError('argument', `${name} is a format of Gen ${own}, not of Gen ${gen}`);
  return format;
}

/** The format's options under those that are given. */
export function spellOut<Options extends FormatOptions>(
  gen: Generation,
  options: Options,
  format = namedFormat(gen, checkObject(options, 'options').format as string),
): [Plain<Options>, Levels] {
  const merged: Json = { ...format?.options };
  if ((options as Json).teamPreview === false) delete merged.bring;
  if ((options as Json).bring !== undefined) delete merged.teamPreview;
  for (const name in options) if (options[name] !== undefined && name !== 'format') merged[name] = options[name];
  if (gen === 9 && isGameType(options.format)) merged.format = options.format;
  if (merged.game === 'champions') merged.level ??= CHAMPIONS_LEVEL;
  const { level, adjustLevel, ...plain } = merged;
  if (level !== undefined) checkInteger(level, 'level', 1, HIGHEST_LEVEL[gen]);
  if (adjustLevel !== undefined) checkBoolean(adjustLevel, 'adjustLevel');
  return [plain as Plain<Options>, { level, adjustLevel } as Levels];
}

/** The level that a set plays at, or nothing if that is left to the engine. */
function levelOf(given: unknown, { level, adjustLevel }: Levels): unknown {
  return adjustLevel ? (level ?? 100) : (given ?? level);
}

export function atLevels(sets: RawSet[], levels: Levels): RawSet[] {
  return sets.map((set) => atLevel(set, levels));
}

export function atLevel(set: RawSet, levels: Levels): RawSet {
  const level = levelOf(set.fields.level, levels);
  return level === set.fields.level ? set : set.with({ level });
}

/** A member of a position, or a combatant, as an object. Anything else is left for its reader to refuse. */
export function memberAtLevel<Member>(member: Member, levels: Levels): Member {
  if (typeof member !== 'object' || member === null) return member;
  const level = levelOf((member as Json).level, levels);
  return level === (member as Json).level ? member : { ...member, level };
}

/** One team, at the levels of the format given or else of its title. A title that cannot be played is passed over. */
export function teamInFormat(gen: Generation, team: TeamSource, file: string, options: FormatOptions): RawSet[] {
  const sets = draftTeam(team, file);
  const titled = options.format === undefined ? playableFormat(sets[0].origin.format ?? '') : null;
  return atLevels(sets, spellOut(gen, options, titled?.gen === gen ? titled : undefined)[1]);
}

/** Two teams at their levels, and the options of their battle. */
export function matchInFormat<Options extends FormatOptions>(
  gen: Generation,
  p1: TeamSource,
  p2: TeamSource,
  options: Options,
): [p1: RawSet[], p2: RawSet[], options: Plain<Options>] {
  const teams = [draftTeam(p1, 'p1'), draftTeam(p2, 'p2')];
  const titled = checkObject(options, 'options').format === undefined ? formatInTitles(teams, gen) : undefined;
  const [plain, levels] = spellOut(gen, options, titled);
  return [atLevels(teams[0], levels), atLevels(teams[1], levels), plain];
}

/** A calculator's query, with those of its format's options that are among `wanted`, and its levels. */
export function queryInFormat<Query extends FormatOptions>(
  gen: Generation,
  query: Query,
  wanted: readonly string[],
): [Plain<Query>, Levels] {
  const { format, level, adjustLevel } = checkObject(query, 'the query');
  // Most queries name none, and a query takes only microseconds.
  if ((format === undefined || (gen === 9 && isGameType(format))) && (level ?? adjustLevel) === undefined) {
    return [query as Plain<Query>, NO_LEVELS];
  }
  const named = namedFormat(gen, format as string);
  const kept = Object.entries(named?.options ?? {}).filter(([name]) => [...wanted, ...FORMAT_OPTIONS].includes(name));
  return spellOut(gen, query, named && { ...named, options: Object.fromEntries(kept) });
}
