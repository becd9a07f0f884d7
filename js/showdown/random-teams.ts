// The teams of Pokémon Showdown's random formats, from the optional package @pkmn/randoms.
import { policyRandom } from '../battle/playouts.ts';
import { CartwrightError } from '../core/errors.ts';
import type { NamedFormat } from '../formats/types.ts';

/** Pokémon Showdown's own kind of seed, which deals the same team here as there. */
export type TeamSeed = string;
export interface Dealer {
  (seed: TeamSeed): Record<string, unknown>[];
  /** The same `count` sets each time. There are none if the format has no table of sets with this species in it. */
  setsOf(species: string, count: number): Record<string, unknown>[];
}

/** What a generated set says that a battle reads. */
const FIELDS = ['species', 'level', 'gender', 'ability', 'item', 'moves', 'nature', 'evs', 'ivs', 'teraType', 'shiny'];

const dealers = new Map<string, Dealer | Promise<Dealer>>();

/** The seed of team number `index` of a job or a match. */
export function teamSeed(seed: number, index: number): TeamSeed {
  const random = policyRandom(seed, index);
  return Array.from({ length: 4 }, () => Math.floor(random() * 65_536)).join();
}

/** Only the first call for a format has to wait. */
export function dealerFor(format: NamedFormat): Dealer | Promise<Dealer> {
  if (!format.random) throw new CartwrightError('argument', `${format.name} deals no teams: each player needs one`);
  if (!dealers.has(format.id)) dealers.set(format.id, load(format));
  return dealers.get(format.id)!;
}

async function load({ id, name, options, random }: NamedFormat): Promise<Dealer> {
  const { TeamGenerators } = await import('@pkmn/randoms').catch((cause: unknown) => {
    throw new CartwrightError('load', `the teams of ${name} need a package: npm install @pkmn/randoms`, { cause });
  });
  let generator: ReturnType<typeof TeamGenerators.getTeamGenerator>;
  try {
    generator = TeamGenerators.getTeamGenerator(id);
  } catch (cause) {
    throw new CartwrightError('unsupported', `@pkmn/randoms deals no teams for ${name}; give each player one`, {
      cause,
    });
  }
  const plain = (set: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(set).filter(([field]) => FIELDS.includes(field)));
  const deal: Dealer = (seed) => {
    generator.setSeed(seed as never);
    return generator.getTeam().map(plain);
  };
  deal.setsOf = (species, count) => {
    const { dex, randomSet } = generator as unknown as SetGenerator;
    const { battleOnly = [], baseSpecies } = dex.species.get(species);
    generator.setSeed(teamSeed(0, 0) as never);
    for (const forme of /CC|HC|Factory/.test(random!) ? [] : [species, battleOnly, baseSpecies].flat()) {
      const isLead = (index: number): boolean => index % 6 === 0;
      try {
        return Array.from({ length: count }, (_, index) =>
          plain(randomSet.call(generator, forme, {}, isLead(index), options.format === 'doubles')),
        );
      } catch {
        // The table lists it under another forme, if at all.
      }
    }
    return [];
  };
  dealers.set(id, deal);
  return deal;
}

/** What the package's types leave out of its generators. */
interface SetGenerator {
  dex: { species: { get(name: string): { battleOnly?: string | string[]; baseSpecies: string } } };
  randomSet(species: string, team: object, isLead: boolean, isDoubles: boolean): object;
}
