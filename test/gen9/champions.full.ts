import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { findShared } from '../needs.ts';
import { expectAgreement } from './differential/expect.ts';
import { at, stage } from './effects/stage.ts';
import { gen9 } from './resolver/scene.ts';
import { dex, dexOf } from './showdown/games.ts';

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

const FACTS = ['basePower', 'accuracy', 'pp', 'type', 'flags', 'secondaries', 'self', 'boosts'];
const factsOf = (move: object) => JSON.stringify(FACTS.map((fact) => move[fact]));
const changedMoves = dexOf('champions')
  .moves.all()
  .filter((move) => !move.isNonstandard && factsOf(move) !== factsOf(dex.moves.get(move.id)));

// The rolls lie between the old and the new accuracies and chances.
it.each(changedMoves.map(({ name }) => name))('%s has the data that Champions gives it', (move) => {
  for (const [acc, sec] of [
    [0, 0],
    [87, 15],
    [92, 25],
    [97, 40],
  ]) {
    const extras = { game: 'champions', ally: '-', acc: at(acc), sec: at(sec) } as const;
    expectAgreement(stage([move, `[Sharpness]: ${move} *2`, 'Dondozo: Tackle *2', extras], {}));
  }
});
