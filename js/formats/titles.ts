import { badInput } from '../core/errors.ts';
import type { RawSet } from '../teams/raw-set.ts';
import { bareGeneration, findFormat } from './formats.ts';
import type { Generation, NamedFormat } from './types.ts';

/**
 * The format that the teams' `=== [gen9ou] … ===` titles name. They may name several that play alike, as OU and UU do.
 * Once `gen` is settled, the title of another generation says nothing.
 */
export function formatInTitles(teams: readonly RawSet[][], gen?: Generation): NamedFormat | undefined {
  let found: NamedFormat | undefined;
  for (const [set] of teams) {
    const id = set.origin.format ?? '';
    if (!id.startsWith(`gen${gen ?? ''}`) || bareGeneration(id) || id === found?.id) continue;
    const format = set.at('title', () => findFormat(id));
    found ??= format;
    if (JSON.stringify(format.options) === JSON.stringify(found.options)) continue;
    badInput(`the teams' titles name ${found.id} and ${id}, which play differently; choose one with --format`);
  }
  return found;
}
