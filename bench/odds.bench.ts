import { calculate, Generations, Move, Pokemon, type Result } from '@smogon/calc';
import {
  createGen1,
  MOVE_NAMES,
  SAMPLE_TEAMS,
  SPECIES_NAMES,
  RNG_MODELS,
  type Gen1,
  type TableQuery,
} from 'cartwright/gen1';
import { doublesRows } from './odds/doubles.ts';
import { plainOnBytes, plainOnLists, tunedOnBytes, tunedOnLists, type Sampler } from './odds/sampling.ts';
import { compare, rateOf, type Row, type Suite } from './harness.ts';

const RBY = Generations.get(1);
const SAMPLES = 4_000_000;
const BODY_SLAM = { attacker: 'Tauros', defender: 'Chansey', move: 'Body Slam' };
/** `kochance()` is exact up to this many hits. */
const HITS = 4;

async function* samplingRows(gen1: Gen1): AsyncGenerator<Row> {
  const { rolls, criticalRolls, criticalChance, hitChance } = gen1.damage(BODY_SLAM);
  const attack = {
    rolls: [...rolls, ...criticalRolls],
    criticalThreshold: criticalChance * 256,
    hitThreshold: hitChance * 256,
  };
  const models = [
    { work: 'Sampling attacks on cartridge lists', place: 0, plain: plainOnLists, tuned: tunedOnLists },
    { work: 'Sampling attacks on uniform bytes', place: null, plain: plainOnBytes, tuned: tunedOnBytes },
  ];
  for (const { work, place, plain, tuned } of models) {
    const ours = (): number => gen1.sample({ ...BODY_SLAM, place, samples: SAMPLES }).samples;
    const peer = (sampler: Sampler) => (): number => sampler(attack, SAMPLES).draws.reduce((sum, count) => sum + count);
    yield compare({ work, unit: 'attack', ours, peer: { name: 'a plain JS loop', run: peer(plain) }, target: 8 });
    yield compare({ work, unit: 'attack', ours, peer: { name: 'tuned JS', run: peer(tuned) }, target: 4 });
  }
}

/** Every entry of a table as the peer's arguments, made ahead as our combatants are. */
function peerQueries(gen1: Gen1, query: TableQuery): [Pokemon, Pokemon, Move][] {
  const { attackers, moves, defenders } = gen1.damageTable(query);
  const targets = defenders.map(({ species }) => new Pokemon(RBY, species));
  return attackers.flatMap(({ species }, index) => {
    const user = new Pokemon(RBY, species);
    return moves[index].flatMap((move) =>
      targets.map((target): [Pokemon, Pokemon, Move] => [user, target, new Move(RBY, move)]),
    );
  });
}

async function* calculatorRows(gen1: Gen1): AsyncGenerator<Row> {
  const hasPower = (move: string): boolean => move !== 'Counter' && new Move(RBY, move).bp > 1;
  const sets = SAMPLE_TEAMS.flatMap((team) => gen1.parseTeam(team));
  const teams = sets.map((set) => gen1.combatant({ ...set, moves: set.moves.filter(hasPower), pp: undefined }));
  const everyone = SPECIES_NAMES.slice(1).map((species) => gen1.combatant(species));
  const moves = [...new Set(teams.flatMap((combatant) => combatant.moves))];
  const small = { attackers: teams.slice(0, 6), moves, defenders: teams.slice(6) };
  const large = {
    attackers: everyone.filter((_, index) => index % 15 === 0),
    moves: MOVE_NAMES.slice(1).filter(hasPower),
    defenders: everyone,
  };

  const queries = peerQueries(gen1, small);
  const calculateAll = (): Result[] => queries.map((query) => calculate(RBY, ...query));
  const calculating = {
    name: '@smogon/calc',
    rate: await rateOf({ name: 'calculate', run: () => calculateAll().length }),
  };
  for (const [query, repeats] of [
    [small, 100],
    [large, 1],
  ] as const) {
    const { length } = gen1.damageTable(query);
    const ours = (): number => {
      for (let left = repeats; left; left--) gen1.damageTable(query);
      return repeats * length;
    };
    yield compare({ work: `A damage table of ${length} entries`, unit: 'entry', ours, peer: calculating, target: 100 });
  }

  // The peer's time has a long tail, so the stricter comparison is with its middle match-up.
  const results = calculateAll().filter((result) => result.range()[1]);
  const timeOf = (result: Result): number => {
    const start = performance.now();
    for (let left = 10; left; left--) result.kochance();
    return performance.now() - start;
  };
  const all = {
    name: "@smogon/calc's kochance()",
    run: (): number => results.map((result) => result.kochance()).length,
  };
  const ours = (): number => gen1.damageTable({ ...small, uses: HITS }).length;
  const row = await compare({
    work: `Knockout chances for 1 to ${HITS} hits`,
    unit: 'match-up',
    ours,
    peer: all,
    target: 10,
  });
  yield row;
  const middle = results.map((result) => ({ result, time: timeOf(result) })).sort((a, b) => a.time - b.time)[
    results.length >> 1
  ].result;
  const run = (): number => Array.from({ length: 100 }, () => middle.kochance()).length;
  yield { ...row, peer: { name: 'kochance() on its median match-up', rate: await rateOf({ name: 'median', run }) } };

  const single = (): number =>
    Array.from({ length: 100 }, () => gen1.damage({ attacker: teams[0], defender: teams[6], move: moves[0] })).length;
  yield compare({ work: 'One damage query, with its knockout chances', unit: 'query', ours: single });
}

async function* oddsRows(gen1: Gen1): AsyncGenerator<Row> {
  const battle = gen1.battle('Tauros\n- Body Slam', 'Starmie\n- Blizzard', { seed: 1 });
  for (const rng of RNG_MODELS) {
    const ours = (): number => Number(gen1.odds(battle, [['move 1', 'move 1']], { rng }).outcomes.length > 0);
    yield compare({ work: `Exact odds of a turn of two attacks, under ${rng}`, unit: 'query', ours });
  }
  const records = Array.from({ length: 5 }, (_, first) => {
    const { start, choices } = gen1.battle(...SAMPLE_TEAMS).playout({ seed: 1, first, policy: 'random', maxTurns: 30 });
    return gen1.record(start, choices);
  });
  const ours = (): number => records.map((record) => gen1.recoverLists(record)).length;
  yield compare({ work: 'Finding the list of a 30-turn battle', unit: 'battle', ours });
}

export const suite: Suite = {
  title: 'Odds and damage',
  method:
    "Sampling plays Tauros's Body Slam into histograms of damage and of numbers used, making the random numbers too. " +
    'Both calculators get Pokémon that are already built; ours also gives the critical rolls and both chances for each entry, ' +
    'and its knockout time includes the entry. ' +
    'All is Gen 1 but the last rows, which take one turn at random from each of 800 double battles, half with random-battle teams and half with VGC sets.',
  async *rows() {
    const gen1 = await createGen1();
    yield* samplingRows(gen1);
    yield* calculatorRows(gen1);
    yield* oddsRows(gen1);
    yield* doublesRows();
  },
};
