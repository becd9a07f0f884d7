// In a worker: from what the page's inputs say to a battle, by the rules that `sim` follows.
import { enter } from '../../batch/entrants.ts';
import type { Battle } from '../../battle/battle.ts';
import { PLAYERS } from '../../battle/types.ts';
import type { Basis, Wishes } from '../../formats/terms.ts';
import { blameTeam, Problem } from '../shell/problem.ts';
import { MATCH_KEYS, type Match } from './inputs.ts';
import type { Follow } from './story.ts';

export interface Prepared {
  /** It is shared between calls, so play a clone. */
  battle: Battle;
  basis: Basis;
  seed: string;
  follow: Follow;
}

const PLAIN_WISHES: Partial<Record<string, Wishes>> = {
  auto: {},
  gen1: { format: 'gen1' },
  'gen9-singles': { format: 'gen9' },
  'gen9-doubles': { format: 'gen9', options: { format: 'doubles' } },
};

/** The rules that the page overrides. It has those of both generations. */
function overrides({ rng, rules, sleepClause, freezeClause }: Match, gen: number): object {
  const given = Object.entries(gen === 1 ? { rng, sleepClause, freezeClause } : { rules, sleepClause });
  return Object.fromEntries(
    given.flatMap(([name, value]) => (value ? [[name, name.endsWith('Clause') ? value === 'on' : value]] : [])),
  );
}

/** Only the generation that the teams need is downloaded. */
async function prepareAnew(match: Match): Promise<Prepared> {
  const named = PLAYERS.map((name) => ({ name, team: match[name] }));
  const { engine, basis, options, teams } = await enter(
    named,
    PLAIN_WISHES[match.game] ?? { format: match.game },
  ).catch((error: unknown) => Promise.reject(Problem.from(error, 'game')));
  const [{ follow }] = await Promise.all([
    basis.gen === 1 ? import('./gen1.ts') : import('./gen9.ts'),
    engine.loadSearch(),
  ]);
  const seed = match.seed.trim();
  const battle = blameTeam(() =>
    engine.battle(teams[0], teams[1], { ...options, ...overrides(match, basis.gen), seed }),
  );
  return { battle, basis, seed, follow: follow as Follow };
}

let last: { key: string; prepared: Prepared } | undefined;

export async function prepare(match: Match): Promise<Prepared> {
  const key = JSON.stringify(MATCH_KEYS.map((name) => match[name]));
  if (last?.key !== key) last = { key, prepared: await prepareAnew(match) };
  return last.prepared;
}
