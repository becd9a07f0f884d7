// What pastes that name no format say about how they are meant to be played.
import { badInput, quote } from '../core/errors.ts';
import { toId } from '../core/nearest.ts';
import { MOVES, SPECIES } from '../gen1/names.ts';
import type { RawSet } from '../teams/raw-set.ts';
import { isNeutral } from '../teams/spread.ts';

const NO_ITEM = ['', 'none', 'noitem'];
const FLAT_LEVEL = 50;
/** A Champions spread has 66 stat points and at most 32 in a stat. Nobody spends so few EVs so evenly. */
const STAT_POINTS = { each: 32, all: 66, nearlyAll: 60 };

/** The first thing in these sets that Gen 9 has and Gen 1 lacks. A name that neither has is only misspelt. */
export async function laterThanGen1(sets: readonly RawSet[]): Promise<string | undefined> {
  for (const { fields } of sets) {
    const { species, moves, item, teraType } = fields;
    if (!NO_ITEM.includes(toId(String(item ?? '')))) return `the item ${quote(item)}`;
    if (teraType) return `the Tera type ${quote(teraType)}`;
    const later = [
      ...(SPECIES.find(String(species)) ? [] : [['species', String(species)] as const]),
      ...(moves as unknown[]).flatMap((move) => (MOVES.find(String(move)) ? [] : [['moves', String(move)] as const])),
    ];
    for (const [kind, name] of later) {
      const { BUILT_IN } = await import('../gen9/name-tables.ts');
      if (BUILT_IN[kind].find(name)) return quote(name);
    }
  }
  return undefined;
}

/** A story game has no team preview, and no terastallization unless its trainers are given Tera types. */
export function storyOptions(sets: readonly RawSet[]): Record<string, boolean> {
  const trainers = sets.filter(({ origin }) => origin.isTrainers);
  return trainers.length
    ? { teamPreview: false, terastallization: trainers.some(({ fields }) => fields.teraType) }
    : {};
}

export function refuseNatures(sets: readonly RawSet[]): void {
  const set = sets.find(({ fields }) => fields.nature && !isNeutral(String(fields.nature)));
  set?.at('nature', () =>
    badInput('these teams fit Gen 1 but for their natures; give --gen 1 to ignore those, or --gen 9 or a --format'),
  );
}

export function refuseMissingLevels(sets: readonly RawSet[]): void {
  if (!sets.some(({ fields, origin }) => fields.level === FLAT_LEVEL && !origin.isTrainers)) return;
  const set = sets.find(({ fields }) => fields.level == null);
  set?.at('level', () =>
    badInput(
      `${set.fields.species} has no level, and other sets are at level ${FLAT_LEVEL}; ` +
        'give a --format such as gen9vgc2025regi, or --level 50 or --level 100 for the sets with none',
    ),
  );
}

export function refuseStatPoints(team: readonly RawSet[]): void {
  if (team[0].origin.isTrainers) return;
  const spreads = team.map(({ fields }) => Object.values(fields.evs ?? {}).map(Number));
  const totals = spreads.map((spread) => spread.reduce((sum, points) => sum + points, 0));
  if (spreads.flat().some((points) => points > STAT_POINTS.each) || Math.max(...totals) > STAT_POINTS.all) return;
  team[totals.findIndex((total) => total >= STAT_POINTS.nearlyAll)]?.at('evs', () =>
    badInput(
      'these EVs look like Pokémon Champions stat points; give a --format such as gen9championsvgc2026regmb, ' +
        'or one such as gen9customgame if they are EVs',
    ),
  );
}
