import { readFileSync } from 'node:fs';
import { policyRandom } from '../js/battle/playouts.ts';
import { createGen1, type Gen1Battle, type Gen1Set, type PlayoutsOptions } from 'cartwright/gen1';
import { compare, rateOf, type Row, type Suite } from './harness.ts';
import { gen1Choice, showdown, type ShowdownMatch } from './showdown.ts';

const MAX_TURNS = 1000;

function sum<T>(items: readonly T[], work: (item: T) => number): number {
  return items.reduce((total, item) => total + work(item), 0);
}

function showdownMatch(teams: readonly Gen1Set[][]): ShowdownMatch {
  const all = (value: number): Record<'hp' | 'atk' | 'def' | 'spa' | 'spd' | 'spe', number> => ({
    hp: value,
    atk: value,
    def: value,
    spa: value,
    spd: value,
    spe: value,
  });
  const team = (sets: Gen1Set[]): object[] =>
    sets.map(({ species, level, moves }) => ({ species, level, moves: [...moves], evs: all(255), ivs: all(30) }));
  return { formatid: 'gen1customgame', teams: () => [team(teams[0]), team(teams[1])] };
}

async function* rows(): AsyncGenerator<Row> {
  const gen1 = await createGen1();
  const pastes = readFileSync(new URL('gen1-teams.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const teams = pastes.map((paste) => gen1.parseTeam(paste));
  const pairs = teams.flatMap((team, index) => (index % 2 ? [[teams[index - 1], team]] : []));
  const starts = pairs.map(([p1, p2]) => gen1.battle(p1, p2, { seed: 1 }));
  const baseline = showdown(pairs.map(showdownMatch), gen1Choice);
  const peer = { name: baseline.name, rate: await rateOf(baseline) };

  let seed = 0;
  const playouts = (options: PlayoutsOptions<Gen1Battle>) => (): number =>
    sum(starts, (start) => start.playouts({ ...options, seed: seed++ }).turns);

  const random = policyRandom(1, 0);
  const pick = (choices: readonly string[]): string => choices[Math.floor(random() * choices.length)];
  const battle = starts[0].clone();
  const stepped = (step: (p1: string, p2: string) => unknown) => (): number =>
    sum(starts, (start) => {
      battle.copyFrom(start).reseed(seed++);
      while (!battle.result && battle.turn < MAX_TURNS) step(pick(battle.choices('p1')), pick(battle.choices('p2')));
      return battle.turn;
    });

  const unit = 'turn';
  yield await compare({
    work: 'Random playouts, with desync prediction',
    unit,
    ours: playouts({ battles: 100, policy: 'random' }),
    peer,
    target: 2100,
  });
  const stepEach = stepped((p1, p2) => battle.step(p1, p2));
  yield await compare({
    work: 'One `step` per decision from JavaScript',
    unit,
    ours: () => sum(starts, stepEach),
    peer,
    target: 950,
  });
  const traced = stepped((p1, p2) => battle.trace(p1, p2));
  yield await compare({ work: 'The same with events, protocol lines and draws', unit, ours: traced, peer });
  yield await compare({ work: 'Greedy playouts', unit, ours: playouts({ battles: 50 }), peer });
  const policy = (own: Gen1Battle, player: 'p1' | 'p2'): string => pick(own.choices(player));
  yield await compare({
    work: "Playouts with the caller's policy",
    unit,
    ours: playouts({ battles: 2, policy }),
    peer,
  });

  const each = (work: (start: Gen1Battle, index: number) => unknown) => (): number =>
    sum(starts, () => (starts.forEach(work), starts.length));
  yield await compare({ work: '`copyFrom`', unit: 'copy', ours: each((start) => battle.copyFrom(start)) });
  yield await compare({ work: '`clone`', unit: 'copy', ours: each((start) => start.clone()) });
  const create = each((_, index) => gen1.battle(pairs[index][0], pairs[index][1], { seed: seed++ }));
  yield await compare({ work: 'A new battle from typed sets', unit: 'battle', ours: create });
}

export const suite: Suite = {
  title: 'Gen 1 battles',
  method:
    'Forty pairs of level 100 OU teams of six, each choice uniform among the legal ones, at most 1,000 turns. ' +
    'Replacing a fainted Pokémon is not a turn. Pokémon Showdown runs with its log off.',
  rows,
};
