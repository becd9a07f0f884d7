import type { Battle } from '../battle/battle.ts';
import type { Engine } from '../battle/engine.ts';
import { isOwnViewPolicy } from '../battle/own-view.ts';
import type { PlayoutOptions } from '../battle/playouts.ts';
import { addReports } from '../battle/report.ts';
import { addTallies, countBattle, emptyTally, type Tally } from '../battle/tally.ts';
import type { Policy } from '../battle/types.ts';
import { CartwrightError, messageOf } from '../core/errors.ts';
import { runsOf, type Job, type Run, type Shard, type ShardResult } from './job.ts';
import { Matchups } from './matchups.ts';

/** Plays shards of one job on this thread. */
export class Runner {
  private readonly job: Job;
  private readonly engine: Engine;
  private readonly options: PlayoutOptions<Battle>;
  private readonly matchups: Matchups;

  /** `onDecision` is told each time a policy module has chosen. */
  static async create(job: Job, engine: Engine, onDecision?: () => void): Promise<Runner> {
    const [p1, p2] = job.policies;
    return new Runner(job, engine, [await loadPolicy(p1, onDecision), await loadPolicy(p2, onDecision)]);
  }

  private constructor(job: Job, engine: Engine, policy: [Policy<Battle>, Policy<Battle>]) {
    this.job = job;
    this.engine = engine;
    this.matchups = new Matchups(job, engine);
    this.options = { seed: job.seed, maxTurns: job.maxTurns, policy };
  }

  play(shard: Shard): ShardResult {
    const began = performance.now();
    const tallies = new Map<number, Tally>();
    for (const { matchup, ...part } of [...runsOf(this.job, shard)].flatMap((run) => this.partsOf(run))) {
      const key = this.job.separate ? matchup : 0;
      const tally = this.matchups.start(matchup).playouts({ ...this.options, ...part });
      const earlier = tallies.get(key);
      tallies.set(key, earlier ? addTallies(earlier, tally) : tally);
    }
    return { tallies: [...tallies], milliseconds: performance.now() - began };
  }

  /** The same battles as `play`, one at a time, each as a record. */
  record(shard: Shard): ShardResult {
    const began = performance.now();
    const tally = emptyTally();
    const records: object[] = [];
    for (let [cell] = shard; cell < shard[1]; cell++) {
      for (const run of runsOf(this.job, [cell, cell + 1])) records.push(...this.recordsOf(run, tally));
    }
    return { tallies: [[0, tally]], records, milliseconds: performance.now() - began };
  }

  /** A run, cut where the report ends. */
  private partsOf({ matchup, first, battles }: Run): (Run & { report: boolean })[] {
    const reported = Math.min(battles, Math.max(0, (this.job.reportBattles ?? 0) - first));
    const parts = [
      { matchup, first, battles: reported, report: true },
      { matchup, first: first + reported, battles: battles - reported, report: false },
    ];
    return parts.filter((part) => part.battles);
  }

  private *recordsOf({ matchup, first, battles }: Run, tally: Tally): Generator<object> {
    for (let number = first; number < first + battles; number++) {
      const isReported = number < (this.job.reportBattles ?? 0);
      const { start, choices, end, report } = this.matchups
        .start(matchup)
        .playout({ ...this.options, first: number, report: isReported });
      if (report) tally.report = addReports(tally.report, report);
      countBattle(tally, end.result, end.turn - start.turn, end.cause);
      const id = `sim-${number + 1}`;
      yield Object.assign({ id }, this.engine.record(start, choices), { id });
    }
  }
}

async function loadPolicy(policy: Job['policies'][0], onDecision?: () => void): Promise<Policy<Battle>> {
  if (typeof policy === 'string') return policy;
  const refuse = (problem: string, cause?: unknown): never => {
    throw new CartwrightError('input', `the policy ${policy.module} ${problem}`, { cause });
  };
  const { default: choose } = await import(/* @vite-ignore */ policy.module).catch((cause: unknown) =>
    refuse(`cannot be loaded: ${messageOf(cause)}`, cause),
  );
  const watched =
    <Given extends unknown[]>(decide: (...given: Given) => string) =>
    (...given: Given): string => {
      try {
        return decide(...given);
      } catch (cause) {
        return refuse(`threw: ${messageOf(cause)}`, cause);
      } finally {
        onDecision?.();
      }
    };
  if (isOwnViewPolicy(choose)) return { ownView: watched(choose.ownView) };
  return typeof choose === 'function'
    ? watched(choose)
    : refuse('must export a function, or { ownView }, as its default');
}
