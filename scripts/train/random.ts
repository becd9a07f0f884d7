/** Gives 0 ≤ x < 1. */
export type Random = () => number;

export function pickFrom<T>(list: readonly T[], random: Random): T {
  return list[Math.floor(random() * list.length)];
}

/** Each entry is a share and what it stands for. */
export function pickByShare<T>(entries: readonly (readonly [number, T])[], random: Random): T {
  let left = random() * entries.reduce((sum, [share]) => sum + share, 0);
  return (entries.find(([share]) => (left -= share) < 0) ?? entries[0])[1];
}
