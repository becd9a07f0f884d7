// What is timed. This file is bundled once, and Node and Chromium both run that bundle on the built package.
import { Bench } from 'tinybench';
import { policyRandom } from '../../js/battle/playouts.ts';
import type { Battle } from '../../js/battle/battle.ts';
import programs from '../cpu/workloads.json' with { type: 'json' };

interface Subpaths {
  gen1: typeof import('../../js/gen1/index.ts');
  gen9: typeof import('../../js/gen9/index.ts');
  cpu: typeof import('../../js/cpu/index.ts');
  lfsr: typeof import('../../js/lfsr/index.ts');
}

type Load = <Name extends keyof Subpaths>(name: Name) => Promise<Subpaths[Name]>;

/** Does the same few milliseconds of work at each call, and returns how many units that is. */
type Run = () => number;

interface Workload {
  work: string;
  unit: string;
  prepare(load: Load): Promise<Run>;
}

const MAX_TURNS = 1000;

async function gen1Battle(load: Load): Promise<Battle> {
  const { createGen1, SAMPLE_TEAMS } = await load('gen1');
  return (await createGen1()).battle(...SAMPLE_TEAMS, { seed: 1 });
}

async function gen9Battle(load: Load): Promise<Battle> {
  const { createGen9, SAMPLE_TEAMS } = await load('gen9');
  return (await createGen9()).battle(...SAMPLE_TEAMS.singles, { seed: 1 });
}

function playouts(start: Battle, battles: number): Run {
  return () => start.playouts({ battles, seed: 1, policy: 'random' }).turns;
}

function steps(start: Battle, battles: number): Run {
  const battle = start.clone();
  return () => {
    const random = policyRandom(1, 0);
    const pick = (choices: readonly string[]): string => choices[Math.floor(random() * choices.length)];
    let turns = 0;
    for (let seed = 0; seed < battles; seed++) {
      battle.copyFrom(start).reseed(seed);
      while (!battle.result && battle.turn < MAX_TURNS)
        battle.step(pick(battle.choices('p1')), pick(battle.choices('p2')));
      turns += battle.turn;
    }
    return turns;
  };
}

function search(battle: Battle, iterations = 3000): Run {
  return () => (battle.search('p1', { iterations, seed: 1 }), iterations);
}

function repeated(times: number, work: () => number): Run {
  return () => {
    let units = 0;
    for (let time = 0; time < times; time++) units += work();
    return units;
  };
}

export const WORKLOADS: readonly Workload[] = [
  { work: 'Gen 1 random playouts', unit: 'turn', prepare: async (load) => playouts(await gen1Battle(load), 600) },
  { work: 'Gen 1, one `step` per decision', unit: 'turn', prepare: async (load) => steps(await gen1Battle(load), 300) },
  { work: 'Gen 9 random playouts', unit: 'turn', prepare: async (load) => playouts(await gen9Battle(load), 150) },
  { work: 'Gen 9, one `step` per decision', unit: 'turn', prepare: async (load) => steps(await gen9Battle(load), 100) },
  { work: 'Gen 1 search', unit: 'iteration', prepare: async (load) => search(await gen1Battle(load)) },
  { work: 'Gen 9 search', unit: 'iteration', prepare: async (load) => search(await gen9Battle(load)) },
  {
    work: 'Exact odds of one Gen 1 turn',
    unit: 'query',
    async prepare(load) {
      const gen1 = await (await load('gen1')).createGen1();
      const battle = gen1.battle('Tauros\n- Body Slam', 'Snorlax\n- Body Slam', { seed: 1 });
      return () => Math.sign(gen1.odds(battle, [['move 1', 'move 1']]).outcomes.length);
    },
  },
  {
    work: 'A Gen 1 damage table',
    unit: 'entry',
    async prepare(load) {
      const { createGen1, SPECIES_NAMES } = await load('gen1');
      const gen1 = await createGen1();
      const all = SPECIES_NAMES.filter(Boolean).map((species) => gen1.combatant(species));
      const moves = ['Body Slam', 'Blizzard', 'Thunderbolt', 'Earthquake'];
      return () => gen1.damageTable({ attackers: all, defenders: all, moves }).length;
    },
  },
  {
    work: 'A 6502 program',
    unit: 'cycle',
    async prepare(load) {
      const cpu = await (await load('cpu')).createMos6502();
      const { hex, origin, doneAddress } = programs.workloads.find((program) => program.cpu === '6502')!;
      cpu.memory.set(
        hex.match(/../g)!.map((byte) => parseInt(byte, 16)),
        origin,
      );
      return () => {
        cpu.pc = origin;
        return cpu.run({ until: doneAddress }).cycles;
      };
    },
  },
  {
    work: 'Filling an array with 32-bit LFSR states',
    unit: 'state',
    async prepare(load) {
      const register = (await (await load('lfsr')).createLfsr()).register({ tap: 0x80200003 });
      const states = new Uint32Array(2 ** 16);
      return repeated(300, () => register.fill(states).length);
    },
  },
];

const prepared: Promise<Run>[] = [];

/** Units per second, from the quickest call in `time` milliseconds. `lib` is the URL of dist/lib/. */
export async function bestRate(lib: string, index: number, time: number): Promise<number> {
  const run = await (prepared[index] ??= WORKLOADS[index].prepare((name) => import(`${lib}${name}.js`)));
  const bench = new Bench({ time, iterations: 3, warmup: false, throws: true });
  const [{ result }] = await bench.add('work', run, { async: false }).run();
  if (result.state !== 'completed') throw new Error(`${WORKLOADS[index].work} did not finish`);
  return (run() / result.latency.min) * 1000;
}
