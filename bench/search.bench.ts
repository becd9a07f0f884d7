import { readFileSync } from 'node:fs';
import { TeamGenerators } from '@pkmn/randoms';
import { readTeams } from 'cartwright/batch';
import { createGen1, type Gen1Battle, type PolicyName } from 'cartwright/gen1';
import { createGen9, SAMPLE_TEAMS, type Gen9Battle } from 'cartwright/gen9';
import { compare, type Row, type Suite } from './harness.ts';

const RANDOM_BATTLES = 100;
const MOST_STEPS = 100;

type Battle = Gen1Battle | Gen9Battle;

/** Each battle's positions in order, so that search meets new Pokémon as often as it does in play. */
function decisionsIn(starts: readonly Battle[]): Battle[][] {
  return starts.map((battle) => {
    const positions: Battle[] = [];
    for (let step = 0; step < MOST_STEPS && !battle.result; step++) {
      if (battle.choices('p1').length > 1) positions.push(battle.clone());
      battle.step(battle.suggest('p1', 'search:0'), battle.suggest('p2', 'search:0'));
    }
    return positions;
  });
}

function row(work: string, battles: Battle[][], policy: PolicyName, limitMs: number): Promise<Row> {
  let next = 0;
  const ours = (): number => {
    const positions = battles[next++ % battles.length];
    for (const position of positions) position.suggest('p1', policy);
    return positions.length;
  };
  const peer = { name: 'the limit', rate: 1000 / limitMs };
  return compare({ work: `\`${policy}\`, ${work}`, unit: 'decision', ours, peer, target: 1 });
}

async function* rows(): AsyncGenerator<Row> {
  const [gen1, gen9] = await Promise.all([createGen1(), createGen9()]);
  const ou = readTeams(readFileSync('bench/gen1-teams.txt', 'utf8'), 'gen1-teams.txt').map(({ sets }) => sets);
  const format = 'gen9randombattle';
  const dealer = TeamGenerators.getTeamGenerator(format, [7, 7, 7, 7] as never);
  const times = (count: number, make: (seed: number) => Battle): Battle[][] =>
    decisionsIn(Array.from({ length: count }, (_, seed) => make(seed)));

  const rby = times(20, (seed) =>
    gen1.battle(ou[seed % ou.length], ou[(seed + 1) % ou.length], { format: 'gen1ou', seed }),
  );
  const random = times(RANDOM_BATTLES, (seed) =>
    gen9.battle(dealer.getTeam() as never, dealer.getTeam() as never, { format, seed }),
  );
  const [p1, p2] = SAMPLE_TEAMS.doubles;
  const vgc = times(20, (seed) => gen9.battle(p1, p2, { format: 'gen9vgc2025regi', seed }));
  yield await row('RBY OU', rby, 'search', 1);
  yield await row('Gen 9 random battles', random, 'search', 1);
  yield await row('VGC', vgc, 'search', 3);
  yield await row('RBY OU', rby, 'search:0', 0.01);
  yield await row('Gen 9 random battles', random, 'search:0', 0.01);
}

export const suite: Suite = {
  title: 'Search',
  method:
    'One `suggest` at each decision of whole battles, in order. [Its strength](#the-strength-of-search) is below.',
  rows,
};
