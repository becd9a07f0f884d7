// The battles of self-play: Pokémon Showdown's random teams, real teams, and teams mixed from the sets of both.
import { Dex, type PokemonSet } from '@pkmn/sim';
import { createGen1 } from '../../js/gen1/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';
import { pickFrom, type Random } from './random.ts';
import { Teams, type Curriculum, type Team } from './teams.ts';

const BULKY_ROLES = /Bulky|Support|AV Pivot/;

/** A random battle's set as a team builder would have it: at a format's level, with its EVs and nature spent on its role. */
function built(set: PokemonSet & { role?: string }, level: number, random: Random): object {
  const { baseStats } = Dex.species.get(set.species);
  const isPhysical = set.evs.atk > 0 && baseStats.atk >= baseStats.spa;
  const attack = isPhysical ? 'atk' : 'spa';
  const builds: object[] = BULKY_ROLES.test(set.role ?? '')
    ? [
        { evs: { hp: 252, def: 252 }, nature: isPhysical ? 'Impish' : 'Bold' },
        { evs: { hp: 252, spd: 252 }, nature: isPhysical ? 'Careful' : 'Calm' },
        { evs: { hp: 252, [attack]: 252 }, nature: isPhysical ? 'Adamant' : 'Modest' },
      ]
    : [
        { evs: { [attack]: 252, spe: 252 }, nature: isPhysical ? 'Jolly' : 'Timid' },
        { evs: { [attack]: 252, spe: 252 }, nature: isPhysical ? 'Adamant' : 'Modest' },
      ];
  return { ...set, level, ...pickFrom(builds, random) };
}

const ofTiers = (sets: readonly PokemonSet[], gen: number, tiers: RegExp): PokemonSet[] =>
  sets.filter(({ species }) => tiers.test(Dex.forGen(gen).species.get(species).tier));

async function gen1(folder: string, random: Random): Promise<Curriculum> {
  const teams = new Teams(await createGen1(), folder, random);
  const real = teams.real('gen1ou');
  const generated = teams.generated('gen1randombattle');
  const atTop = (sets: PokemonSet[]): Team =>
    teams.pool(
      sets.map((set) => ({ ...set, level: 100 })),
      'gen1ou',
    );
  const usual = atTop(ofTiers(generated.flat(), 1, /^OU$/));
  const unusual = atTop(ofTiers(generated.flat(), 1, /^(UU|Uber)/));
  const mixed = teams.mixed([6, real.flat()], [3, usual], [1, unusual]);
  return teams.curriculum(
    0,
    teams.oddBattles(0.6, 'gen1customgame', generated.flat()),
    [3, 'gen1ou', teams.either([1, teams.whole(real)], [4, mixed])],
    teams.randomBattles(1, 'gen1randombattle', generated),
  );
}

async function singles(folder: string, random: Random): Promise<Curriculum> {
  const teams = new Teams(await createGen9(), folder, random);
  const real = teams.real('gen9ou');
  const generated = teams.generated('gen9randombattle');
  const tier = (tiers: RegExp): Team =>
    teams.pool(
      ofTiers(generated.flat(), 9, tiers).map((set) => built(set, 100, random)),
      'gen9ou',
    );
  const mixed = teams.mixed([3, real.flat()], [5, tier(/^(OU|UUBL)$/)], [2, tier(/^(UU|RUBL|RU|Uber)$/)]);
  return teams.curriculum(
    0,
    teams.randomBattles(10, 'gen9randombattle', generated),
    [9, 'gen9ou', teams.either([1, teams.whole(real)], [7, mixed])],
    [1, 'gen9bssregi', mixed],
    teams.oddBattles(3, 'gen9customgame', generated.flat()),
    [1, 'gen9championsbssregmb', teams.mixed([1, teams.real('gen9championsvgc2026regmb').flat()])],
  );
}

async function doubles(folder: string, random: Random): Promise<Curriculum> {
  const teams = new Teams(await createGen9(), folder, random);
  const vgc = 'gen9vgc2025regi';
  const real = teams.real(vgc);
  const generated = teams.generated('gen9randomdoublesbattle');
  const others = teams.pool(
    ofTiers(generated.flat(), 9, /^(Uber|OU|UU|RU)/).map((set) => built(set, 50, random)),
    vgc,
  );
  const champions = 'gen9championsvgc2026regmb';
  const newer = teams.real(champions);
  return teams.curriculum(
    1,
    teams.oddBattles(1, 'gen9doublescustomgame', generated.flat()),
    [3, champions, teams.either([2, teams.whole(newer)], [1, teams.mixed([1, newer.flat()])])],
    [4, vgc, teams.either([1, teams.whole(real)], [1, teams.mixed([2, real.flat()], [1, others])])],
    teams.randomBattles(1, 'gen9randomdoublesbattle', generated),
  );
}

/** By the name of the file of weights. */
export const CURRICULA: Record<string, (folder: string, random: Random) => Promise<Curriculum>> = {
  gen1,
  'gen9-singles': singles,
  'gen9-doubles': doubles,
};
