import type { Battle } from '../battle/battle.ts';
import type { Engine } from '../battle/engine.ts';
import type { TeamSource } from '../teams/read.ts';
import { keepsStarts, type Job } from './job.ts';
import { TeamShelf } from './shelf.ts';

/** Makes the battle from which each match-up of a job starts. */
export class Matchups {
  private readonly job: Job;
  private readonly engine: Engine;
  private readonly shelf: TeamShelf;
  private readonly starts = new Map<number, Battle>();
  private readonly teams: object[][] = [];

  constructor(job: Job, engine: Engine) {
    this.job = job;
    this.engine = engine;
    this.shelf = new TeamShelf(job);
  }

  start(matchup: number): Battle {
    const kept = this.starts.get(matchup);
    if (kept) return kept;
    const { matchups, options, ownOptions } = this.job;
    const sides = matchups[matchup];
    const battle = Array.isArray(sides)
      ? this.engine.battle(this.team(sides[0]), this.team(sides[1]), ownOptions?.[sides[2] ?? -1] ?? options)
      : this.engine.fromPosition(sides.position, options);
    if (keepsStarts(this.job)) this.starts.set(matchup, battle);
    return battle;
  }

  /** A matrix meets each of its few teams many times. */
  private team(index: number): TeamSource {
    if (!this.job.separate) return this.shelf.get(index);
    return (this.teams[index] ??= this.engine.parseTeam(this.shelf.get(index)));
  }
}
