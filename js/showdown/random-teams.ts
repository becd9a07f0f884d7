// The teams of Pokémon Showdown's random formats, from the optional package @pkmn/randoms.
import { policyRandom } from '../battle/playouts.ts';
import { CartwrightError } from '../core/errors.ts';
import type { NamedFormat } from '../formats/types.ts';

/** Pokémon Showdown's own kind of seed, which deals the same team here as there. */
export type TeamSeed = string;
export type Dealer = (seed: TeamSeed) => Record<string, unknown>[];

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

async function load({ id, name }: NamedFormat): Promise<Dealer> {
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
  const deal: Dealer = (seed) => {
    generator.setSeed(seed as never);
    return generator
      .getTeam()
      .map((set) => Object.fromEntries(Object.entries(set).filter(([field]) => FIELDS.includes(field))));
  };
  dealers.set(id, deal);
  return deal;
}
