import { readFileSync } from 'node:fs';
import { Battle, type ID } from '@pkmn/sim';
import { calculate, Move, Pokemon } from '@smogon/calc';
import { policyRandom } from '../js/battle/playouts.ts';
import {
  createGen9,
  type Content,
  type Format,
  type Gen9,
  type Gen9Battle,
  type PokemonSet,
  type PolicyName,
} from 'cartwright/gen9';
import { bareFormat } from '../test/gen9/showdown/oracle.ts';
import type { FullSet } from '../test/gen9/showdown/record.ts';
import { makeRng } from '../test/gen9/showdown/rolls.ts';
import { dex, randomTeam, type TeamKind } from '../test/gen9/showdown/teams.ts';
import { compare, rateOf, type Row, type Suite } from './harness.ts';
import { gen9Choice, showdown } from './showdown.ts';

const MAX_TURNS = 1000;
const MATCHES = 40;
const SEED = 'benchmark';

type Pair = [FullSet[], FullSet[]];

let seed = 0;
const sum = <T>(items: readonly T[], work: (item: T) => number): number =>
  items.reduce((total, item) => total + work(item), 0);
const formatId = (format: Format): string => (format === 'doubles' ? 'gen9randomdoublesbattle' : 'gen9randombattle');

function times(count: number, work: () => unknown): () => number {
  return () => {
    for (let done = 0; done < count; done++) work();
    return count;
  };
}

function matches(kind: TeamKind, format: Format): Pair[] {
  const rng = makeRng(`${SEED} ${kind} ${format}`);
  return Array.from({ length: MATCHES }, () => [randomTeam(kind, format, rng), randomTeam(kind, format, rng)]);
}

function playouts(starts: readonly Gen9Battle[], policy: PolicyName, battles: number): () => number {
  return () => sum(starts, (start) => start.playouts({ battles, policy, seed: seed++ }).turns);
}

function stepped(
  starts: readonly Gen9Battle[],
  step: (battle: Gen9Battle, p1: string, p2: string) => unknown,
): () => number {
  const random = policyRandom(1, 0);
  const pick = (choices: readonly string[]): string => choices[Math.floor(random() * choices.length)];
  const battle = starts[0].clone();
  return () =>
    sum(starts, (start) => {
      battle.copyFrom(start).reseed(seed++);
      while (!battle.result && battle.turn < MAX_TURNS)
        step(battle, pick(battle.choices('p1')), pick(battle.choices('p2')));
      return battle.turn;
    });
}

async function* battleRows(gen9: Gen9, kind: TeamKind, format: Format): AsyncGenerator<Row> {
  const pairs = matches(kind, format);
  const game = kind === 'champions' ? kind : undefined;
  const starts = pairs.map(([p1, p2]) => gen9.battle(p1, p2, { format, game, rules: 'showdown', seed: 1 }));
  const baseline = showdown(
    pairs.map((pair) => ({
      formatid: formatId(format),
      format: game && (bareFormat({ game, format }) as never),
      teams: () => structuredClone(pair) as never,
    })),
    gen9Choice,
  );
  const common = { unit: 'turn', peer: { name: baseline.name, rate: await rateOf(baseline) } };
  const teams = `\`${kind}\` ${format}`;
  yield await compare({
    ...common,
    work: `Random playouts, ${teams}`,
    ours: playouts(starts, 'random', 25),
    target: kind === 'randbats' || game ? 2000 : 500,
  });
  if (kind !== 'randbats') return;
  yield await compare({
    ...common,
    work: `One \`step\` per decision, ${teams}`,
    ours: stepped(starts, (battle, p1, p2) => battle.step(p1, p2)),
  });
  yield await compare({
    ...common,
    work: `With protocol lines, ${teams}`,
    ours: stepped(starts, (battle, p1, p2) => battle.trace(p1, p2).lines),
    target: 100,
  });
  yield await compare({ ...common, work: `Greedy playouts, ${teams}`, ours: playouts(starts, 'greedy', 5) });
}

async function* copyRows(gen9: Gen9): AsyncGenerator<Row> {
  const [[p1, p2]] = matches('randbats', 'singles');
  const theirs = new Battle({
    formatid: formatId('singles') as ID,
    p1: { team: structuredClone(p1) as never },
    p2: { team: structuredClone(p2) as never },
  });
  const run = times(5, () => Battle.fromJSON(theirs.toJSON()));
  const name = '@pkmn/sim `toJSON` and `fromJSON`';
  const common = { unit: 'copy', peer: { name, rate: await rateOf({ name, run, warmup: 2000 }) } };
  const battle = gen9.battle(p1, p2);
  const spare = battle.clone();
  yield await compare({
    ...common,
    work: '`copyFrom`',
    ours: times(100_000, () => spare.copyFrom(battle)),
    target: 5000,
  });
  yield await compare({
    ...common,
    work: 'A short-lived `clone()`',
    ours: times(20_000, () => battle.clone()),
    target: 2000,
  });
  const teams = [p1, p2].map((team) => gen9.parseTeam(team));
  yield await compare({
    work: 'A new battle from checked sets',
    unit: 'battle',
    ours: times(500, () => gen9.battle(teams[0], teams[1])),
  });
}

