import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { sim } from 'cartwright/batch';
import { createGen1, Fleet, SAMPLE_TEAMS, type Gen1Battle } from 'cartwright/gen1';
import { createGen9, SAMPLE_TEAMS as GEN9_TEAMS, type Gen9Battle } from 'cartwright/gen9';
import { compare, rateOf, type Row, type Suite } from './harness.ts';

const DUEL = ['samples/duel/tauros.txt', 'samples/duel/snorlax.txt'];
const SMALL_QUESTIONS = [
  ['sim', '--battles', '100', '--policy', 'greedy'],
  ['sim', '--gen', '9', '--battles', '10', '--policy', 'greedy'],
  ['odds', ...DUEL, '--turn', 'move 1/move 1', '--rng', 'uniform'],
  ['damage', 'Tauros', 'Chansey', 'Body Slam'],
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
  const peer = { name: 'starting Node', rate: await launches('node', ['-e', '0']) };
  for (const args of SMALL_QUESTIONS) {
    const work = `\`${args.filter((arg) => !DUEL.includes(arg)).join(' ')}\``;
    // The aim is at most 50 ms more than starting Node.
    const target = 1 / (1 + 0.05 * peer.rate);
    yield { work, unit: 'command', rate: await launches(work, ['bin/cartwright.js', ...args]), peer, target };
  }
}

async function threads(): Promise<Row> {
  const [p1, p2] = SAMPLE_TEAMS;
  const rate = async (battles: number, threads: number): Promise<number> => {
    const start = performance.now();
    await sim({ p1, p2, battles, threads, seed: 1, policy: 'greedy' });
    return (battles / (performance.now() - start)) * 1000;
  };
  const battles = Math.round((await rate(100_000, 1)) * LONG_JOB_SECONDS);
  const peer = { name: 'one thread', rate: await rate(battles, 1) };
  return { work: 'A 10-second `sim` on two threads', unit: 'battle', rate: await rate(battles, 2), peer, target: 1.8 };
}

function fleetRow(name: string, start: Gen1Battle | Gen9Battle): Promise<Row> {
  const fleet = new Fleet(start, { size: 1024, seed: 1 });
  const choices = new Uint8Array(2 * fleet.size * fleet.slots);
  const ours = (): number => {
    fleet.suggest(choices, 'random');
    fleet.step(choices);
    return fleet.size;
  };
  return compare({ work: `A fleet of 1,024 ${name} battles, with masks and observations`, unit: 'step', ours });
}

async function* rows(): AsyncGenerator<Row> {
  yield* commands();
  if (availableParallelism() > 1) yield await threads();
  const [gen1, gen9] = [await createGen1(), await createGen9()];
  yield await fleetRow('Gen 1', gen1.battle(...SAMPLE_TEAMS));
  yield await fleetRow('Gen 9 singles', gen9.battle(...GEN9_TEAMS.singles));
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
