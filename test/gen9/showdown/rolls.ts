// Keyed rolls: a draw depends on what it decides and on whom, never on how many draws came before.
import type { Rolls, ShortRolls } from './record.ts';

/** Returns an integer in [0, n). */
export type Rng = (n: number) => number;

const PER_SLOT = ['acc', 'crit', 'dmg', 'sec'];
/** Hit, no critical hit, top damage, nothing optional happens, first option. */
export const CALM = { acc: 0, crit: 65535, dmg: 0, sec: 65535, chance: 65535, pick: 0 };
export const ROLL_KINDS = Object.keys(CALM) as (keyof Rolls)[];

export function makeRng(seed: string): Rng {
  let state = 0x811c9dc5;
  for (const letter of seed) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);
  return (n) => {
    let x = (state = (state + 0x9e3779b9) | 0);
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return Math.floor((((x ^ (x >>> 15)) >>> 0) / 2 ** 32) * n);
  };
}

function buildRolls(roll: (kind: keyof Rolls, slot: number) => number): Rolls {
  const entries = ROLL_KINDS.map((kind) => [
    kind,
    PER_SLOT.includes(kind) ? [0, 1, 2, 3].map((slot) => roll(kind, slot)) : roll(kind, 0),
  ]);
  return Object.fromEntries(entries) as Rolls;
}

export const randomRolls = (rng: Rng): Rolls => buildRolls(() => rng(65536));

/** Expands shorthand: a missing kind is calm, and one number stands for all four slots. */
export const fullRolls = (rolls: ShortRolls = {}): Rolls =>
  buildRolls((kind, slot) => {
    const roll = rolls[kind] ?? CALM[kind];
    return Array.isArray(roll) ? roll[slot] : roll;
  });
