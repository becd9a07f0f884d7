// Reads version 1 of a checkpoint, which has no samples and knows a policy module by its source.
import { readFileSync } from 'node:fs';
import { hasPolicyModule, type Job } from './job.ts';
import { battlesIn, type Accounts } from './ledger.ts';
import { digest, sampleOf, type Sample } from './samples.ts';
import { TeamShelf } from './shelf.ts';

/** About a second of the built-in policies. */
const QUICK_TO_REPLAY = 20_000;

export function identifyAsVersion1(job: Job): string {
  const { gen, matchups, battles, separate, options, content, seed, maxTurns } = job;
  const shelf = new TeamShelf(job);
  const teams = Array.from({ length: shelf.size }, (_, index) => JSON.parse(shelf.get(index)));
  const policies = job.policies.map((policy) =>
    typeof policy === 'string' ? policy : readFileSync(new URL(policy.module), 'utf8'),
  );
  return digest({ gen, teams, matchups, battles, separate, options, content, seed, policies, maxTurns });
}

/** Only the totals are known, so the one possible sample is all of the work. A module's imports may have changed. */
export function samplesOfVersion1(job: Job, accounts: Accounts): Sample[] {
  if (!hasPolicyModule(job) && battlesIn(accounts) > QUICK_TO_REPLAY) return [];
  return [sampleOf(accounts.done, [{ tallies: [...accounts.tallies.entries()], milliseconds: 0 }])];
}
