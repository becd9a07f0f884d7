// Gives a side whole sets: one that fits for each Pokémon with clues, and more for those of whom nothing is known.
import { between } from '../../battle/gaps.ts';
import { policyRandom } from '../../battle/playouts.ts';
import { PLAYERS } from '../../battle/types.ts';
import { badInput, CartwrightError } from '../../core/errors.ts';
import type { NamedFormat } from '../../formats/types.ts';
import { mend, misfit, type Clues, type LooseSet } from './clues.ts';
import { loadGame, type Game } from './game.ts';
import { groupBy } from './group.ts';
import { poolSource, randomSource, type SetsSource, type Source } from './sources.ts';
import { usualSpread, withStats } from './spreads.ts';

const MOST_TEAMS_TRIED = 64;
const TEAMS_FOR_COMMON_MOVES = 32;

export interface Stock {
  game: Game;
  /** The battle's. */
  options: object;
  source: Source | undefined;
}

export async function loadStock(format: NamedFormat, sets: SetsSource | undefined): Promise<Stock> {
  const game = await loadGame(format.gen);
  const source =
    sets !== undefined ? poolSource(game, format, sets) : format.random ? await randomSource(game, format) : undefined;
  return { game, options: format.options, source };
}

export class Casting {
  /** Species that the source has no set for. */
  readonly improvised: string[] = [];
  /** Species of which all is known but the spread, which the source does not give. */
  readonly withUsualSpread: string[] = [];
  /** Something of this side is a guess. */
  readonly hasGuesses: boolean;
  private readonly stock: Stock;
  private readonly player: string;
  private readonly size: number;
  private readonly roles: ((random: () => number) => LooseSet)[];

  constructor(stock: Stock, player: string, members: readonly Clues[], size: number, need: string) {
    this.stock = stock;
    this.player = player;
    this.size = size;
    const isOpen = members.length < size || members.some((clues) => clues.isOpen || (!clues.set && !clues.hasAllMoves));
    if (isOpen && !stock.source)
      throw new CartwrightError('argument', `not all of ${player}'s sets are known: ${need}`);
    this.hasGuesses = isOpen || members.some(({ set, stats }) => !set && stats?.atk === undefined);
    this.roles = members.map((clues) => this.roleOf(clues));
  }

  deal(random: () => number): LooseSet[] {
    const { game, source } = this.stock;
    const sets = this.roles.map((role) => role(random));
    const families = new Set(sets.map(({ species }) => game.familyOf(species)));
    for (let tries = 0; sets.length < this.size; tries++) {
      if (tries === MOST_TEAMS_TRIED)
        badInput(`${source!.name} have too few species to fill ${this.player}'s team of ${this.size}`);
      const fresh = source!.team(random, families).filter(({ species }) => !families.has(game.familyOf(species)));
      while (fresh.length && sets.length < this.size) {
        const [set] = fresh.splice(between(0, fresh.length - 1, random), 1);
        if (!families.has(game.familyOf(set.species))) sets.push(set);
        families.add(game.familyOf(set.species));
      }
    }
    return sets;
  }

  /** Draws among the sets that go against the fewest clues. Each is mended when it is first drawn. */
  private roleOf(clues: Clues): (random: () => number) => LooseSet {
    const { game, source, options } = this.stock;
    if (clues.set) {
      const set = { ...clues.set, ...clues.shown, ...(clues.level && { level: clues.level }) };
      return () => set;
    }
    const listed = source?.setsOf(clues.species!) ?? [];
    const all = listed.length ? listed : [this.improvise(clues)];
    const misfits = all.map((set) => misfit(set, clues));
    const least = misfits.reduce((lowest, count) => Math.min(lowest, count));
    const best = all.filter((_, index) => misfits[index] === least);
    const mended: LooseSet[] = [];
    return (random) => {
      const index = between(0, best.length - 1, random);
      if (mended[index]) return mended[index];
      const set = mend(game, best[index], clues, all, policyRandom(0, index));
      const forme = clues.statsOf === set.species ? undefined : clues.statsOf;
      return (mended[index] = clues.stats ? withStats(game, set, clues.stats, forme, options) : set);
    };
  }

  /** The moves that were seen, and the source's commonest attack of each of its types. */
  private improvise(clues: Clues): LooseSet {
    const { game, options } = this.stock;
    const species = clues.species!.replace(/-\*$/, '');
    if (!clues.hasAllMoves) this.improvised.push(species);
    else if (clues.stats?.atk === undefined) this.withUsualSpread.push(species);
    const moves = [...clues.moves].slice(-4);
    const common = clues.hasAllMoves ? [] : this.commonMoves();
    for (const type of game.typesOf(species)) {
      const isOfType = (move: string): boolean => game.attackType(move) === type;
      if (moves.length < 4 && !moves.some(isOfType)) moves.push(...common.filter(isOfType).slice(0, 1));
    }
    const set = { species, level: clues.level, moves: moves.length ? moves : common.slice(0, 1) };
    return { ...set, ...usualSpread(game, set, options) };
  }

  private commonMoves(): string[] {
    const random = policyRandom(0, 0);
    const sets = Array.from({ length: TEAMS_FOR_COMMON_MOVES }, () =>
      this.stock.source!.team(random, new Set()),
    ).flat();
    const groups = [
      ...groupBy(
        sets.flatMap(({ moves }) => moves),
        (move) => move,
      ),
    ];
    return groups.sort(([, a], [, b]) => b.length - a.length).map(([move]) => move);
  }
}

export function assumptions({ source }: Stock, castings: readonly Casting[], own: number): string[] {
  return castings.flatMap(({ hasGuesses, improvised, withUsualSpread }, side) => {
    const owner = `${PLAYERS[side]}'s`;
    const drawn = side === own ? 'is guessed once' : 'is drawn for each sample';
    return [
      ...(hasGuesses && source ? [`What is not known of ${owner} sets ${drawn} from ${source.name}.`] : []),
      ...(improvised.length
        ? [
            `There is no set for ${owner} ${improvised.join(', ')}: each has the moves seen, and a common attack of its type.`,
          ]
        : []),
      ...(withUsualSpread.length
        ? [
            `The spreads of ${owner} ${withUsualSpread.join(', ')} are taken to be full in an attack, and in Speed or HP.`,
          ]
        : []),
    ];
  });
}
