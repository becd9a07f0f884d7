import type { Battle } from '../battle/battle.ts';
import type { Engine } from '../battle/engine.ts';
import type { PlayoutOptions } from '../battle/playouts.ts';
import { addTallies, countBattle, emptyTally, type Tally } from '../battle/tally.ts';
import type { Policy } from '../battle/types.ts';
import { CartwrightError, messageOf } from '../core/errors.ts';
import type { TeamSource } from '../teams/read.ts';
import { keepsStarts, runsOf, type Job, type Run, type Shard, type ShardResult } from './job.ts';

/** Plays shards of one job on this thread. */
export class Runner {
  readonly job: Job;
  private readonly engine: Engine;
  private readonly options: PlayoutOptions<Battle>;
  private readonly starts = new Map<number, Battle>();
  private readonly teams: object[][] = [];

  static async create(job: Job, engine: Engine): Promise<Runner> {
    return new Runner(job, engine, [await loadPolicy(job.policies[0]), await loadPolicy(job.policies[1])]);
  }

  private constructor(job: Job, engine: Engine, policy: [Policy<Battle>, Policy<Battle>]) {
    this.job = job;
    this.engine = engine;
    this.options = { seed: job.seed, maxTurns: job.maxTurns, policy };
  }

  play(shard: Shard): ShardResult {
    const began = performance.now();
    const tallies = new Map<number, Tally>();
    for (const { matchup, first, battles } of runsOf(this.job, shard)) {
      const key = this.job.separate ? matchup : 0;
      const tally = this.start(matchup).playouts({ ...this.options, first, battles });
      const earlier = tallies.get(key);
      tallies.set(key, earlier ? addTallies(earlier, tally) : tally);
    }
    return { tallies: [...tallies], milliseconds: performance.now() - began };
  }

  /** The same battles as `play`, one at a time, each as a record. */
  async record(shard: Shard, onRecord: (record: object) => unknown): Promise<ShardResult> {
    const began = performance.now();
    const tally = emptyTally();
    for (let [cell] = shard; cell < shard[1]; cell++) {
      for (const run of runsOf(this.job, [cell, cell + 1])) {
        for (const record of this.recordsOf(run, tally)) await onRecord(record);
      }
    }
    return { tallies: [[0, tally]], milliseconds: performance.now() - began };
  }

  start(matchup: number): Battle {
    const kept = this.starts.get(matchup);
    if (kept) return kept;
    const { matchups, options } = this.job;
    const sides = matchups[matchup];
    const battle = Array.isArray(sides)
      ? this.engine.battle(this.team(sides[0]), this.team(sides[1]), options)
      : this.engine.fromPosition(sides.position, options);
    if (keepsStarts(this.job)) this.starts.set(matchup, battle);
    return battle;
  }

  /** A matrix meets each of its few teams many times. */
  private team(index: number): TeamSource {
    const { teams, separate } = this.job;
    return separate ? (this.teams[index] ??= this.engine.parseTeam(teams[index])) : teams[index];
  }

  private *recordsOf({ matchup, first, battles }: Run, tally: Tally): Generator<object> {
    for (let number = first; number < first + battles; number++) {
      const { start, choices, end } = this.start(matchup).playout({ ...this.options, first: number });
      countBattle(tally, end.result, end.turn - start.turn, end.cause);
      const id = `sim-${number + 1}`;
      yield Object.assign({ id }, this.engine.record(start, choices), { id });
    }
  }
}

async function loadPolicy(policy: Job['policies'][0]): Promise<Policy<Battle>> {
  if (typeof policy === 'string') return policy;
  const refuse = (problem: string, cause?: unknown): never => {
    throw new CartwrightError('input', `the policy ${policy.module} ${problem}`, { cause });
  };
  const { default: choose } = await import(/* @vite-ignore */ policy.module).catch((cause: unknown) =>
    refuse(`cannot be loaded: ${messageOf(cause)}`, cause),
  );
  if (typeof choose !== 'function') refuse('must export a function as its default');
  return (battle, player, random) => {
    try {
      return choose(battle, player, random);
    } catch (cause) {
      return refuse(`threw: ${messageOf(cause)}`, cause);
    }
  };
}
