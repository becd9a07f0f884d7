// Where the sets that a player has not seen come from.
import { between } from '../../battle/gaps.ts';
import { refuse } from '../../core/check.ts';
import { badInput, CartwrightError, parseJson } from '../../core/errors.ts';
import type { NamedFormat } from '../../formats/types.ts';
import { draftTeams } from '../../teams/read.ts';
import { dealerFor, teamSeed } from '../random-teams.ts';
import type { LooseSet } from './clues.ts';
import type { Game } from './game.ts';
import { groupBy } from './group.ts';
import { isSmogonData, smogonSets } from './smogon-sets.ts';

/** Pastes or Smogon's sets as text, Smogon's sets as an object, or a list of any of these, of teams or of sets. */
export type SetsSource = string | object | readonly unknown[];

export interface Source {
  /** For people. */
  readonly name: string;
  /** The more often a set is listed, the likelier it is. Those of other formes stand in for a forme that has none. */
  setsOf(species: string): readonly LooseSet[];
  /** A team to take unseen Pokémon from, likelier the more of the families `seen` it has. */
  team(random: () => number, seen: ReadonlySet<number>): readonly LooseSet[];
}

const TEAM_SIZE = 6;
const RANDOM_TEAMS = 256;
const RANDOM_SETS = 48;
/** How much likelier each Pokémon in common makes a team. */
const TEAMMATE_WEIGHT = 4;

export function checkedSet({ engine }: Game, format: NamedFormat, set: object): LooseSet {
  const [{ pp: _pp, stats: _stats, ...checked }] = engine.parseTeam([set], { format: format.id }) as LooseSet[];
  // A log shows the forme that the item gives.
  const isCrowned = /^Za[cm]\w+$/.test(checked.species) && String(checked.item).startsWith('Rusted');
  return (isCrowned ? { ...checked, species: `${checked.species}-Crowned` } : checked) as LooseSet;
}

/** Data that covers many formats has sets that this game lacks. */
function playableSets(game: Game, format: NamedFormat, sets: readonly object[]): LooseSet[] {
  return sets.flatMap((set) => {
    try {
      return checkedSet(game, format, set);
    } catch (error) {
      if (error instanceof CartwrightError) return [];
      throw error;
    }
  });
}

const randomSources = new Map<string, Source>();

/** Sets and teams are dealt when first needed, each from a seed of its own, and kept. */
export async function randomSource(game: Game, format: NamedFormat): Promise<Source> {
  const dealer = await dealerFor(format);
  const [teams, bySpecies] = [new Map<number, LooseSet[]>(), new Map<string, LooseSet[]>()];
  const kept = <Key>(cache: Map<Key, LooseSet[]>, key: Key, deal: () => object[]): LooseSet[] => {
    if (!cache.has(key)) cache.set(key, playableSets(game, format, deal()));
    return cache.get(key)!;
  };
  const source: Source = randomSources.get(format.id) ?? {
    name: `the random sets of ${format.name}`,
    setsOf: (species) => kept(bySpecies, species, () => dealer.setsOf(species, RANDOM_SETS)),
    team(random) {
      const index = between(0, RANDOM_TEAMS - 1, random);
      return kept(teams, index, () => dealer(teamSeed(0, index)));
    },
  };
  randomSources.set(format.id, source);
  return source;
}

let lastPool: { given: unknown; format: NamedFormat; source: Source } | undefined;

/** A bot gives the same text at every decision, so the last one is kept. */
export function poolSource(game: Game, format: NamedFormat, given: SetsSource): Source {
  if (typeof given === 'string' && lastPool?.given === given && lastPool.format === format) return lastPool.source;
  const teams = teamsIn(game, format, given, 'sets').filter((team) => team.length);
  if (!teams.length) badInput(`sets: there is no set for ${format.name} in it`);
  lastPool = { given, format, source: sourceOf(game, 'the sets given', teams) };
  return lastPool.source;
}

export function sourceOf(game: Game, name: string, teams: readonly (readonly LooseSet[])[]): Source {
  const families = teams.map((team) => team.map(({ species }) => game.familyOf(species)));
  const byFamily = groupBy(teams.flat(), ({ species }) => game.familyOf(species));
  return {
    name,
    setsOf(species) {
      const kin = byFamily.get(game.familyOf(species)) ?? [];
      const own = kin.filter((set) => set.species === species);
      const looksAlike = (set: LooseSet): boolean =>
        species.endsWith('-*') || String(game.typesOf(set.species)) === String(game.typesOf(species));
      return own.length ? own : kin.filter(looksAlike);
    },
    team(random, seen) {
      const weights = families.map((team) => {
        const shared = team.filter((family) => seen.has(family)).length;
        return shared < team.length ? TEAMMATE_WEIGHT ** shared : 0;
      });
      let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
      return teams.find((_, index) => (left -= weights[index]) < 0) ?? [];
    },
  };
}

/** A set that belongs to no team is a team of one. */
function teamsIn(game: Game, format: NamedFormat, given: unknown, name: string): LooseSet[][] {
  const check = (sets: readonly object[]): LooseSet[][] => {
    const checked = sets.map((set) => checkedSet(game, format, set));
    return checked.length > TEAM_SIZE ? checked.map((set) => [set]) : [checked];
  };
  if (typeof given === 'string') {
    if (/^\s*(\{\s*"|\[\s*[{["\]])/.test(given)) return teamsIn(game, format, parseJson(given.trim()), name);
    const isOwnGeneration = (id = ''): boolean => !/^gen\d/.test(id) || id.startsWith(`gen${game.gen}`);
    return draftTeams(given, name).flatMap((team) => (isOwnGeneration(team.format) ? check(team.sets) : []));
  }
  if (typeof given !== 'object' || given === null) return refuse(name, "pastes, teams or Smogon's sets", given);
  if (Array.isArray(given)) {
    const isTeam = given.every((entry) => entry?.species !== undefined || entry?.fields !== undefined);
    return isTeam ? check(given) : given.flatMap((entry, index) => teamsIn(game, format, entry, `${name}[${index}]`));
  }
  const { sets, data, species } = given as Record<string, unknown>;
  if (Array.isArray(sets ?? data)) return check((sets ?? data) as object[]);
  if (species !== undefined) return check([given]);
  if (!isSmogonData(given)) badInput(`${name}: this JSON holds neither teams nor Smogon's sets`);
  return playableSets(game, format, smogonSets(given, format.id)).map((set) => [set]);
}
