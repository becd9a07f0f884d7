// The battles of self-play: Pokémon Showdown's random teams, real teams, and teams mixed from the sets of both.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TeamGenerators } from '@pkmn/randoms';
import { Dex, type PokemonSet } from '@pkmn/sim';
import { readTeams } from '../../js/batch/index.ts';
import type { Battle } from '../../js/battle/battle.ts';
import type { Engine } from '../../js/battle/engine.ts';
import { createGen1 } from '../../js/gen1/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';
import { pickByShare, pickFrom, type Random } from './random.ts';

type Member = { species: string };
type Team = readonly Member[];
type Dealer = () => Team;

export interface Curriculum {
  /** Which of the engine's networks it trains. */
  network: number;
  deal(): Battle;
}

const RANDOM_TEAMS = 2500;
const TEAM_SIZE = 6;
const WEAK_MOVES = ['Splash', 'Tackle', 'Growl', 'Ember'];

class Teams {
  private readonly engine: Engine;
  private readonly folder: string;
  private readonly random: Random;

  constructor(engine: Engine, folder: string, random: Random) {
    this.engine = engine;
    this.folder = folder;
    this.random = random;
  }

  real(format: string): Team[] {
    const file = join(this.folder, `${format}.txt`);
    return readTeams(readFileSync(file, 'utf8'), file).map(({ sets }) => this.checked(sets, format));
  }

  generated(format: string): PokemonSet[][] {
    const seed = [0, 0, 0, 0].map(() => Math.floor(this.random() * 65536));
    const generator = TeamGenerators.getTeamGenerator(format, seed as never);
    return Array.from({ length: RANDOM_TEAMS }, () => generator.getTeam());
  }

  checked(team: readonly object[], format: string): Team {
    return this.engine.parseTeam(team as never, { format } as never) as Member[];
  }

  whole(teams: readonly Team[]): Dealer {
    return () => pickFrom(teams, this.random);
  }

  /** Six different species, each from one of several pools of sets. */
  mixed(...pools: (readonly [number, Team])[]): Dealer {
    return () => {
      const team = new Map<string, Member>();
      while (team.size < TEAM_SIZE) {
        const set = pickFrom(pickByShare(pools, this.random), this.random);
        team.set(set.species.split('-')[0], set);
      }
      return [...team.values()];
    };
  }

  /** Lopsided teams, as in a story game or a puzzle: any size, any levels, and fewer or weaker moves. */
  odd(sets: readonly PokemonSet[], format: string): Dealer {
    const { random } = this;
    const upTo = (most: number): number => 1 + Math.floor(random() * most);
    return () => {
      const usualLevel = random() < 0.5 ? 100 : upTo(100);
      const oddSet = (): object => {
        const { species, ability, item, moves } = pickFrom(sets, random);
        const kept = moves.filter(() => random() < 0.7);
        const level = random() < 0.7 ? usualLevel : upTo(100);
        return {
          species,
          ability,
          item: random() < 0.5 ? item : '',
          level,
          moves: kept.length ? kept : [pickFrom(WEAK_MOVES, random)],
        };
      };
      return this.checked(
        Array.from({ length: Math.max(upTo(TEAM_SIZE), /doubles/.test(format) ? 2 : 1) }, oddSet),
        format,
      );
    };
  }

  either(...dealers: (readonly [number, Dealer])[]): Dealer {
    return () => pickByShare(dealers, this.random)();
  }

  /** Each entry is a share of the battles, their format, and where both sides' teams come from. */
  curriculum(network: number, ...kinds: (readonly [number, string, Dealer])[]): Curriculum {
    const shares = kinds.map(([share, ...kind]) => [share, kind] as const);
    const deal = (): Battle => {
      const [format, team] = pickByShare(shares, this.random);
      return this.engine.battle(team() as never, team() as never, {
        format,
        seed: Math.floor(this.random() * 2 ** 32),
      });
    };
    return { network, deal };
  }
}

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
  const atTop = (sets: PokemonSet[]): Team => sets.flatMap((set) => teams.checked([{ ...set, level: 100 }], 'gen1ou'));
  const usual = atTop(ofTiers(generated.flat(), 1, /^OU$/));
  const unusual = atTop(ofTiers(generated.flat(), 1, /^(UU|Uber)/));
  const mixed = teams.mixed([6, real.flat()], [3, usual], [1, unusual]);
  return teams.curriculum(
    0,
    [0.6, 'gen1customgame', teams.odd(generated.flat(), 'gen1customgame')],
    [3, 'gen1ou', teams.either([1, teams.whole(real)], [4, mixed])],
    [1, 'gen1randombattle', teams.whole(generated.map((team) => teams.checked(team, 'gen1randombattle')))],
  );
}

async function singles(folder: string, random: Random): Promise<Curriculum> {
  const teams = new Teams(await createGen9(), folder, random);
  const real = teams.real('gen9ou');
  const generated = teams.generated('gen9randombattle');
  const tier = (tiers: RegExp): Team =>
    ofTiers(generated.flat(), 9, tiers).flatMap((set) => teams.checked([built(set, 100, random)], 'gen9ou'));
  const mixed = teams.mixed([3, real.flat()], [5, tier(/^(OU|UUBL)$/)], [2, tier(/^(UU|RUBL|RU|Uber)$/)]);
  return teams.curriculum(
    0,
    [10, 'gen9randombattle', teams.whole(generated.map((team) => teams.checked(team, 'gen9randombattle')))],
    [9, 'gen9ou', teams.either([1, teams.whole(real)], [7, mixed])],
    [1, 'gen9bssregi', mixed],
    [3, 'gen9customgame', teams.odd(generated.flat(), 'gen9customgame')],
    [1, 'gen9championsbssregmb', teams.mixed([1, teams.real('gen9championsvgc2026regmb').flat()])],
  );
}

async function doubles(folder: string, random: Random): Promise<Curriculum> {
  const teams = new Teams(await createGen9(), folder, random);
  const vgc = 'gen9vgc2025regi';
  const real = teams.real(vgc);
  const generated = teams.generated('gen9randomdoublesbattle');
  const others = ofTiers(generated.flat(), 9, /^(Uber|OU|UU|RU)/).flatMap((set) =>
    teams.checked([built(set, 50, random)], vgc),
  );
  const champions = 'gen9championsvgc2026regmb';
  const newer = teams.real(champions);
  return teams.curriculum(
    1,
    [1, 'gen9doublescustomgame', teams.odd(generated.flat(), 'gen9doublescustomgame')],
    [3, champions, teams.either([2, teams.whole(newer)], [1, teams.mixed([1, newer.flat()])])],
    [4, vgc, teams.either([1, teams.whole(real)], [1, teams.mixed([2, real.flat()], [1, others])])],
    [
      1,
      'gen9randomdoublesbattle',
      teams.whole(generated.map((team) => teams.checked(team, 'gen9randomdoublesbattle'))),
    ],
  );
}

/** By the name of the file of weights. */
export const CURRICULA: Record<string, (folder: string, random: Random) => Promise<Curriculum>> = {
  gen1,
  'gen9-singles': singles,
  'gen9-doubles': doubles,
};
