// Pokémon Showdown's packed form, by its sim/TEAMS.md.
import { badInput, quote } from '../core/errors.ts';
import { remembered } from '../core/text.ts';
import type { Line } from './lines.ts';
import { RawSet, type RawTeam } from './raw-set.ts';

type Fields = Record<string, unknown>;

const FIELDS = 12;
const BLANK = /^,*$/;
const EMPTY_TEAM = /^[^|]*\|$/;
/** A team that has been uploaded has its number first. */
const TITLED = /^(?:\d+\[)?(?:([^|\]]*)\])?([^|]*)\|(.*)$/;
const SPREAD = /^\d*(,\d*){5}$/;

export function isPacked(text: string): boolean {
  return text.split('|', 5).length === 5 || EMPTY_TEAM.test(text);
}

/** Reads `set]set]…`, which Showdown's storage starts with `format]folder/title|`. */
export function readPackedTeam({ text, place }: Line): RawTeam {
  const firstSetEnd = text.indexOf(']', text.indexOf('|'));
  const titled =
    EMPTY_TEAM.test(text) || text.slice(0, firstSetEnd < 0 ? undefined : firstSetEnd).split('|').length > FIELDS;
  if (!titled) return { sets: readPackedSets(text, place) };
  const [, format, title, sets] = TITLED.exec(text)!;
  return { format, title, sets: readPackedSets(sets, place) };
}

function readPackedSets(text: string, place: string): RawSet[] {
  const packedSets = text.split(']').filter(Boolean);
  return packedSets.map((packed, index) => readPackedSet(packed, `${place}, Pokémon ${index + 1}`));
}

function readPackedSet(packed: string, place: string): RawSet {
  const parts = packed.split('|');
  if (parts.length !== FIELDS) {
    badInput(`${place}: a packed set has ${FIELDS} fields, not ${parts.length}`);
  }
  const [name, species, item, ability, moves, nature, evs, gender, ivs, shiny, level, extras] = parts;
  const fields: Fields = {};
  if (species && name) fields.name = name;
  if (species || name) fields.species = spaced(species) || name;
  if (spaced(item)) fields.item = spaced(item);
  if (ability !== '-' && spaced(ability)) fields.ability = spaced(ability);
  fields.moves = moves.split(',').filter(Boolean).map(spaced);
  if (spaced(nature)) fields.nature = spaced(nature);
  // Gen 1 must tell a spread of zeros from none given.
  if (!BLANK.test(evs)) fields.evs = evsOf(evs) ?? unreadable(place, evs, 'evs');
  if (gender) fields.gender = gender;
  if (!BLANK.test(ivs)) fields.ivs = ivsOf(ivs) ?? unreadable(place, ivs, 'ivs');
  if (shiny) fields.shiny = true;
  if (!BLANK.test(level)) fields.level = /^\d+$/.test(level) ? Number(level) : unreadable(place, level, 'level');
  if (extras) addExtras(fields, extrasOf(extras));
  return new RawSet(fields, place);
}

function unreadable(place: string, text: string, field: string): never {
  badInput(`${place}: cannot read ${quote(text)} as ${field}`);
}

function addExtras(fields: Fields, [happiness, hpType, ball = '', gigantamax, dynamaxLevel, teraType]: string[]): void {
  fields.happiness = Number(happiness || 255);
  if (hpType) fields.hpType = hpType;
  if (spaced(ball)) fields.pokeball = spaced(ball);
  fields.gigantamax = Boolean(gigantamax);
  fields.dynamaxLevel = Number(dynamaxLevel || 10);
  if (teraType) fields.teraType = teraType;
}

function spreadOf(text: string, blank: number): Readonly<Record<string, number>> | null {
  if (!SPREAD.test(text)) return null;
  const [hp, atk, def, spa, spd, spe] = text.split(',').map((value) => Number(value || blank));
  return Object.freeze({ hp, atk, def, spa, spd, spe });
}

const evsOf = remembered((text) => spreadOf(text, 0));
const ivsOf = remembered((text) => spreadOf(text, 31));
const extrasOf = remembered((text) => text.split(','));

/** Packing takes the spaces out of a name. With them back, most names are found at once, and read well in a message. */
const spaced = remembered((name) =>
  name.replace(/(?<=\S)(?=[A-Z])|(?<=[^\s\d])(?=\d)|(?<=\d)(?=[^\s\d])/g, ' ').trim(),
);
