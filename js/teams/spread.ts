import { badInput, quote } from '../core/errors.ts';
import { suggest, toId } from '../core/nearest.ts';

const SPELLINGS: Record<string, readonly string[]> = {
  HP: ['hp'],
  Atk: ['atk', 'attack'],
  Def: ['def', 'defense', 'defence'],
  SpA: ['spa', 'satk', 'spatk', 'specialattack', 'spc', 'special'],
  SpD: ['spd', 'sdef', 'spdef', 'specialdefense', 'specialdefence'],
  Spe: ['spe', 'speed'],
};
const STATS = Object.keys(SPELLINGS);

/** Turns the value of an `EVs:` or `IVs:` line into Showdown's spelling: `252 HP / 4 SpD`. */
export function respellSpread(spread: string): string {
  const parts = spread.split(/[/,]/).flatMap((part) => (part.trim() ? [readPart(part.trim())] : []));
  const others = parts.flatMap(({ name }) => (name === 'Spd' ? [] : toId(name)));
  const values = new Map<string, string>();
  for (const { value, name } of parts) {
    const stat = name === 'Spd' ? settleSpd(others) : STATS.find((known) => SPELLINGS[known].includes(toId(name)));
    if (!stat) badInput(`${quote(name)} is not a stat${suggest(name, STATS)}`);
    if (values.has(stat)) badInput(`${stat} is given twice`);
    values.set(stat, value);
  }
  if (!values.size) badInput(`${quote(spread)} names no stat`);
  return [...values].map(([stat, value]) => `${value} ${stat}`).join(' / ');
}

function readPart(part: string): { value: string; name: string } {
  const match = /^(\d+) ?([a-z][a-z. ]*)$/i.exec(part);
  if (!match) badInput(`${quote(part)} is not a number and a stat, such as "252 HP"`);
  return { value: match[1], name: match[2] };
}

/** Old exports wrote Speed as "Spd", which differs from Special Defense only in its letter case. */
function settleSpd(others: readonly string[]): string {
  if (others.some((id) => SPELLINGS.Spe.includes(id))) return 'SpD';
  if (others.some((id) => id === 'satk' || SPELLINGS.SpD.includes(id))) return 'Spe';
  badInput('"Spd" could be Speed or Special Defense; write "Spe" or "SpD"');
}
