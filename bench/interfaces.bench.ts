import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { readPbs, sim } from 'cartwright/batch';
import { createGen1, Fleet, SAMPLE_TEAMS, type Gen1Battle } from 'cartwright/gen1';
import { createGen9, SAMPLE_TEAMS as GEN9_TEAMS, type Gen9Battle } from 'cartwright/gen9';
import { compare, rateOf, type Row, type Suite } from './harness.ts';

const DUEL = ['samples/duel/tauros.txt', 'samples/duel/snorlax.txt'];
const RECORD = 'build/bench/battle.jsonl';
const SMALL_QUESTIONS = [
  ['sim', '--battles', '100', '--policy', 'greedy'],
  ['sim', '--gen', '9', '--battles', '10', '--policy', 'greedy'],
  ['sim', '--format', 'gen9vgc2025regi', '--battles', '10', '--policy', 'greedy'],
  ['odds', ...DUEL, '--turn', 'move 1/move 1', '--rng', 'uniform'],
  ['odds', ...DUEL, '--turn', 'move 1/move 1', '--gen', '9'],
  ['damage', 'Tauros', 'Chansey', 'Body Slam'],
  ['damage', 'Garchomp', 'Great Tusk', 'Earthquake'],
  ['replay', RECORD],
  ['pbs', 'samples/pbs'],
  ['formats'],
  ['lfsr', '--tap', '0xD4', '--count', '8'],
  ['pitfall'],
  ['run'],
];
const LONG_JOB_SECONDS = 10;

function launches(name: string, args: string[]): Promise<number> {
  const run = (): number => (execFileSync(process.execPath, args, { stdio: 'ignore' }), 1);
  return rateOf({ name, run });
}

async function* commands(): AsyncGenerator<Row> {
  const save = ['sim', '--gen', '9', '--battles', '1', '--policy', 'greedy', '--seed', '1', '--save', RECORD];
  execFileSync(process.execPath, ['bin/cartwright.js', ...save]);
  const peer = { name: 'starting Node', rate: await launches('node', ['-e', '0']) };
  for (const args of SMALL_QUESTIONS) {
    const work = `\`${args.filter((arg) => ![...DUEL, RECORD].includes(arg)).join(' ')}\``;
    // The aim is at most 50 ms more than starting Node.
    const target = 1 / (1 + 0.05 * peer.rate);
    yield { work, unit: 'command', rate: await launches(work, ['bin/cartwright.js', ...args]), peer, target };
  }
}

/** `trial` battles tell how many make a long job. */
async function threads(policy: 'greedy' | 'search', trial: number): Promise<Row> {
  const [p1, p2] = SAMPLE_TEAMS;
  const rate = async (battles: number, threads: number): Promise<number> => {
    const start = performance.now();
    await sim({ p1, p2, battles, threads, seed: 1, policy });
    return (battles / (performance.now() - start)) * 1000;
  };
  const battles = Math.round((await rate(trial, 1)) * LONG_JOB_SECONDS);
  const peer = { name: 'one thread', rate: await rate(battles, 1) };
  const work = `A 10-second \`sim\` with \`${policy}\` on two threads`;
  return { work, unit: 'battle', rate: await rate(battles, 2), peer, target: 1.8 };
}

function fleetRow(name: string, start: Gen1Battle | Gen9Battle, sees: 'all' | 'own' = 'all'): Promise<Row> {
  const fleet = new Fleet(start, { size: 1024, seed: 1, sees });
  const choices = new Uint8Array(2 * fleet.size * fleet.slots);
  const ours = (): number => {
    fleet.suggest(choices, 'random');
    fleet.step(choices);
    return fleet.size;
  };
  const given = sees === 'own' ? "each player's own view" : 'masks and observations';
  return compare({ work: `A fleet of 1,024 ${name} battles, with ${given}`, unit: 'step', ours });
}

function reportRow(start: Gen9Battle): Promise<Row> {
  const play = (report: boolean) => (): number => start.playouts({ battles: 300, seed: 1, report }).battles;
  const peer = { name: 'no report', run: play(false) };
  return compare({
    work: 'Greedy Gen 9 doubles with the report on each Pokémon',
    unit: 'battle',
    ours: play(true),
    peer,
  });
}

/** The sample game, with its trainers written out again under as many names as a large game has. */
function pbsRow(): Promise<Row> {
  const read = (name: string): string[] => [name, readFileSync(`samples/pbs/${name}`, 'utf8')];
  const files: Record<string, string> = Object.fromEntries(readdirSync('samples/pbs').map(read));
  const renamed = (copy: number): string => files['trainers.txt'].replace(/^\[\w+,/gm, `$&No${copy} `);
  files['trainers.txt'] = Array.from({ length: 500 }, (_, copy) => renamed(copy)).join('\n');
  return compare({
    work: 'Reading PBS files with 1,000 trainers',
    unit: 'trainer',
    ours: () => readPbs(files).teams.length,
  });
}

async function* rows(): AsyncGenerator<Row> {
  yield* commands();
  if (availableParallelism() > 1) yield* [await threads('greedy', 100_000), await threads('search', 40)];
  const [gen1, gen9] = [await createGen1(), await createGen9()];
  yield await fleetRow('Gen 1', gen1.battle(...SAMPLE_TEAMS));
  yield await fleetRow('Gen 9 singles', gen9.battle(...GEN9_TEAMS.singles));
  yield await fleetRow('Gen 9 singles', gen9.battle(...GEN9_TEAMS.singles), 'own');
  yield await reportRow(gen9.battle(...GEN9_TEAMS.doubles, { format: 'gen9vgc2025regi' }));
  yield await pbsRow();
  const paste = readFileSync('samples/gen1/offense.txt', 'utf8');
  const repeat = (work: () => unknown) => (): number => Array.from({ length: 100 }, work).length;
  yield await compare({ work: 'Reading a Gen 1 paste', unit: 'team', ours: repeat(() => gen1.parseTeam(paste)) });
  const ours = repeat(() => gen9.parseTeam(GEN9_TEAMS.singles[0]));
  yield await compare({ work: 'Reading a Gen 9 paste', unit: 'team', ours });
}

export const suite: Suite = {
  title: 'The command, threads and fleets',
  method:
    'Commands and threads are timed from start to end. A command aims to take at most 50 ms more than ' +
    '`node -e 0`, which gives its target. The battles are between the sample teams.',
  rows,
};
