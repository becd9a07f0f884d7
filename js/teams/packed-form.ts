// Pokémon Showdown's packed form, by its sim/TEAMS.md.
import { badInput, quote } from '../core/errors.ts';
import { written } from './export-form.ts';
import type { Line } from './lines.ts';
import { RawSet, type RawTeam } from './raw-set.ts';

const FIELDS = 12;
const EMPTY_TEAM = /^[^|]*\|$/;
/** A team that has been uploaded has its number first. */
const TITLED = /^(?:\d+\[)?(?:([^|\]]*)\])?([^|]*)\|(.*)$/;
const SPREAD = /^\d*(,\d*){5}$/;
const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'];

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
  const [name, species, item, ability, moves, nature, evs, gender, ivs, shiny, level, extras] = parts;
  /** Gen 1 must tell a spread of zeros from none given. */
  const isGiven = (text: string, field: string, shape: RegExp): boolean =>
    !/^,*$/.test(text) && (shape.test(text) || badInput(`${place}: cannot read ${quote(text)} as ${field}`));
  const fields = {
    name: species && name,
    species: spaced(species) || name,
    item: spaced(item),
    ability: ability === '-' ? '' : spaced(ability),
    moves: moves.split(',').filter(Boolean).map(spaced),
    nature: spaced(nature),
    evs: isGiven(evs, 'evs', SPREAD) ? spreadOf(evs, 0) : undefined,
    gender,
    ivs: isGiven(ivs, 'ivs', SPREAD) ? spreadOf(ivs, 31) : undefined,
    shiny: shiny && true,
    level: isGiven(level, 'level', /^\d+$/) ? Number(level) : undefined,
    ...(extras && readExtras(extras)),
  };
  return new RawSet(written(fields), place);
}

function readExtras(text: string): Record<string, unknown> {
  const [happiness, hpType, pokeball = '', gigantamax, dynamaxLevel, teraType] = text.split(',');
  return {
    happiness: Number(happiness || 255),
    hpType,
    pokeball: spaced(pokeball),
    gigantamax: Boolean(gigantamax),
    dynamaxLevel: Number(dynamaxLevel || 10),
    teraType,
  };
}

function spreadOf(text: string, blank: number): Record<string, number> {
  const spread: Record<string, number> = {};
  text.split(',').forEach((value, stat) => (spread[STATS[stat]] = Number(value || blank)));
  return spread;
}

/** Packing takes the spaces out of a name. With them back, most names are found at once, and read well in a message. */
function spaced(name: string): string {
  return name.replace(/(?<=\S)(?=[A-Z])|(?<=[^\s\d])(?=\d)|(?<=\d)(?=[^\s\d])/g, ' ').trim();
}
