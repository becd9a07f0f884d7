// How a match ends when play does not end it.
import type { Member } from './prompt.ts';

export const LAST_TURN = 1000;

/** The warnings come closer together as the limit nears. */
export function turnLimitWarning(turn: number): string | undefined {
  const left = LAST_TURN - turn;
  if (left < 0 || left > 500 || left % (left > 100 ? 100 : left > 10 ? 10 : 1)) return undefined;
  const turns = left === 1 ? '1 turn' : `${left} turns`;
  return `|bigerror|You will auto-tie if the battle doesn't end in ${turns} (on turn ${LAST_TURN}).`;
}

/** In order: Pokémon left, the share of a full team's HP, and HP itself. */
const MEASURES: [of: (member: Member) => number, unit: string][] = [
  [({ hp }) => Math.sign(hp), ' Pokemon left'],
  [({ hp, maxHp }) => (100 * hp) / maxHp / 6, '% total HP left'],
  [({ hp }) => hp, ' total HP left'],
];

/** The side that is ahead, or null if they are level, and the lines that say why. */
export function tiebreak(sides: { name: string; party: Member[] }[]): { side: number | null; lines: string[] } {
  const lines = ["|message|Time's up! Going to tiebreaker..."];
  for (const [of, unit] of MEASURES) {
    const scores = sides.map(({ party }) => party.reduce((sum, member) => sum + of(member), 0));
    lines.push(`|-message|${sides.map(({ name }, side) => `${name}: ${Math.round(scores[side])}${unit}`).join('; ')}`);
    if (scores[0] !== scores[1]) return { side: Number(scores[1] > scores[0]), lines };
  }
  return { side: null, lines };
}
