// Smogon's sets as JSON: by species and then by name, sometimes with a level for the format or the origin between.
// Where a set offers several moves, items or spreads, it has a list of them.
import { policyRandom } from '../../battle/playouts.ts';
import { between } from '../../battle/gaps.ts';
import { isObject } from '../../core/check.ts';
import { groupBy } from './group.ts';

type Json = Record<string, unknown>;

const DEEPEST = 4;
/** How many ways each set's options are taken. The first is its first choices. */
const VARIANTS = 6;
const ORIGINS = ['dex', 'stats', 'smogon.com/dex', 'smogon.com/stats'];

/** Each set with the keys that lead to it. */
function entriesIn(data: unknown, path: string[] = []): [string[], Json][] {
  if (!isObject(data) || path.length > DEEPEST) return [];
  if (Array.isArray(data.moves)) return path.length < 2 ? [] : [[path, data]];
  return Object.entries(data).flatMap(([key, value]) => entriesIn(value, [...path, key]));
}

export function isSmogonData(data: object): boolean {
  return entriesIn(data).length > 0;
}

/** Of data for a whole generation, a species has the sets of this format, or else of all the others. */
export function smogonSets(data: object, format: string): object[] {
  const isOwn = (key: string): boolean => key === format || key === format.replace(/^gen\d/, '');
  const speciesOf = ([path]: [string[], Json]): string =>
    path.find((key) => !ORIGINS.includes(key) && !/^gen\d/.test(key))!;
  return [...groupBy(entriesIn(data), speciesOf)].flatMap(([species, entries]) => {
    const own = entries.filter(([path]) => path.some(isOwn));
    return (own.length ? own : entries).flatMap(([, set]) =>
      Array.from({ length: VARIANTS }, (_, index) => variant(species, set, index)),
    );
  });
}

function variant(species: string, set: Json, index: number): object {
  const random = policyRandom(0, index);
  const one = (options: unknown): unknown =>
    Array.isArray(options) ? options[index && between(0, options.length - 1, random)] : options;
  const moves: unknown[] = [];
  for (const slot of set.moves as unknown[]) moves.push(one([slot].flat().filter((move) => !moves.includes(move))));
  const fields = {
    ability: set.ability,
    item: set.item,
    nature: set.nature,
    evs: set.evs,
    ivs: set.ivs,
    level: set.level,
    teraType: set.teratypes ?? set.teraType,
  };
  const given = Object.entries(fields).flatMap(([field, options]) =>
    options === undefined ? [] : [[field, one(options)]],
  );
  return { species, moves: moves.filter(Boolean), ...Object.fromEntries(given) };
}
