import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { addTallies, emptyTally } from '../battle/tally.ts';
import { badInput, messageOf } from '../core/errors.ts';
import { grouped, sortedJson } from '../core/format.ts';
import { replaceFile } from '../files/atomic.ts';
import { isVersion1Of, samplesOfVersion1 } from './checkpoint-1.ts';
import type { Job, Shard, ShardResult } from './job.ts';
import type { Accounts } from './ledger.ts';
import { digest, sampleOf, stillHolds, withSample, type Sample } from './samples.ts';
import { TeamShelf } from './shelf.ts';

const FORMAT = 'cartwright checkpoint';
const VERSION = 2;
const WRITE_MILLISECONDS = 500;

interface Stored {
  format: typeof FORMAT;
  version: number;
  job: string;
  seed: number;
  accounts: Accounts;
  samples?: Sample[];
  beganInVersion1?: true;
  checksum: string;
}

/** A policy module may be moved or edited: the samples tell whether it still plays the same. */
function identify(job: Job): string {
  const policies = job.policies.map((policy) => (typeof policy === 'string' ? policy : 'module'));
  // Another zlib may pack the same teams otherwise, so they count as they were before packing.
  const hash = createHash('sha256').update(sortedJson({ ...job, policies, teams: undefined, packedTeams: undefined }));
  const shelf = new TeamShelf(job);
  for (let index = 0; index < shelf.size; index++) hash.update(sortedJson(JSON.parse(shelf.get(index))));
  return hash.digest('hex');
}

function checksumOf({ accounts, samples }: Partial<Stored>): string {
  return digest(samples ? [accounts, samples] : (accounts ?? null));
}

/** A file that holds a job's accounts. It is replaced in one step, so a crash leaves the old file or the new one. */
export class Checkpoint {
  private readonly path: string;
  private readonly stored: Stored | undefined;
  private identity: Pick<Stored, 'job' | 'seed'> | undefined;
  private samples: Sample[] = [];
  private written = 0;

  constructor(path: string) {
    this.path = path;
    this.stored = existsSync(path) ? this.read() : undefined;
  }

  /** So that a job that was given no seed can be resumed. */
  get seed(): number | undefined {
    return this.stored?.seed;
  }

  /** Then the same command means the same job only under that release's defaults. */
  get beganInVersion1(): boolean {
    return this.stored?.version === 1 || this.stored?.beganInVersion1 === true;
  }

  /** The work to go on from, if it is this job's and `play` still agrees with it. */
  async open(job: Job, play: (shard: Shard) => Promise<ShardResult>): Promise<Accounts | undefined> {
    const { stored } = this;
    this.identity = { job: identify(job), seed: job.seed };
    if (!stored) return undefined;
    if (stored.version === 1 ? !isVersion1Of(job, stored.job) : stored.job !== this.identity.job) {
      this.refuse('is the checkpoint of another job: its teams, battles, seed, policies or rules differ');
    }
    this.samples = stored.samples ?? [];
    for (const sample of stored.samples ?? samplesOfVersion1(job, stored.accounts)) {
      if (await stillHolds(sample, play)) continue;
      this.refuse(
        'holds battles that come out differently now: a policy or the engine has changed, ' +
          'or a policy draws on something other than its `random`',
      );
    }
    return stored.accounts;
  }

  /** Call once the shard is in the accounts. */
  note(shard: Shard, result: ShardResult, accounts: Accounts): void {
    this.samples = withSample(this.samples, sampleOf([shard], [result]));
    if (performance.now() - this.written > WRITE_MILLISECONDS) this.write(accounts);
  }

  write(accounts: Accounts): void {
    const work = { accounts, samples: this.samples };
    const stored: Stored = {
      format: FORMAT,
      version: VERSION,
      ...this.identity!,
      ...(this.beganInVersion1 && { beganInVersion1: true }),
      ...work,
      checksum: checksumOf(work),
    };
    replaceFile(this.path, JSON.stringify(stored));
    this.written = performance.now();
  }

  private refuse(problem: string): never {
    const { accounts, seed } = this.stored!;
    const { battles, p1, p2, tie } = accounts.tallies.reduce(addTallies, emptyTally());
    const results = `p1 won ${grouped(p1)}, p2 won ${grouped(p2)}, ${grouped(tie)} tied`;
    return badInput(
      `${this.path} ${problem}. It is left as it is, with ${grouped(battles)} battles of seed ${seed} (${results}); ` +
        'to start afresh, name another file',
    );
  }

  private read(): Stored | undefined {
    let stored: Partial<Stored> | null;
    try {
      const text = new TextDecoder().decode(readFileSync(this.path));
      // An empty file, such as mktemp makes, holds nothing to lose.
      if (!text) return undefined;
      stored = JSON.parse(text);
    } catch (error) {
      return badInput(`cannot read ${this.path} as a checkpoint: ${messageOf(error)}`);
    }
    if (stored?.format !== FORMAT) badInput(`${this.path} is not a checkpoint`);
    if (stored.version !== 1 && stored.version !== VERSION)
      badInput(`${this.path} is in format ${stored.version}, which needs a newer Cartwright`);
    if (stored.checksum !== checksumOf(stored)) badInput(`the checkpoint ${this.path} is damaged`);
    return stored as Stored;
  }
}
