// A record or a position may name a format too, or be given one.
import { PLAYERS } from '../battle/types.ts';
import { isObject } from '../core/check.ts';
import { parseJson } from '../core/errors.ts';
import { draftTeam, type TeamSource } from '../teams/read.ts';
import { atLevels, memberAtLevel, namedFormat, NO_LEVELS, spellOut, type Plain } from './spell-out.ts';
import type { FormatOptions, Generation, Levels, NamedFormat } from './types.ts';

type Json = Record<string, unknown>;

/** Anything that is not well formed is left as it is, for its reader to refuse. */
export function storedInFormat<Options extends FormatOptions>(
  gen: Generation,
  stored: unknown,
  options: Options,
): [stored: unknown, options: Plain<Options>] {
  if (typeof stored === 'string') stored = parseJson(stored.trim());
  const json = isObject(stored) ? stored : {};
  const [own, given] = [json, options].map((holder) => {
    const format = namedFormat(gen, holder?.format as string);
    return format && (opensAtPreview(json) ? format : withoutPreview(format));
  });
  const [plain, levels] = spellOut(gen, options, given);
  if (!isObject(stored)) return [stored, plain];
  const [spelt, ownLevels] = own ? spellOut(gen, json, own) : [json, NO_LEVELS];
  const final = given || levels.level ? levels : ownLevels;
  return [final.level || final.adjustLevel ? withLevels(spelt, final) : spelt, plain];
}

function opensAtPreview({ steps, turn }: Json): boolean {
  const first = (steps as { choices?: unknown }[] | undefined)?.[0]?.choices;
  return turn === 0 || String(first).startsWith('team');
}

/** A battle that is under way is not sent back to team preview. */
function withoutPreview(format: NamedFormat): NamedFormat {
  const { teamPreview: _, bring: __, ...options } = format.options;
  return { ...format, options };
}

function withLevels(json: Json, levels: Levels): Json {
  const levelled = { ...json };
  if (isObject(json.position)) levelled.position = withLevels(json.position, levels);
  for (const player of PLAYERS) {
    const side = json[player];
    if (!isObject(side)) levelled[player] = side && atLevels(draftTeam(side as TeamSource, player), levels);
    else if (Array.isArray(side.team)) {
      levelled[player] = { ...side, team: side.team.map((member) => memberAtLevel(member, levels)) };
    }
  }
  return levelled;
}
