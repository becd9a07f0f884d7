import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { badInput, messageOf } from '../core/errors.ts';
import { replaceFile } from '../files/atomic.ts';
import type { Job } from './job.ts';
import type { Accounts } from './ledger.ts';

const FORMAT = 'cartwright checkpoint';
const VERSION = 1;

interface Stored {
  format: typeof FORMAT;
  version: number;
  job: string;
  seed: number;
  accounts: Accounts;
  checksum: string;
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** A policy module counts by its source, so an edited policy is another job and a moved one is not. */
function identify(job: Job): string {
  const source = (policy: Job['policies'][0]): string =>
    typeof policy === 'string' ? policy : readFileSync(new URL(policy.module), 'utf8');
  return digest({ ...job, teams: job.teams.map((team) => JSON.parse(team)), policies: job.policies.map(source) });
}

/** A file that holds a job's accounts. It is replaced in one step, so a crash leaves the old file or the new one. */
export class Checkpoint {
  private readonly path: string;
  private readonly stored: Stored | undefined;
  private identity: Pick<Stored, 'job' | 'seed'> | undefined;

  constructor(path: string) {
    this.path = path;
    this.stored = existsSync(path) ? this.read() : undefined;
  }

  /** So that a job that was given no seed can be resumed. */
  get seed(): number | undefined {
    return this.stored?.seed;
  }

  open(job: Job): Accounts | undefined {
    this.identity = { job: identify(job), seed: job.seed };
    if (!this.stored || this.stored.job === this.identity.job) return this.stored?.accounts;
    return badInput(
      `${this.path} is the checkpoint of another job: its teams, battles, seed, policies or rules differ`,
    );
  }

  write(accounts: Accounts): void {
    const stored: Stored = {
      format: FORMAT,
      version: VERSION,
      ...this.identity!,
      accounts,
      checksum: digest(accounts),
    };
    replaceFile(this.path, JSON.stringify(stored));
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
    if (stored.version !== VERSION)
      badInput(`${this.path} is in format ${stored.version}, which needs a newer Cartwright`);
    if (stored.checksum !== digest(stored.accounts ?? null)) badInput(`the checkpoint ${this.path} is damaged`);
    return stored as Stored;
  }
}
