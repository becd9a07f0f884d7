// Damages JSON in ways that a reader may well accept: it grafts on parts of other documents, and swaps values for others.
import { ABILITY_NAMES, ITEM_NAMES, MOVE_NAMES, SPECIES_NAMES } from '../../../js/gen9/data/names.generated.ts';

export const pick = (rng, list) => list[rng(list.length)];

const NUMBERS = [0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 15, 100, 254, 255, 256, 9999, 65_535, 2 ** 32 - 1, -1, -6, 0.5];
const ODD = [null, undefined, '', true, false, [], {}, 'ffffffffffffffff', '__proto__', [[]], 1e300];
const VOCABULARIES = [
  ['p1:1', 'p1:2', 'p1:3', 'p1:6', 'p2:1', 'p2:2', 'p2:3', 'p2:6'],
  ['p1a', 'p1b', 'p2a', 'p2b'],
  ['forced', 'pivot', 'batonPass', 'shedTail', 'revivalBlessing'],
  ['move', 'switch', 'replace', 'revive', 'enter', 'ready', 'terastallize', 'hurried', 'afterResidual'],
  ['singles', 'doubles'],
  ['move 1', 'move 4 2', 'switch 2', 'pass', 'default', 'move 1 1, switch 3', 'team 21'],
  ...[MOVE_NAMES, SPECIES_NAMES, ABILITY_NAMES, ITEM_NAMES].map((names) => names.slice(1)),
];

const isHolder = (value) => typeof value === 'object' && value !== null;

/** Each value below the root, with its holder, its key, and its kind: its path without sides and list places. */
function* partsOf(holder, kind = '') {
  for (const key of Object.keys(holder)) {
    if (/^([ie]vs|state)$/.test(key)) continue;
    const below = `${kind}/${/^(\d+|p[12])$/.test(key) ? '*' : key}`;
    yield { holder, key, kind: below };
    if (isHolder(holder[key])) yield* partsOf(holder[key], below);
  }
}

function another(rng, value) {
  if (!rng(12)) return structuredClone(pick(rng, ODD));
  if (typeof value === 'number') return pick(rng, NUMBERS);
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) return rng(2) ? value.toReversed() : [...value, ...structuredClone(value)].slice(rng(2));
  return pick(rng, VOCABULARIES.find((words) => words.includes(value)) ?? pick(rng, VOCABULARIES));
}

/** Returns a function that gives a copy of a document with one edit. A rare field is edited as often as a common one. */
export function damager(corpus) {
  const byKind = new Map();
  for (const part of corpus.flatMap((json) => [...partsOf(json)]))
    byKind.set(part.kind, [...(byKind.get(part.kind) ?? []).slice(-20), part]);
  const kinds = [...byKind.keys()];
  return (rng, json) => {
    const copy = structuredClone(json);
    const parts = [...partsOf(copy)];
    const path = pick(rng, kinds).split('/');
    const present = parts.filter(({ kind }) => kind === path.join('/'));
    if (present.length && rng(3)) {
      const { holder, key } = pick(rng, present);
      holder[key] = another(rng, holder[key]);
      return copy;
    }
    // Grafts on as much of the path as is missing. The first in a list is likeliest to be on the field.
    for (let depth = path.length - 1; depth > 0; depth--) {
      const kind = path.slice(0, depth).join('/');
      const holders = parts.filter((part) => part.kind === kind && (rng(3) === 0 || !(Number(part.key) > 1)));
      const holder =
        depth === 1
          ? copy
          : holders.length &&
            pick(
              rng,
              holders.map((part) => part.holder[part.key]),
            );
      if (!isHolder(holder)) continue;
      const donor = pick(rng, byKind.get(path.slice(0, depth + 1).join('/')));
      holder[donor.key] = structuredClone(donor.holder[donor.key]);
      break;
    }
    return copy;
  };
}

/** Null if it is refused. Only bad input may be, and never by running into a limit of a step. */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error.name === 'CartwrightError' && !error.message.includes('without end')) return null;
    throw error;
  }
}
