import { badInput, quote } from '../core/errors.ts';
import { suggest, toId } from '../core/nearest.ts';

const SPELLINGS: Record<string, readonly string[]> = {
  hp: ['hp'],
  atk: ['atk', 'attack'],
  def: ['def', 'defense', 'defence'],
  spa: ['spa', 'satk', 'spatk', 'specialattack', 'spc', 'special'],
  spd: ['spd', 'sdef', 'spdef', 'specialdefense', 'specialdefence'],
  spe: ['spe', 'speed'],
};
const STAT_LABELS: Record<string, string> = { hp: 'HP', atk: 'Atk', def: 'Def', spa: 'SpA', spd: 'SpD', spe: 'Spe' };

/** By the stat that a nature raises, and then by the one that it lowers. */
const NATURE_STATS = ['atk', 'def', 'spa', 'spd', 'spe'];
const NATURE_GRID = [
  ['Hardy', 'Lonely', 'Adamant', 'Naughty', 'Brave'],
  ['Bold', 'Docile', 'Impish', 'Lax', 'Relaxed'],
  ['Modest', 'Mild', 'Bashful', 'Rash', 'Quiet'],
  ['Calm', 'Gentle', 'Careful', 'Quirky', 'Sassy'],
  ['Timid', 'Hasty', 'Jolly', 'Naive', 'Serious'],
];

const PART = /^(\d*) ?([+−–-]?) ?([a-z][a-z. ]*)$/i;
const NATURE_AT_END = / ?\( ?([a-z]+)(?: nature)? ?\)$/i;

export interface Spread {
  /** Only the stats that it names. */
  stats: Record<string, number>;
  nature?: string;
}

export function isNeutral(nature: string): boolean {
  return NATURE_GRID.some((row, stat) => toId(row[stat]) === toId(nature));
}

/** The games number the natures with Speed before the special stats. The numbers go round. */
export function natureNumbered(number: number): string {
  const [raised, lowered] = [Math.floor(number / 5) % 5, number % 5].map((stat) => [0, 1, 4, 2, 3][stat]);
  return NATURE_GRID[raised][lowered];
}

/**
 * Reads `252 HP / 4 SpD`, or the newer client's `- SpA / 252+ Spe (Jolly)`.
 * `writesSpe` is whether the rest of the paste shows that its author does not call Speed "spd".
 */
export function readSpread(text: string, writesSpe = false): Spread {
  const named = NATURE_AT_END.exec(text)?.[1];
  const parts = text
    .replace(NATURE_AT_END, '')
    .split(/[/,]/)
    .flatMap((part) => (part.trim() ? [readPart(part.trim())] : []));
  const stats: Spread['stats'] = {};
  const signed: Record<string, number> = {};
  const seen = new Set<string>();
  for (const [index, { value, sign, name }] of parts.entries()) {
    const stat = statOf(name, parts.toSpliced(index, 1), writesSpe);
    if (seen.has(stat)) badInput(`${name} is given twice`);
    seen.add(stat);
    if (value) stats[stat] = Number(value);
    if (sign) signed[sign === '+' ? 'plus' : 'minus'] = NATURE_STATS.indexOf(stat);
  }
  if (!parts.length && !named) badInput(`${quote(text)} names no stat`);
  const bySigns = NATURE_GRID[signed.plus]?.[signed.minus];
  if (!named && !bySigns && Object.keys(signed).length) badInput('a nature needs a + and a -, and neither on HP');
  if (named && bySigns && toId(named) !== toId(bySigns)) badInput(`the + and - make it ${bySigns}, not ${named}`);
  return { stats, nature: named ?? bySigns };
}

/** As a paste has it, without the stats that are at `usual`. */
export function writeSpread(stats: Readonly<Record<string, number>>, usual?: number): string {
  const named = Object.entries(stats).filter(([, amount]) => amount !== usual);
  return named.map(([stat, amount]) => `${amount} ${STAT_LABELS[stat] ?? 'Spc'}`).join(' / ');
}

function readPart(part: string): { value: string; sign: string; name: string } {
  const [, value, sign, name] = PART.exec(part) ?? [];
  return value || sign
    ? { value, sign, name }
    : badInput(`${quote(part)} is not a number and a stat, such as "252 HP"`);
}

/** Old exports wrote Speed as "Spd", and many people still do, so only "SpD" is surely Special Defense. */
function statOf(name: string, others: readonly { name: string }[], writesSpe: boolean): string {
  const id = toId(name);
  if (id !== 'spd' || name.replace(/[. ]/g, '') === 'SpD') {
    const stat = Object.keys(SPELLINGS).find((known) => SPELLINGS[known].includes(id));
    return stat ?? badInput(`${quote(name)} is not a stat${suggest(name, Object.values(STAT_LABELS))}`);
  }
  const ids = others.map((other) => (other.name === 'SpD' ? 'sdef' : toId(other.name)));
  if (ids.some((other) => SPELLINGS.spe.includes(other))) return 'spd';
  if (ids.some((other) => other === 'satk' || (other !== 'spd' && SPELLINGS.spd.includes(other)))) return 'spe';
  if (writesSpe && name !== 'Spd') return 'spd';
  return badInput(`${quote(name)} could be Speed or Special Defense; write "Spe" or "SpD"`);
}
