// Whom protocol lines are written for, in either generation.
import { PLAYERS, type Player } from './types.ts';

export interface Audience {
  /** What the two players are called. */
  readonly names: readonly string[];
  /** It wants the bare `|` lines at which a client pauses. */
  readonly pauses?: boolean;
  /** An Illusion shows it the level of the Pokémon imitated, too. */
  readonly illusionLevel?: boolean;
  /** The line `before|HP after`, about a Pokémon of `side`. `after` starts with its status, if it has one. */
  withHealth(side: number, before: string, hp: number, maxHp: number, after: string): string;
}

export type HealthDisplay = (hp: number, maxHp: number) => string;

const FAINTED = '0 fnt';

export const exactHealth: HealthDisplay = (hp, maxHp) => (hp ? `${hp}/${maxHp}` : FAINTED);

/** Rounded up, but never to 100. */
export function percentOf(hp: number, maxHp: number): number {
  return Math.min(Math.ceil((100 * hp) / maxHp), hp < maxHp ? 99 : 100);
}

const PERCENTS = Array.from({ length: 101 }, (_, percent) => (percent ? `${percent}/100` : FAINTED));

export const percentHealth: HealthDisplay = (hp, maxHp) => PERCENTS[percentOf(hp, maxHp)];

/** Champions rounds down, and the bar's colour tells which side of a half or a fifth the HP is on. */
export const flooredHealth: HealthDisplay = (hp, maxHp) => {
  if (!hp) return FAINTED;
  const percent = Math.max(Math.floor((100 * hp) / maxHp), 1);
  const colours = percent === 50 ? 'yg' : percent === 20 ? 'ry' : '';
  return `${percent}/100${colours.charAt(Number(100 * hp > percent * maxHp))}`;
};

/** With no `viewer`, everyone's HP is exact. */
export function audienceOf(viewer: Player | null, foesHealth = percentHealth): Audience {
  return {
    names: PLAYERS,
    withHealth: (side, before, hp, maxHp, after) =>
      `${before}|${(!viewer || viewer === PLAYERS[side] ? exactHealth : foesHealth)(hp, maxHp)}${after}`,
  };
}

const SPLITS = PLAYERS.map((player) => `|split|${player}\n`);

/** Everyone at once: a `|split|` line, then the line for its own side, then the line for the others. */
export function splitAudience(names: readonly string[], foesHealth: HealthDisplay): Audience {
  return {
    names,
    pauses: true,
    withHealth: (side, before, hp, maxHp, after) =>
      `${SPLITS[side]}${before}|${exactHealth(hp, maxHp)}${after}\n${before}|${foesHealth(hp, maxHp)}${after}`,
  };
}
