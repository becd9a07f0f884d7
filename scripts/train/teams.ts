// Ways to deal the teams of self-play.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TeamGenerators } from '@pkmn/randoms';
import type { PokemonSet } from '@pkmn/sim';
import { readTeams } from '../../js/batch/index.ts';
import type { Battle } from '../../js/battle/battle.ts';
import type { Engine } from '../../js/battle/engine.ts';
import { pickByShare, pickFrom, type Random } from './random.ts';

type Member = { species: string };
export type Team = readonly Member[];
type Dealer = () => Team;
/** A share of the battles, their format, and where both sides' teams come from. */
type Kind = readonly [number, string, Dealer];

export interface Curriculum {
  /** Which of the engine's networks it trains. */
  network: number;
  deal(): Battle;
}

const RANDOM_TEAMS = 2500;
const TEAM_SIZE = 6;
const WEAK_MOVES = ['Splash', 'Tackle', 'Growl', 'Ember'];

export class Teams {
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

  private checked(team: readonly object[], format: string): Team {
    return this.engine.parseTeam(team as never, { format } as never) as Member[];
  }

  /** Any number of sets, for `mixed`. */
  pool(sets: readonly object[], format: string): Team {
    return sets.flatMap((set) => this.checked([set], format));
  }

  whole(teams: readonly Team[]): Dealer {
    return () => pickFrom(teams, this.random);
  }

  randomBattles(share: number, format: string, generated: readonly PokemonSet[][]): Kind {
    return [share, format, this.whole(generated.map((team) => this.checked(team, format)))];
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
  oddBattles(share: number, format: string, sets: readonly PokemonSet[]): Kind {
    const { random } = this;
    const upTo = (most: number): number => 1 + Math.floor(random() * most);
    const deal: Dealer = () => {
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
    return [share, format, deal];
  }

  either(...dealers: (readonly [number, Dealer])[]): Dealer {
    return () => pickByShare(dealers, this.random)();
  }

  curriculum(network: number, ...kinds: Kind[]): Curriculum {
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
