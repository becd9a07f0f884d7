// A record says which custom content it was played with, since under any other it would be another battle.
import { checkObject } from '../core/check.ts';
import { badInput } from '../core/errors.ts';
import { sortedJson } from '../core/format.ts';
import { seedNumber } from '../core/seed.ts';

export interface Needs {
  /** From `contentDigest`. */
  content?: string;
}

/** The order of keys does not count, and nor does a callback's source, which a bundler may rewrite. */
export function contentDigest(content: object): string {
  const { version: _, ...sections } = content as Record<string, unknown>;
  return seedNumber(sortedJson(sections)).toString(16);
}

/** `loaded` is the digest of the engine's content, or '' for none. */
export function checkNeeds(record: Record<string, unknown>, loaded: string): void {
  const { content } = checkObject(record.needs ?? {}, 'needs', ['content']);
  if (content === undefined || content === loaded) return;
  badInput(
    loaded
      ? 'this record was played with other custom content; to play it with this content, remove its "needs"'
      : 'this record was played with custom content, and needs the same content (--content FILE)',
  );
}
