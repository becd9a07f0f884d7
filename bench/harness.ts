import { Bench } from 'tinybench';

export interface Contender {
  name: string;
  /** Does a few milliseconds of work or more, and returns how many units of work that was. */
  run: () => number | Promise<number>;
  /** Milliseconds of warm-up, for a peer that needs longer than the default. It is then timed for as long. */
  warmup?: number;
}

export interface Row {
  /** What was done, as the benchmark page names it. */
  work: string;
  /** One unit of work, such as "turn" or "byte". */
  unit: string;
  /** Units per second. */
  rate: number;
  peer?: { name: string; rate: number };
  /** The ratio to the peer that the project aims for. */
  target?: number;
  /** A target that is a count and no ratio, such as rounds of requests. */
  limit?: { of: string; count: number; most: number };
}

/** Each bench/<name>.bench.ts exports one of these as `suite`. */
export interface Suite {
  title: string;
  /** Inputs and method, in a sentence or two of Markdown. */
  method: string;
  /** How many of its first rows lead the benchmark page. 1 by default. */
  headlines?: number;
  rows: () => AsyncGenerator<Row>;
}

const TIME = Number(process.env.BENCH_TIME ?? 1000);

/**
 * Units per second, by the clock. CPU time would flatter Cartwright, because it also counts the threads that collect a
 * peer's garbage.
 */
export async function rateOf({ name, run, warmup = TIME / 2 }: Contender): Promise<number> {
  const time = Math.max(TIME, warmup);
  const bench = new Bench({ time, iterations: 3, warmupTime: warmup, warmupIterations: 1, throws: true });
  let units = 0;
  let start = 0;
  let elapsed = 0;
  bench.add(name, async () => void (units += await run()), {
    async: true,
    beforeAll: () => void ([units, start] = [0, performance.now()]),
    afterAll: () => void (elapsed = performance.now() - start),
  });
  await bench.run();
  return (units / elapsed) * 1000;
}

export interface Comparison extends Pick<Row, 'work' | 'unit' | 'target'> {
  ours: Contender['run'];
  /** A peer to time now, or one already timed in this run. */
  peer?: Contender | Row['peer'];
}

export async function compare({ ours, peer, ...row }: Comparison): Promise<Row> {
  const rate = await rateOf({ name: row.work, run: ours });
  return { ...row, rate, peer: peer && 'run' in peer ? { name: peer.name, rate: await rateOf(peer) } : peer };
}
