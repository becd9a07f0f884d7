// Settles how some teams are to be played, from what the caller said and then from the teams themselves.
import { checkObject, checkOneOf, checkString } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { toId } from '../core/nearest.ts';
import type { RawSet } from '../teams/raw-set.ts';
import { laterThanGen1, refuseMissingLevels, refuseNatures, refuseStatPoints, storyOptions } from './evidence.ts';
import { bareGeneration, findFormat } from './formats.ts';
import { atLevels, isGameType, namedFormat, spellOut } from './spell-out.ts';
import { formatInTitles } from './titles.ts';
import type { FormatOptions, Generation, Levels } from './types.ts';

type Options = Record<string, unknown> & FormatOptions;

export interface Wishes {
  /** By default the format's; or else 9 if the teams have something that Gen 1 lacks, and 1 if not. */
  gen?: Generation;
  /** A Pokémon Showdown format id, such as `gen9ou`. By default, the one in the teams' titles. */
  format?: string;
  /** What the engine's `battle` takes, such as `{ rng: 'uniform' }`. These win over the format's. */
  options?: object;
  /** Gen 9 custom content, as JSON. */
  content?: object;
}

/** What was settled, as a result states it. */
export interface Basis extends Levels {
  gen: Generation;
  /** The format's id, or null if there is none. */
  format: string | null;
  /** Why it is this format or generation, if the caller did not say. */
  because?: string;
}

export interface Terms {
  basis: Basis;
  /** For the engine's `battle`, with the format spelt out. */
  options: Options;
  /** At their levels, and without their titles. */
  teams: RawSet[][];
}

const OPTIONS_OF: Record<Generation, readonly string[]> = {
  1: ['rng', 'freezeClause', 'desyncClause', 'playOn'],
  9: ['rules', 'switches', 'bring', 'teamPreview', 'terastallization', 'game', 'startingField'],
};

/** Refuses teams that could be meant in two ways, and names the flag that settles it. */
export async function settleTerms(wishes: Wishes, teams: readonly RawSet[][]): Promise<Terms> {
  const { format: inOptions, ...given } = checkObject(wishes.options ?? {}, 'options') as Options;
  const gameType = [wishes.format, inOptions].find(isGameType);
  const name = wishes.format ?? (gameType ? undefined : inOptions);
  const said = saidGeneration(wishes, name);
  const titled = name === undefined ? formatInTitles(teams, said) : undefined;
  const options: Options = { ...given, format: gameType };
  const [gen, because] = titled
    ? [titled.gen, "the teams' titles name it"]
    : said
      ? [said]
      : await guessGeneration(teams.flat(), options);
  const format = titled ?? namedFormat(gen, name);
  if (gen === 1 && options.teamPreview === false) delete options.teamPreview;
  const stray = optionOf(gen === 1 ? 9 : 1, options);
  if (stray)
    throw new CartwrightError('argument', `${stray} does not apply to Gen ${gen}${because ? `: ${because}` : ''}`);

  if (!format && options.game === undefined) {
    if (said !== 1) teams.forEach(refuseStatPoints);
    if (options.level === undefined) refuseMissingLevels(teams.flat());
    if (gen === 1 && !said) refuseNatures(teams.flat());
  }
  const story = gen === 9 && !format && storyOptions(teams.flat());
  if (story && options.bring !== undefined) delete story.teamPreview;
  const [plain, levels] = spellOut(gen, { ...story, ...options }, format);
  return {
    basis: { gen, format: format?.id ?? null, ...(because && { because }), ...(levels.level && levels) },
    options: plain,
    teams: teams.map((team) => atLevels(team, levels).map((set) => set.from({ format: undefined }))),
  };
}

/** As `settleTerms`, for a position or a record. The format is left for the engine, which knows what still applies. */
export async function settleStored(wishes: Wishes, stored: unknown): Promise<Omit<Terms, 'teams'>> {
  const format = wishes.format ?? (wishes.options as Options | undefined)?.format;
  const { basis } = await settleTerms({ ...wishes, gen: saidGeneration(wishes, format) ?? generationOf(stored) }, []);
  return { basis, options: { ...wishes.options, ...(format !== undefined && { format }) } };
}

/** A Gen 9 record states no `gen`, but it has fields that one of Gen 1 never has. */
function generationOf(stored: unknown): Generation | undefined {
  const { gen, format, start, generator, rules } = (stored ?? {}) as Options;
  if (gen === 1 || gen === 9) return gen;
  if (typeof format === 'string') return toId(format).startsWith('gen1') ? 1 : 9;
  return (start ?? generator ?? rules) === undefined ? undefined : 9;
}

function saidGeneration({ gen, content }: Wishes, name: string | undefined): Generation | undefined {
  if (gen !== undefined) return checkOneOf(gen, 'gen', [1, 9]);
  if (name === undefined || isGameType(name)) return content && 9;
  return bareGeneration(toId(checkString(name, 'format'))) ?? findFormat(name).gen;
}

async function guessGeneration(sets: readonly RawSet[], options: Options): Promise<[Generation, because?: string]> {
  if (sets.some(({ origin }) => origin.isTrainers)) return [9, "a team is from a game's trainer file"];
  const later = await laterThanGen1(sets);
  if (later) return [9, `Gen 1 lacks ${later}`];
  const option = optionOf(9, options);
  if (option) return [9, `Gen 1 lacks ${option}`];
  return sets.length ? [1, 'the teams have nothing that Gen 1 lacks'] : [1];
}

/** The first of these options that only this generation has. */
function optionOf(gen: Generation, options: Options): string | undefined {
  if (gen === 9 && options.format === 'doubles') return 'doubles';
  return OPTIONS_OF[gen].find((name) => options[name] !== undefined && (name !== 'teamPreview' || options[name]));
}
