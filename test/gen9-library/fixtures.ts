import { createGen9, type Gen9, type Gen9Battle, type Position } from '../../js/gen9/index.ts';
import type { Format } from '../gen9/showdown/record.ts';
import { makeRng } from '../gen9/showdown/rolls.ts';
import { randomTeam, type TeamKind } from '../gen9/showdown/teams.ts';

export const gen9 = await createGen9();

export function teams(kind: TeamKind, format: Format, seed: string) {
  const rng = makeRng(seed);
  return [randomTeam(kind, format, rng), randomTeam(kind, format, rng)] as const;
}

/** Yields the battle before each step and after the last, playing at random. */
export function* playRandomly(battle: Gen9Battle, steps = 60) {
  for (let step = 0; step < steps && !battle.result; step++) {
    yield battle;
    battle.step(battle.suggest('p1', 'random'), battle.suggest('p2', 'random'));
  }
  yield battle;
}

type Member = Partial<Position['p1']['team'][0]>;

/** A Mew with no ability that knows Splash, unless told otherwise. */
export const mon = (member: Member = {}) => ({ species: 'Mew', ability: '', moves: ['Splash'], ...member });

export function stage(p1: Member[], p2: Member[], rest: Partial<Position> = {}, engine: Gen9 = gen9): Gen9Battle {
  return engine.fromPosition({ p1: { team: p1.map(mon) }, p2: { team: p2.map(mon) }, ...rest }, { seed: 1 });
}

export const member = (battle: Gen9Battle, player: 'p1' | 'p2', index = 0) => battle.snapshot()[player].team[index];
