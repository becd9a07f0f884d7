import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createGameBoy, createMos6502 } from 'cartwright/cpu';
import { createGen1, SAMPLE_TEAMS } from 'cartwright/gen1';
import { createLfsr } from 'cartwright/lfsr';
import { Bench } from 'tinybench';
import programs from './cpu/workloads.json' with { type: 'json' };
import type { Row, Suite } from './harness.ts';

const PROCESSES = 20;
/** The argument with which the suite starts itself in each of them. */
const ONE_PROCESS = '--one-process';
const [WARM_UP, TIME] = [250, 100];

/** What is done, its unit, and a call that does a little of it and returns how many units that was. */
type Kernel = [work: string, unit: string, run: () => number];

async function* kernels(): AsyncGenerator<Kernel> {
  const gen1 = await createGen1();
  const attack = { attacker: 'Tauros', defender: 'Chansey', move: 'Body Slam', samples: 1_000_000 };
  yield ['Sampling attacks on cartridge lists', 'attack', () => gen1.sample({ ...attack, place: 0 }).samples];
  yield ['Sampling attacks on uniform bytes', 'attack', () => gen1.sample({ ...attack, place: null }).samples];
  const battle = gen1.battle(...SAMPLE_TEAMS, { seed: 1 });
  yield ['Gen 1 random playouts', 'turn', () => battle.playouts({ battles: 300, seed: 1, policy: 'random' }).turns];

  const lfsr = await createLfsr();
  const [bytes, states] = [new Uint8Array(2 ** 20), new Uint32Array(2 ** 18)];
  const stream = lfsr.register({ tap: 'x^31 + x^28 + 1', form: 'fibonacci' });
  yield ['A bit stream', 'byte', () => stream.fillBits(bytes).length];
  const dense = lfsr.register({ tap: 0xedb88320 });
  yield ['32-bit LFSR states', 'state', () => dense.fill(states).length];

  for (const { id, cpu: chip, hex, origin, doneAddress } of programs.workloads) {
    if (!id.endsWith('mixed')) continue;
    const image = new Uint8Array(0x8000);
    image.set(Buffer.from(hex, 'hex'), origin);
    const cpu = chip === '6502' ? await createMos6502() : await createGameBoy(image);
    if (chip === '6502') cpu.write(0, image);
    const run = (): number => ((cpu.pc = origin), cpu.run({ until: doneAddress }).cycles);
    yield chip === '6502' ? ['A 6502 program', 'cycle', run] : ['A Game Boy program', 'T-cycle', run];
  }
}

async function* rowsOfThisProcess(): AsyncGenerator<Row> {
  for await (const [work, unit, run] of kernels()) {
    const bench = new Bench({ time: TIME, iterations: 5, warmupTime: WARM_UP, warmupIterations: 5, throws: true });
    const [{ result }] = await bench.add(work, run, { async: false }).run();
    if (result.state !== 'completed') throw new Error(`${work} did not finish`);
    yield { work, unit, rate: (1000 * run()) / result.latency.p50 };
  }
}

async function rowsOfFreshProcess(): Promise<Row[]> {
  const [measure, suite] = process.argv.slice(1);
  const child = fork(measure, [suite, ONE_PROCESS], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  let rows: Row[] | undefined;
  child.on('message', (message) => (rows = (message as { rows: Row[] }).rows));
  await once(child, 'close');
  if (!rows) throw new Error('a process of the steadiness suite failed');
  return rows;
}

async function* worstAgainstBest(): AsyncGenerator<Row> {
  const processes: Row[][] = [];
  while (processes.length < PROCESSES) processes.push(await rowsOfFreshProcess());
  for (const [index, row] of processes[0].entries()) {
    const rates = processes.map((rows) => rows[index].rate);
    const peer = { name: 'the fastest process', rate: Math.max(...rates) };
    yield { ...row, rate: Math.min(...rates), peer, target: 1 / 1.5 };
  }
}

export const suite: Suite = {
  title: 'Steadiness',
  headlines: 0,
  method:
    `The slowest of ${PROCESSES} fresh processes against the fastest. Each warms a kernel up for ${WARM_UP} ms, and ` +
    `gives its median call of the next ${TIME} ms.`,
  rows: process.argv.includes(ONE_PROCESS) ? rowsOfThisProcess : worstAgainstBest,
};
