// Pokémon Showdown's formats, by id.
import { checkString } from '../core/check.ts';
import { CartwrightError, quote } from '../core/errors.ts';
import { suggest, toId } from '../core/nearest.ts';
import { FORMAT_ROWS } from './table.generated.ts';
import type { FormatRow, Generation, NamedFormat } from './types.ts';

/** What every format of a generation sets. */
const SHOWDOWN_OPTIONS = {
  1: { rng: 'uniform' },
  9: { format: 'singles', rules: 'showdown', teamPreview: false },
};

function formatOf(row: FormatRow): NamedFormat {
  const gen = row.name.startsWith('[Gen 1') ? 1 : 9;
  const options = Object.freeze({ ...SHOWDOWN_OPTIONS[gen], ...row.options });
  return Object.freeze({ id: toId(row.name), gen, ...row, options });
}

let byId: Map<string, NamedFormat> | undefined;

function table(): Map<string, NamedFormat> {
  return (byId ??= new Map(FORMAT_ROWS.map(formatOf).map((format) => [format.id, format])));
}

/** Every format that is known. One that cannot be played has a `refusal`. */
export function listFormats(): NamedFormat[] {
  return [...table().values()];
}

/** `gen1` and `gen9` name a generation alone, as Showdown's teambuilder does for a team with no format. */
export function bareGeneration(id: string): Generation | undefined {
  return id === 'gen1' ? 1 : id === 'gen9' ? 9 : undefined;
}

/** Null if it is not known, or cannot be played. */
export function playableFormat(id: string): NamedFormat | null {
  const format = table().get(id);
  return format && !format.refusal ? format : null;
}

/** Takes an id or a name. A format that cannot be played is refused with the reason. */
export function findFormat(name: string): NamedFormat {
  const id = toId(checkString(name, 'format'));
  const format = playableFormat(id);
  if (format) return format;
  const gen = /^gen([2-8])/.exec(id)?.[1];
  const reason =
    table().get(id)?.refusal ??
    (gen && `it is of Gen ${gen}, and Cartwright has Gen 1 and Gen 9`) ??
    (name.includes('@@@') && 'it has custom rules; give options beside a plain format instead');
  if (reason) throw new CartwrightError('unsupported', `the format ${quote(name)} cannot be played: ${reason}`);
  const hint =
    suggest(id, ['singles', 'doubles', ...[...table().keys()].filter(playableFormat)]) ||
    '; `cartwright formats` lists those that are';
  throw new CartwrightError('argument', `${quote(name)} is not a known format${hint}`);
}
