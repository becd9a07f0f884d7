// @pkmn/sets skips any line that is not spelt exactly as Showdown exports it, and knows no line numbers.
// So each line is recognised here, or refused, and the library gets it in its exact spelling.
import { Sets } from '@pkmn/sets';
import { at, badInput, quote } from '../core/errors.ts';
import { suggest, toId } from '../core/nearest.ts';
import { RawSet } from './raw-set.ts';
import { respellSpread } from './spread.ts';

export interface Line {
  text: string;
  place: string;
  followsBlank: boolean;
}

interface Attribute {
  label: string;
  field: string;
  respell?: (value: string) => string;
}

const ATTRIBUTES: readonly Attribute[] = [
  { label: 'Ability', field: 'ability' },
  { label: 'Trait', field: 'ability' },
  { label: 'Level', field: 'level', respell: digits },
  { label: 'EVs', field: 'evs', respell: respellSpread },
  { label: 'IVs', field: 'ivs', respell: respellSpread },
  { label: 'Tera Type', field: 'teraType' },
  { label: 'Shiny', field: 'shiny', respell: yesOrNo },
  { label: 'Happiness', field: 'happiness', respell: digits },
  { label: 'Pokeball', field: 'pokeball' },
  { label: 'Hidden Power', field: 'hpType' },
  { label: 'Dynamax Level', field: 'dynamaxLevel', respell: digits },
  { label: 'Gigantamax', field: 'gigantamax', respell: yesOrNo },
];
const BY_LABEL = new Map(ATTRIBUTES.map((attribute) => [toId(attribute.label), attribute]));

const MOVE = /^[-~*•‐-―−] ?(.*)$/;
const NATURE = /^([a-z]+) nature$|^nature ?: ?([a-z]+)$/i;
const LABELLED = /^([a-z][a-z ]*?) ?: ?(.*)$/i;
/** A nickname can look like any other line, but then the species follows in brackets. Type: Null is a species. */
const SURELY_HEADING = /\) ?(@.*)?$|^type ?: ?null/i;

export function isHeading(text: string): boolean {
  // An ability can end in brackets too: As One (Spectrier).
  if (BY_LABEL.has(toId(LABELLED.exec(text)?.[1] ?? ''))) return false;
  return SURELY_HEADING.test(text) || !(MOVE.test(text) || NATURE.test(text) || LABELLED.test(text));
}

/** A line that is not understood would pass for the next Pokémon's name, and the fault be laid on this one. */
export function refuseStrayLine(set: readonly Line[], { text, place, followsBlank }: Line): void {
  if (followsBlank || !set.length || set.some((line) => MOVE.test(line.text))) return;
  badInput(`${place}: ${quote(text)} is neither a move, as in "- Body Slam", nor a line such as "Level: 50"`);
}

/** Reads one Pokémon: its heading, then the lines up to the next heading. */
export function readExportedSet([heading, ...lines]: readonly Line[]): RawSet {
  if (!isHeading(heading.text)) badInput(`${heading.place}: ${quote(heading.text)} comes before any Pokémon's name`);
  const places = new Map<string, string>();
  const moves: string[] = [];
  const respelt = [respellHeading(heading.text)];
  for (const { text, place } of lines) {
    const move = MOVE.exec(text)?.[1];
    if (move) places.set(`moves.${moves.push(move) - 1}`, place);
    if (move !== undefined) continue;
    const [field, line] = at(place, () => respellAttribute(text));
    if (places.has(field)) badInput(`${place}: ${quote(text)} repeats what ${places.get(field)} sets`);
    places.set(field, place);
    respelt.push(line);
  }
  return new RawSet(written({ ...Sets.importSet(respelt.join('\n')), moves }), heading.place, places);
}

/** The library fills in '' for what was left out. */
export function written(fields: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== '' && value !== undefined));
}

function respellHeading(text: string): string {
  return text
    .replace(/^=+|\|/g, '')
    .replace(/ ?@ ?(?=[^@()]+$)/, ' @ ')
    .replace(/ ?\( ?([^()]*?) ?\)/g, (_, inner: string) => ` (${/^[mf]$/.test(inner) ? inner.toUpperCase() : inner})`)
    .replace(/(^|\()nidoran(\)?) \(([MF])\)/i, '$1Nidoran-$3$2');
}

function respellAttribute(text: string): [field: string, line: string] {
  const nature = NATURE.exec(text);
  if (nature) return ['nature', `${nature[1] ?? nature[2]} Nature`];
  const [, label, value] = LABELLED.exec(text)!;
  const attribute = BY_LABEL.get(toId(label));
  if (!attribute) {
    const labels = ATTRIBUTES.map((known) => known.label);
    badInput(`${quote(label)} is not a line of a set${suggest(label, labels)}`);
  }
  if (/[|]|^$/.test(value)) badInput(`${attribute.label} cannot be ${quote(value)}`);
  return [attribute.field, `${attribute.label}: ${attribute.respell?.(value) ?? value}`];
}

function digits(value: string): string {
  return /^-?\d+$/.test(value) ? value : badInput(`${quote(value)} is not a whole number`);
}

function yesOrNo(value: string): string {
  return /^yes$/i.test(value) ? 'Yes' : /^no$/i.test(value) ? 'No' : badInput(`${quote(value)} is neither Yes nor No`);
}
