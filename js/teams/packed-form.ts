import { Sets } from '@pkmn/sets';
import { badInput, quote } from '../core/errors.ts';
import { written } from './export-form.ts';
import type { Line } from './lines.ts';
import { RawSet, type RawTeam } from './raw-set.ts';

const FIELDS = 12;
const EMPTY_TEAM = /^[^|]*\|$/;
/** A team that has been uploaded has its number first. */
const TITLED = /^(?:\d+\[)?(?:([^|\]]*)\])?([^|]*)\|(.*)$/;
const NUMBER_FIELDS = Object.entries({ evs: 6, ivs: 8, level: 10 });

export function isPacked(text: string): boolean {
  return text.split('|', 5).length === 5 || EMPTY_TEAM.test(text);
}

/** Reads `set]set]…`, which Showdown's storage starts with `format]folder/title|`. */
export function readPackedTeam({ text, place }: Line): RawTeam {
  const firstSetEnd = text.indexOf(']', text.indexOf('|'));
  const titled =
    EMPTY_TEAM.test(text) || text.slice(0, firstSetEnd < 0 ? undefined : firstSetEnd).split('|').length > FIELDS;
  const [, format, title, sets] = TITLED.exec(text)!;
  const packedSets = (titled ? sets : text).split(']').filter(Boolean);
  return {
    ...(titled && { format, title }),
    sets: packedSets.map((packed, index) => readPackedSet(packed, `${place}, Pokémon ${index + 1}`)),
  };
}

function readPackedSet(packed: string, place: string): RawSet {
  const parts = packed.split('|');
  if (parts.length !== FIELDS) {
    badInput(`${place}: a packed set has ${FIELDS} fields, not ${parts.length}`);
  }
  const fields: Record<string, unknown> = Sets.unpackSet(packed) as never;
  for (const [field, index] of NUMBER_FIELDS) {
    const shape = field === 'level' ? /^\d+$/ : /^\d*(,\d*){5}$/;
    // The library makes an empty spread all zeros, and Gen 1 must tell that from none given.
    if (/^,*$/.test(parts[index])) fields[field] = undefined;
    else if (!shape.test(parts[index])) {
      badInput(`${place}: cannot read ${quote(parts[index])} as ${field}`);
    }
  }
  if (!parts[1]) fields.name = undefined;
  return new RawSet(written(fields), place);
}
