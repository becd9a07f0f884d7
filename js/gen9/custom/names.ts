import { STATUS_CAPACITY, VOLATILE_CAPACITY } from '../../../assembly/gen9/state/layout.ts';
import * as SIZES from '../../../assembly/gen9/data/sizes.generated.ts';
import { CUSTOM_FIELD_CAPACITY } from '../../../assembly/gen9/custom/constants.ts';
import { checkObject } from '../../core/check.ts';
import { badInput, CartwrightError, quote } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import { foldedIndex, foldName } from '../../teams/names.ts';
import { BUILT_IN_NAMES, type Names } from '../dex.ts';
import { STATUSES } from '../vocabulary.ts';

/** In the order in which they are defined, so that each can go by the data of those before it. */
const CAPACITIES = {
  types: SIZES.TYPE_CAPACITY,
  statuses: STATUS_CAPACITY,
  volatiles: VOLATILE_CAPACITY,
  abilities: SIZES.ABILITY_CAPACITY,
  species: SIZES.SPECIES_CAPACITY,
  items: SIZES.ITEM_CAPACITY,
  moves: SIZES.MOVE_CAPACITY,
  fields: CUSTOM_FIELD_CAPACITY,
};

export type Section = keyof typeof CAPACITIES;
export const SECTIONS = Object.keys(CAPACITIES) as Section[];

/** One definition. */
export interface Entry {
  section: Section;
  id: number;
  isNew: boolean;
  json: Record<string, unknown>;
  /** For messages: `moves["Tidal Slam"]`. */
  path: string;
}

/** A name must be typable in a paste and a choice, and must not break a protocol line. */
const NAME = /^(?=.*[a-z\d])[\p{L}\p{N}][\p{L}\p{M}\p{N} .:'’%!?&+-]{0,39}(?<! )$/iu;

/** `Tackle+` and `Charizard-Δ` are entries of their own, which start as copies of what they are named after. */
function namesakeOf(name: string, section: Section): string | undefined {
  const stem = toId(name.normalize('NFKD'));
  if (stem === foldName(name) || !['species', 'moves', 'abilities', 'items'].includes(section)) return undefined;
  const builtIn = BUILT_IN_NAMES[section];
  return builtIn[foldedIndex(builtIn).get(stem) ?? 0] || undefined;
}

/** Gives each definition its id: that of the entry which it changes, or the next one free. */
export function assignIds(content: Record<string, unknown>): {
  names: Names & { customFlags: string[] };
  entries: Entry[];
} {
  const names = { ...BUILT_IN_NAMES, customFlags: [] };
  const entries: Entry[] = [];
  for (const section of SECTIONS) {
    if (content[section] === undefined) continue;
    const builtIn = names[section];
    const list = (names[section] = [...names[section]]);
    const ids = new Map<string, number>();
    const defined = new Set<number>();
    for (const [name, definition] of Object.entries(checkObject(content[section], section))) {
      const path = /^[a-z]\w*$/i.test(name) ? `${section}.${name}` : `${section}[${quote(name)}]`;
      if (!NAME.test(name) || !foldName(name))
        badInput(`${path}: a name is up to 40 letters, digits, spaces and plain punctuation`);
      const known = ids.get(foldName(name)) ?? foldedIndex(builtIn).get(foldName(name));
      if (
        ((section === 'statuses' || section === 'volatiles') && (known ?? Infinity) < builtIn.length) ||
        (section === 'statuses' && STATUSES.includes(foldName(name) as never))
      )
        badInput(`${path}: the built-in ${section} cannot be changed`);
      const id = known ?? list.push(name) - 1;
      if (defined.has(id)) badInput(`${path}: ${quote(list[id])} is defined twice`);
      if (id === CAPACITIES[section]) {
        throw new CartwrightError(
          'limit',
          `${path}: there is room for ${id - BUILT_IN_NAMES[section].length} new ${section}`,
        );
      }
      ids.set(foldName(name), id);
      defined.add(id);
      const json = checkObject(definition, path);
      const like = known === undefined && json.like === undefined && namesakeOf(name, section);
      entries.push({ section, id, isNew: known === undefined, json: like ? { ...json, like } : json, path });
    }
  }
  return { names, entries };
}
