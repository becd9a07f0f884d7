// Pokémon Showdown's export form, as the old client and the new one write it. Its own importer skips any line that is
// not spelt exactly so, and knows no line numbers; here each line is read or refused.
import { at, badInput, CartwrightError, quote } from '../core/errors.ts';
import { suggest, toId } from '../core/nearest.ts';
import type { Line } from './lines.ts';
import { RawSet, type Problem } from './raw-set.ts';
import { readSpread } from './spread.ts';

type Fields = Record<string, unknown>;
type Reader = (value: string, writesSpe: boolean) => Fields;

const PERFECT_IVS = { hp: 31, atk: 31, def: 31, spa: 31, spd: 31, spe: 31 };

const ATTRIBUTES: Record<string, Reader> = {
  Ability: (ability) => ({ ability }),
  Trait: (ability) => ({ ability }),
  Item: (item) => ({ item }),
  Gender: (value) => ({ gender: /^(m|male|f|female|n)$/i.test(value) ? value[0].toUpperCase() : value }),
  Level: (value) => ({ level: wholeNumber(value) }),
  Nature: (value) => ({ nature: value.replace(NATURE_EFFECT, '') }),
  EVs: (value, writesSpe) => {
    const { stats, nature } = readSpread(value, writesSpe);
    return { evs: Object.keys(stats).length ? stats : undefined, nature };
  },
  IVs: (value, writesSpe) => ({ ivs: { ...PERFECT_IVS, ...readSpread(value, writesSpe).stats } }),
  'Tera Type': (teraType) => ({ teraType }),
  Shiny: (value) => ({ shiny: yesOrNo(value) }),
  Happiness: (value) => ({ happiness: wholeNumber(value) }),
  Pokeball: (pokeball) => ({ pokeball }),
  'Hidden Power': (hpType) => ({ hpType }),
  'Dynamax Level': (value) => ({ dynamaxLevel: wholeNumber(value) }),
  Gigantamax: (value) => ({ gigantamax: yesOrNo(value) }),
};
const BY_LABEL = new Map(Object.entries(ATTRIBUTES).map(([label, read]) => [toId(label), read]));

const MOVE = /^[-~*•‐-―−] ?(.*)$/;
const NATURE = /^([a-z]+) nature(?: ?\([^()]*[+−-][^()]*\))?$/i;
const NATURE_EFFECT = / ?\([^()]*\)$/;
const LABELLED = /^([a-z][a-z ]*?) ?: ?(.*)$/i;
const ABILITY_AND_ITEM = /^(?=[[@])(?:\[ ?([^\]]*?) ?\])? ?(?:@ ?([^()]*|\(no item\)))?$/i;
const FLAG = /^(shiny|gigantamax)$/i;
/** What the newer client writes where nothing was chosen. */
const PLACEHOLDER = /^\((select ability|no item)\)$/i;
/** A nickname can look like any other line, but then the species follows in brackets. Type: Null is a species. */
const NICKNAMED = /\) ?(@.*)?$|^type ?: ?null/i;

export function isHeading(text: string): boolean {
  if (isDetail(text)) return false;
  return NICKNAMED.test(text) || !(MOVE.test(text) || LABELLED.test(text));
}

/** Surely a line under a heading. Some end in brackets too: `Ability: As One (Spectrier)`. */
export function isDetail(text: string): boolean {
  if (MOVE.test(text)) return !NICKNAMED.test(text) || /hidden power/i.test(text);
  return (
    [NATURE, ABILITY_AND_ITEM, FLAG].some((form) => form.test(text)) ||
    BY_LABEL.has(toId(LABELLED.exec(text)?.[1] ?? ''))
  );
}

/** Reads one Pokémon: its heading, then the lines up to the next heading. Bad lines are kept as its problems. */
export function readExportedSet([heading, ...lines]: readonly Line[], writesSpe = false): RawSet {
  const fields = written(readHeading(heading.text));
  const places = new Map(Object.keys(fields).map((field) => [field, heading.place]));
  const moves: string[] = [];
  const problems: Problem[] = [];
  for (const { text, place } of lines) {
    const move = MOVE.exec(text)?.[1];
    if (move) places.set(`moves.${moves.push(move) - 1}`, place);
    if (move !== undefined) continue;
    try {
      for (const [field, value] of Object.entries(at(place, () => written(readAttribute(text, writesSpe))))) {
        const agrees = field === 'nature' && toId(String(value)) === toId(String(fields.nature));
        if (places.has(field) && !agrees) badInput(`${place}: ${quote(text)} repeats what ${places.get(field)} sets`);
        places.set(field, place);
        fields[field] = value;
      }
    } catch (error) {
      if (!(error instanceof CartwrightError)) throw error;
      problems.push(error);
    }
  }
  const runOn = heading.follows === 'text' ? heading.text : undefined;
  return new RawSet({ ...fields, moves }, { place: heading.place, places, problems, runOn });
}

/** Leaves out the fields that say nothing. */
export function written(fields: Fields): Fields {
  const kept: Fields = {};
  for (const field in fields) if (fields[field] !== '' && fields[field] !== undefined) kept[field] = fields[field];
  return kept;
}

/** `Nickname (Species) (M) @ Item`, from the right, since a nickname may hold any of those marks. */
function readHeading(text: string): Fields {
  const [, named, item] = /^(.*?)(?: ?@ ?([^@()]*))?$/s.exec(text)!;
  const [, titled, gender] = /^(.*?)(?: ?\( ?([mf]) ?\))?$/is.exec(named)!;
  const [, name, species = titled] = /^(.*?) ?\( ?([^()]+?) ?\)$/s.exec(titled) ?? [];
  if (gender && toId(species) === 'nidoran' && !/[♂♀]/.test(species))
    return { name, species: `Nidoran-${gender}`, item };
  return { name, species, gender: gender?.toUpperCase(), item };
}

function readAttribute(text: string, writesSpe: boolean): Fields {
  const nature = NATURE.exec(text)?.[1];
  if (nature) return { nature };
  const chosen = ABILITY_AND_ITEM.exec(text)?.map((part) => part?.replace(PLACEHOLDER, ''));
  if (chosen) return { ability: chosen[1], item: chosen[2] };
  const [, label, value] = LABELLED.exec(FLAG.test(text) ? `${text}: Yes` : text)!;
  const read = BY_LABEL.get(toId(label));
  if (!read) badInput(`${quote(label)} is not a line of a set${suggest(label, Object.keys(ATTRIBUTES))}`);
  return value ? read(value, writesSpe) : badInput(`${label} has no value`);
}

export function wholeNumber(value: string): number {
  return /^-?\d+$/.test(value) ? Number(value) : badInput(`${quote(value)} is not a whole number`);
}

function yesOrNo(value: string): boolean {
  return /^(yes|no)$/i.test(value) ? /^y/i.test(value) : badInput(`${quote(value)} is neither Yes nor No`);
}
