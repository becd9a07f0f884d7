// In a worker: something to go by for a replay that comes with no sets, of a format that has none of its own.
import { findFormat } from '../../formats/formats.ts';
import type { NamedFormat } from '../../formats/types.ts';
import { dealerFor, teamSeed } from '../../showdown/random-teams.ts';

const TEAMS = 24;
const SETS_A_SPECIES = 8;

/** Random Battle's sets for the species in the log, and some of its teams for the Pokémon that never showed. */
export async function guessedSets({ gen, options }: NamedFormat, lines: readonly string[]): Promise<object[][]> {
  const dealer = await dealerFor(findFormat(`gen${gen}random${options.format === 'doubles' ? 'doubles' : ''}battle`));
  const shown = lines.flatMap(
    (line) => /^\|(?:poke|switch|drag|replace)\|[^|]*\|([^|,]+?)(?:-\*)?(?:[|,]|$)/.exec(line)?.[1] ?? [],
  );
  const teams = [
    ...[...new Set(shown)].flatMap((species) => dealer.setsOf(species, SETS_A_SPECIES).map((set) => [set])),
    ...Array.from({ length: TEAMS }, (_, index) => dealer(teamSeed(0, index))),
  ];
  // Its levels are its own, and Champions has stat points in place of EVs.
  return teams.map((team) =>
    team.map((set) => ({ ...set, level: undefined, ...(options.game !== undefined && { evs: undefined }) })),
  );
}