async function* analysisRows(gen9: Gen9): AsyncGenerator<Row> {
  const pairs = matches('randbats', 'singles');
  const attacking = (set: PokemonSet): PokemonSet => ({
    ...set,
    moves: set.moves.filter((move) => dex.moves.get(move).category !== 'Status'),
  });
  // The peer knows no cosmetic forme.
  const sets = pairs
    .flat()
    .flatMap((team) => gen9.parseTeam(team))
    .filter(({ species }) => !dex.species.get(dex.species.get(species).baseSpecies).cosmeticFormes);
  const attackers = sets
    .map(attacking)
    .filter(({ moves }) => moves.length)
    .slice(0, 100);
  const defenders = sets.slice(-100);
  const prepared = (set: PokemonSet): Pokemon => new Pokemon(9, set.species, { ...set, teraType: undefined } as never);
  const uses = attackers.flatMap((set) =>
    set.moves.map((name) => ({ set, name, user: prepared(set), move: new Move(9, name) })),
  );
  const targets = defenders.map(prepared);
  const eachUse = (work: (use: (typeof uses)[0], defender: number) => unknown) => (): number => {
    uses.forEach((use) => work(use, seed++ % defenders.length));
    return uses.length;
  };
  const name = '@smogon/calc `calculate()`';
  const run = eachUse(({ user, move }, defender) => calculate(9, user, targets[defender], move));
  const common = { unit: 'entry', peer: { name, rate: await rateOf({ name, run, warmup: 2000 }) } };
  yield await compare({
    ...common,
    work: 'A damage table of 100 attackers by 100 defenders',
    ours: () => gen9.damageTable({ attackers, defenders }).hits.length,
    target: 50,
  });
  const one = ({ set, name: move }: (typeof uses)[0], defender: number): unknown =>
    gen9.damage({ attacker: set, defender: defenders[defender], move });
  yield await compare({ ...common, work: 'One `damage` call, with critical rolls', ours: eachUse(one) });

  const starts = pairs.map(([p1, p2]) => gen9.battle(p1, p2, { seed: 1 }));
  const oddsOf = (start: Gen9Battle): number =>
    Math.sign(gen9.odds(start, [[start.suggest('p1'), start.suggest('p2')]]).outcomes.length);
  yield await compare({ work: 'Exact odds of a turn in singles', unit: 'turn', ours: () => sum(starts, oddsOf) });
}

async function* contentRows(): AsyncGenerator<Row> {
  const engine = await createGen9({
    content: { fields: { Thin: { modifyPower: ({ move }) => (move.type === 'Fire' ? 0.5 : 1) } } },
  });
  const pairs = matches('randbats', 'singles');
  for (const [work, startingField] of [
    ['that use none', undefined],
    ['with one for every attack', 'Thin'],
  ]) {
    const starts = pairs.map(([p1, p2]) => engine.battle(p1, p2, { rules: 'showdown', seed: 1, startingField }));
    yield await compare({
      work: `Random playouts on an engine with callbacks, ${work}`,
      unit: 'turn',
      ours: playouts(starts, 'random', 25),
    });
  }
}

/** A field given as data may cost playouts 15%. */
async function* fieldRows(): AsyncGenerator<Row> {
  const content = JSON.parse(readFileSync('samples/gen9/six-fields.json', 'utf8')) as Required<Content>;
  const engine = await createGen9({ content });
  const pairs = matches('randbats', 'singles');
  const on = (startingField?: string): Gen9Battle[] =>
    pairs.map(([p1, p2]) => engine.battle(p1, p2, { rules: 'showdown', seed: 1, startingField }));
  yield await compare({
    work: 'Random playouts on the six sample fields, given as data',
    unit: 'turn',
    ours: playouts(Object.keys(content.fields).flatMap(on), 'random', 25),
    peer: { name: 'the same with no field', run: playouts(on(), 'random', 25) },
    target: 0.87,
  });
}

export const suite: Suite = {
  title: 'Gen 9 battles',
  headlines: 2,
  method:
    `${MATCHES} pairs of teams: Pokémon Showdown's random teams (\`randbats\`), its Gen 7 ones with Megas and Z-moves (\`gen7\`), legal sets of Pokémon Champions (\`champions\`) or four tournament sets a side (\`vgc\`). ` +
    'Choices are uniform among the legal ones, for at most 1,000 turns, and @pkmn/sim has its log off. ' +
    "@smogon/calc's Pokémon and moves are built beforehand, while our calls include checking the sets.",
  async *rows() {
    const gen9 = await createGen9();
    yield* battleRows(gen9, 'randbats', 'singles');
    yield* battleRows(gen9, 'randbats', 'doubles');
    yield* battleRows(gen9, 'champions', 'doubles');
    yield* battleRows(gen9, 'vgc', 'doubles');
    yield* battleRows(gen9, 'gen7', 'singles');
    yield* copyRows(gen9);
    yield* analysisRows(gen9);
    yield* contentRows();
    yield* fieldRows();
  },
};
