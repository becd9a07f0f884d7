import type { Engine } from '../battle/engine.ts';
import type { Tally } from '../battle/tally.ts';
import type { PolicyName } from '../battle/types.ts';
import type { TeamSource } from '../teams/read.ts';

/** A module whose default export is a policy function. */
export interface PolicyModule {
  module: string;
}

/** A whole job as plain data, so that any thread or machine can play any part of it. */
export interface Job {
  gen: 1 | 9;
  /** The engine's options for a battle. */
  options: object;
  /** Gen 9 custom content, as JSON. */
  content?: object;
  /** Each from `teamText`. */
  teams: string[];
  /** Teams that come before those: see `TeamShelf`. */
  packedTeams?: string[];
  /** What takes the place of `options` for some match-ups. */
  ownOptions?: object[];
  /** Each is the numbers of p1's and p2's teams and perhaps of its `ownOptions`, or a position. */
  matchups: ([p1: number, p2: number, ownOptions?: number] | { position: unknown })[];
  /** In all. The match-ups take them in turn. */
  battles: number;
  /** Whether each match-up has a tally of its own. */
  separate: boolean;
  seed: number;
  policies: [PolicyName | PolicyModule, PolicyName | PolicyModule];
  maxTurns: number;
  /** The battles whose numbers are below this go into a report on each Pokémon. */
  reportBattles?: number;
}

/**
 * A job is a row of cells, and a shard is the cells from `start` up to `end`. A cell is a block of battles of one
 * match-up. The cells go round the match-ups, so that a job stopped early has played each about as often.
 */
export type Shard = [start: number, end: number];

export interface ShardResult {
  /** Each with the number of its match-up, or 0 if the job keeps one tally. */
  tallies: [number, Tally][];
  milliseconds: number;
  records?: object[];
}

/** Battles of one match-up, numbered across the whole job. */
export interface Run {
  matchup: number;
  first: number;
  battles: number;
}

const LEAST_ROUNDS = 8;
const LARGEST_BLOCK = 128;
const MOST_KEPT_STARTS = 2048;

/** A checked team as JSON, which takes a fraction of the memory that its sets do. */
export function teamText(engine: Engine, team: unknown, file: string): string {
  return JSON.stringify(engine.parseTeam(team as TeamSource, { file }));
}

/** Whether each match-up's first position is kept. Keeping a part would save little time, and cost much memory. */
export function keepsStarts(job: Job): boolean {
  return job.matchups.length <= MOST_KEPT_STARTS;
}

function blockSize(job: Job): number {
  if (job.matchups.length === 1 || mayBeSlow(job)) return 1;
  // Reading a pair of teams again for each round would cost more than its battles do.
  const rounds = job.separate || keepsStarts(job) ? LEAST_ROUNDS : 1;
  return Math.max(1, Math.min(LARGEST_BLOCK, Math.floor(battlesEach(job) / rounds)));
}

function battlesEach({ battles, matchups }: Job): number {
  return Math.ceil(battles / matchups.length);
}

export function hasPolicyModule({ policies }: Job): boolean {
  return policies.some((policy) => typeof policy !== 'string');
}

/** Whether a battle may take seconds, where under `random` and `greedy` it takes microseconds. */
export function mayBeSlow({ policies }: Job): boolean {
  return policies.some((policy) => policy !== 'random' && policy !== 'greedy');
}

export function cellCount(job: Job): number {
  return Math.ceil(battlesEach(job) / blockSize(job)) * job.matchups.length;
}

export function* runsOf(job: Job, [start, end]: Shard): Generator<Run> {
  const count = job.matchups.length;
  const block = blockSize(job);
  for (let cell = start; cell < Math.min(end, start + count); cell++) {
    const matchup = cell % count;
    const own = Math.ceil((job.battles - matchup) / count);
    const from = Math.floor(cell / count) * block;
    const to = Math.min(own, Math.ceil((end - matchup) / count) * block);
    if (to > from) yield { matchup, first: matchup * battlesEach(job) + from, battles: to - from };
  }
}
