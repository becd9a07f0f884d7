import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { findShared } from '../needs.ts';
import { gen9 } from './resolver/scene.ts';

const file = findShared('teams/gen9championsvgc2026regmb.txt');

it.runIf(file)('every team of the shared Champions list plays to the end', () => {
  const teams = readFileSync(file!, 'utf8')
    .split(/^===.*===$/m)
    .filter((paste) => paste.trim());
  expect(teams).toHaveLength(200);
  teams.forEach((team, seed) => {
    const battle = gen9.battle(team, teams.at(seed - 1)!, { format: 'gen9championsvgc2026regmb', seed });
    while (!battle.result) battle.step(battle.suggest('p1', 'greedy'), battle.suggest('p2', 'greedy'));
  });
});
