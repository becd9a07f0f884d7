// Reads version 1 of a checkpoint, which has no samples and knows a policy module by its source.
import { readFileSync } from 'node:fs';
import { hasPolicyModule, type Job } from './job.ts';
import { battlesIn, type Accounts } from './ledger.ts';
import type { BatchOptions } from './options.ts';
import { digest, sampleOf, type Sample } from './samples.ts';
import { TeamShelf } from './shelf.ts';

/** About a second of the built-in policies. */
const QUICK_TO_REPLAY = 20_000;

/** The release that wrote it played `greedy` in Gen 1 by default, and knew no formats. */
export function withDefaultsOfVersion1<Options extends BatchOptions>(given: Options, isStored: boolean): Options {
  const { gen = 1, policy = 'greedy' } = given;
  if (isStored) return { ...given, gen, policy };
  const options = { level: 100, ...(!('bring' in (given.options ?? {})) && { teamPreview: false }), ...given.options };
  return { ...given, gen, policy, format: `gen${gen}`, options };
}

/** It drew no genders: a set that gave none was male. */
export function withGendersOfVersion1(teams: readonly string[]): string[] {
  return teams.map((team) => team.replaceAll('"gender":""', '"gender":"M"'));
}

function* ordersOf<T>(entries: readonly T[]): Generator<T[]> {
  if (!entries.length) yield [];
  for (const [index, first] of entries.entries()) {
    for (const rest of ordersOf(entries.toSpliced(index, 1))) yield [first, ...rest];
  }
}

/** Its digest has the options in the order in which they were written, and without those that have been added since. */
export function isVersion1Of(job: Job, identity: string): boolean {
  const { gen, matchups, battles, separate, content, seed, maxTurns } = job;
  const shelf = new TeamShelf(job);
  const teams = Array.from({ length: shelf.size }, (_, index) => JSON.parse(shelf.get(index)));
  const policies = job.policies.map((policy) =>
    typeof policy === 'string' ? policy : readFileSync(new URL(policy.module), 'utf8'),
  );
  const stated = Object.entries(job.options);
  const implied = stated.filter(([name]) => name !== 'teamPreview');
  return [stated, implied].some((entries) =>
    [...ordersOf(entries)]
      .map((order) => Object.fromEntries(order))
      .some(
        (options) =>
          digest({ gen, teams, matchups, battles, separate, options, content, seed, policies, maxTurns }) === identity,
      ),
  );
}

/** Only the totals are known, so the one possible sample is all of the work. A module's imports may have changed. */
export function samplesOfVersion1(job: Job, accounts: Accounts): Sample[] {
  if (!hasPolicyModule(job) && battlesIn(accounts) > QUICK_TO_REPLAY) return [];
  return [sampleOf(accounts.done, [{ tallies: [...accounts.tallies.entries()], milliseconds: 0 }])];
}
