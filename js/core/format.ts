/** 1234567 as "1,234,567". `toLocaleString` would cost the command 15 ms at start-up. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function percent(share: number, digits = 2): string {
  return `${(share * 100).toFixed(digits)}%`;
}

/** A percentage that never shows a possible thing as 0% or an uncertain one as 100%. */
export function chance(p: number, digits = 2): string {
  const least = 10 ** -(digits + 2);
  if (p > 0 && p < least / 2) return `<${percent(least, digits)}`;
  if (p < 1 - 1e-12 && p >= 1 - least / 2) return `>${percent(1 - least, digits)}`;
  return percent(p, digits);
}

/** A rare thing as "1 in 565", and any other as a percentage. */
export function oneIn(p: number): string {
  return !p ? 'impossible' : p < 0.02 ? `1 in ${grouped(Math.round(1 / p))}` : chance(p);
}

/** Upper-case hexadecimal, padded to `digits`, with no prefix. */
export function hex(value: number | bigint, digits = 2): string {
  return value.toString(16).toUpperCase().padStart(digits, '0');
}

/** Lines up rows as text. `align` has an `l` or an `r` for each column; columns past its end go right. */
export function table(rows: readonly (readonly string[])[], align = 'l'): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const pad = (cell: string, column: number): string =>
    align[column] === 'l' ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** A second "Tauros" becomes "Tauros (2)", or the next number that no other name has. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return names.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** JSON that does not depend on the order of keys, for a digest. A function counts only by being there. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part === 'function') return 'function';
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
