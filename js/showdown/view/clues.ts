// What is known of one set, and the sets that fit it.
import { toId } from '../../core/nearest.ts';
import type { Game, Stats } from './game.ts';

/** A set under Pokémon Showdown's field names, as a position takes it. */
export type LooseSet = { species: string; moves: readonly string[] } & Record<string, unknown>;

/** Items and abilities are ids. */
export interface Clues {
  /** The whole set, if the player gave it. */
  set?: LooseSet;
  /** Only a source can fill its gaps, even if its moves are all known. */
  isOpen?: boolean;
  /** A name that ends in `-*` stands for any forme. */
  species?: string;
  level?: number;
  /** Fields of the set that are known as they are, such as its gender. */
  shown: Record<string, unknown>;
  /** In the order of their slots, if `hasAllMoves`. */
  moves: Set<string>;
  hasAllMoves?: boolean;
  item?: string;
  notItems: Set<string>;
  ability?: string;
  notAbilities: Set<string>;
  teraType?: string;
  /** Exact stats, as the forme `statsOf` has them. */
  stats?: Partial<Stats>;
  statsOf?: string;
}

const MOVE_SLOTS = 4;

export function noClues(): Clues {
  return { shown: {}, moves: new Set(), notItems: new Set(), notAbilities: new Set() };
}

const idOf = (name: unknown): string => toId(String(name ?? ''));

function fits(name: unknown, known: string | undefined, ruledOut: ReadonlySet<string>): boolean {
  return known === undefined ? !ruledOut.has(idOf(name)) : known === idOf(name);
}

/** The set's own name for a move that a log shows. A crown turns Iron Head into another move. */
export function asListed({ species, moves }: LooseSet, move: string): string {
  const isCrowns = move.startsWith('Behemoth') && /^(Zacian|Zamazenta)/.test(species);
  return isCrowns && !moves.includes(move) && moves.includes('Iron Head') ? 'Iron Head' : move;
}

/** How many of the clues a set goes against. */
export function misfit(set: LooseSet, clues: Clues): number {
  let count =
    Number(!fits(set.item, clues.item, clues.notItems)) + Number(!fits(set.ability, clues.ability, clues.notAbilities));
  for (const move of clues.moves) count += Number(!set.moves.includes(asListed(set, move)));
  return count + Number(clues.teraType !== undefined && set.teraType !== clues.teraType);
}

/** The set, changed as little as it takes to fit. `others` lend it an item if its own is ruled out. */
export function mend(
  game: Game,
  set: LooseSet,
  clues: Clues,
  others: readonly LooseSet[],
  random: () => number,
): LooseSet {
  const { species: seen = set.species } = clues;
  const species = seen.endsWith('-*') || seen === game.looksOf(set.species) ? set.species : seen;
  const mended: LooseSet = {
    ...set,
    name: undefined,
    species,
    moves: mendMoves(set, clues, random),
    ...clues.shown,
  };
  if (clues.level) mended.level = clues.level;
  if (game.gen === 1) return mended;
  if (species !== set.species && !clues.shown.gender) mended.gender = undefined;
  const items = [set, ...others].map(({ item }) => item);
  const abilities = [set.ability, ...game.abilitiesOf(species)].filter(Boolean);
  Object.assign(mended, {
    item: clues.item ?? items.find((item) => fits(item, undefined, clues.notItems)) ?? '',
    ability: clues.ability ?? abilities.find((ability) => fits(ability, undefined, clues.notAbilities)) ?? abilities[0],
    teraType: clues.teraType ?? set.teraType,
  });
  // Its ability may be all that shows the forme.
  return species === 'Greninja' && idOf(mended.ability) === 'battlebond'
    ? { ...mended, species: 'Greninja-Bond' }
    : mended;
}

/** The moves that were seen take the slots of some that were not. */
function mendMoves(set: LooseSet, clues: Clues, random: () => number): string[] {
  // An Illusion that never broke can leave more than four to one name.
  const shown = [...clues.moves].slice(-MOVE_SLOTS);
  if (clues.hasAllMoves) return shown;
  const [seen, moves] = [shown.map((move) => asListed(set, move)), [...set.moves]];
  for (const move of seen.filter((each) => !set.moves.includes(each))) {
    const spare = moves.flatMap((each, slot) => (seen.includes(each) ? [] : slot));
    moves[moves.length < MOVE_SLOTS ? moves.length : spare[Math.floor(random() * spare.length)]] = move;
  }
  return moves;
}
