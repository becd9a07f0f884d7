// Where recorded battles get their teams.
import { TeamGenerators } from '@pkmn/randoms';
import type { Item, Species } from '@pkmn/sim';
import { dex, dexOf } from './games.ts';
import { STATS, type Format, type FullSet, type ShortSet, type Stats } from './record.ts';
import type { Rng } from './rolls.ts';
import { VGC } from './vgc.ts';

export { dex };
const standard = <Entry extends { isNonstandard: unknown }>(table: { all(): readonly Entry[] }): Entry[] =>
  table.all().filter((entry) => !entry.isNonstandard);
const stats = (value: (stat: keyof Stats) => number): Stats =>
  Object.fromEntries(STATS.map((stat) => [stat, value(stat)])) as Stats;

export const GEN9 = {
  moves: standard(dex.moves),
  abilities: standard(dex.abilities),
  items: standard(dex.items),
  species: standard(dex.species).filter((species) => !species.battleOnly),
};

const older = <Entry extends { isNonstandard: unknown }>(table: { all(): readonly Entry[] }): Entry[] =>
  table.all().filter(({ isNonstandard }) => isNonstandard === 'Past' || isNonstandard === 'Unobtainable');
const LASTING_GEN2_ITEMS = ['Thick Club', 'Lucky Punch', 'Metal Powder', 'Berry Juice'];

/** What the National Dex adds. */
export const OLDER = {
  moves: older(dex.moves).filter((move) => !move.isZ && !move.isMax),
  items: older(dex.items).filter(
    ({ gen, isPokeball, name }) => (gen > 2 && !isPokeball && !/^TR\d/.test(name)) || LASTING_GEN2_ITEMS.includes(name),
  ),
  species: older(dex.species).filter(
    ({ battleOnly, forme }) => !battleOnly && !/Gmax|Totem|Eternamax|Spiky/.test(forme),
  ),
};

function find<Entry extends { exists: boolean }>(table: { get(name: string): Entry }, name: string): Entry {
  const entry = table.get(name);
  if (!entry.exists) throw new Error(`unknown name "${name}"`);
  return entry;
}

/** Checks the names in a set and makes every field explicit. */
export function fullSet(set: ShortSet, rng: Rng = () => 0): FullSet {
  const species = find(dex.species, set.species);
  return {
    species: species.name,
    level: set.level ?? 100,
    gender: set.gender || species.gender || 'MF'[rng(2)],
    ability: find(dex.abilities, set.ability ?? species.abilities[0]).name,
    item: set.item ? find(dex.items, set.item).name : '',
    moves: set.moves.map((move) => find(dex.moves, move).name),
    nature: find(dex.natures, set.nature || 'Serious').name,
    evs: stats((stat) => set.evs?.[stat] ?? 0),
    ivs: stats((stat) => set.ivs?.[stat] ?? 31),
    teraType: set.teraType ?? species.requiredTeraType ?? species.types[0],
    ...(set.happiness !== undefined && { happiness: set.happiness }),
    ...(set.hpType && { hpType: set.hpType }),
  };
}

// Species whose own ability or item does nothing on anyone else.
const BOUND_NAMES = new Set([
  'Tatsugiri',
  'Dondozo',
  ...standard(dex.species).flatMap((species) => species.battleOnly ?? []),
  ...GEN9.items.flatMap((item) => item.itemUser ?? []),
]);
const BOUND = GEN9.species.filter((species) => BOUND_NAMES.has(species.name));
const MOVES = GEN9.moves.filter((move) => move.id !== 'struggle');
const ATTACKS = MOVES.filter((move) => move.category !== 'Status');

const OWNERS = OLDER.items
  .flatMap((item) => item.itemUser ?? [])
  .map((name) => dex.species.get(name))
  .filter(({ battleOnly, forme }) => !battleOnly && !forme.includes('Totem'));

const picker =
  (rng: Rng) =>
  <T>(list: readonly T[]): T =>
    list[rng(list.length)];
/** The items that do something only for this species. */
const ownItems = (items: Item[], species: Species): Item[] =>
  items.filter((item) => item.itemUser?.includes(species.name));
const showdownTeam = (format: string, rng: Rng): ShortSet[] =>
  TeamGenerators.getTeamGenerator(format, [0, 0, 0, 0].map(() => rng(65536)) as never).getTeam();

/** Each source yields a batch of candidate sets. */
const SOURCES = {
  /** Showdown's own random teams. */
  randbats(rng: Rng, format: Format): ShortSet[] {
    return showdownTeam(format === 'doubles' ? 'gen9randomdoublesbattle' : 'gen9randombattle', rng);
  },

  /** Tournament sets. Their Speed varies a little, so that mirror matches seldom tie. */
  vgc(rng: Rng): ShortSet[] {
    const first = VGC[rng(VGC.length)];
    return [first, ...VGC.filter((set) => set.species === first.partner)].map((set) => ({
      ...set,
      ivs: { spe: Math.abs((set.slow ? 0 : 31) - 2 * rng(5)) },
    }));
  },

  /** Any species with any ability, item and moves. */
  wild(rng: Rng): ShortSet[] {
    const pick = picker(rng);
    const bound = rng(100) < 8;
    const species = pick(bound ? BOUND : GEN9.species);
    const ownItem = species.requiredItems?.[0] ?? pick(ownItems(GEN9.items, species))?.name;
    const set = {
      species: species.name,
      level: 70 + rng(31),
      nature: pick(dex.natures.all()).name,
      ability: bound || rng(100) < 15 ? pick(Object.values(species.abilities)) : pick(GEN9.abilities).name,
      item: rng(100) < 5 ? '' : (rng(100) < 80 && ownItem) || pick(GEN9.items).name,
      moves: [...new Set([ATTACKS, MOVES, MOVES, MOVES].map((moves) => pick(moves).name))],
      evs: stats(() => 4 * rng(22)),
      ivs: stats(() => rng(32)),
      teraType: species.requiredTeraType ?? pick(dex.types.names()),
    };
    return [set];
  },

  /** Showdown's Gen 7 random teams, with their Megas and Z-moves. */
  gen7(rng: Rng): ShortSet[] {
    return showdownTeam('gen7randombattle', rng).filter((set) => !dex.species.get(set.species).battleOnly);
  },

  /** `wild`, with the older species, moves and items mixed in. */
  natdex(rng: Rng): ShortSet[] {
    const pick = picker(rng);
    const [set] = SOURCES.wild(rng);
    const kind = rng(100);
    const species = kind < 35 ? pick(OWNERS) : kind < 70 ? pick(OLDER.species) : dex.species.get(set.species);
    const own = species.requiredItems?.[0] ?? (kind < 35 ? pick(ownItems(OLDER.items, species))?.name : undefined);
    const item = dex.items.get(own ?? (rng(2) ? pick(OLDER.items).name : set.item));
    const needed = item.zMoveFrom ?? species.requiredMove ?? [];
    const moves = [needed, set.moves.map((move) => (rng(2) ? pick(OLDER.moves).name : move))].flat();
    // Every Hidden Power has one number.
    const numbers = moves.map((move) => dex.moves.get(move).num);
    return [
      {
        ...set,
        species: species.name,
        item: item.name,
        moves: moves.filter((_, index) => numbers.indexOf(numbers[index]) === index).slice(0, 4),
        teraType: species.requiredTeraType ?? set.teraType,
        ability: rng(2) ? pick(Object.values(species.abilities)) : set.ability,
      },
    ];
  },

  /** Legal sets of Pokémon Champions. */
  champions(rng: Rng): ShortSet[] {
    const pick = picker(rng);
    const game = dexOf('champions');
    const items = standard(game.items);
    const species = pick(standard(game.species).filter(({ battleOnly }) => !battleOnly));
    const learnt = [...game.species.getMovePool(species.id)]
      .map((id) => game.moves.get(id))
      .filter((move) => !move.isNonstandard);
    const attacks = learnt.filter((move) => move.category !== 'Status');
    const evs = stats(() => 0);
    for (let left = 66; left > 0;) {
      const stat = pick(STATS);
      const points = Math.min(left, 32 - evs[stat], 1 + rng(32));
      evs[stat] += points;
      left -= points;
    }
    const set = {
      species: species.name,
      level: 50,
      nature: pick(dex.natures.all()).name,
      ability: pick(Object.values(species.abilities)),
      evs,
      item: ((rng(100) < 70 && pick(ownItems(items, species))) || pick(items.filter((item) => !item.megaStone))).name,
      moves: [...new Set([attacks, attacks, learnt, learnt].flatMap((moves) => pick(moves)?.name ?? []))],
    };
    return [set];
  },
};

export type TeamKind = keyof typeof SOURCES;
export const TEAM_KINDS = Object.keys(SOURCES) as TeamKind[];

export function randomTeam(kind: TeamKind, format: Format, rng: Rng): FullSet[] {
  const size = kind === 'vgc' ? 4 : 6;
  const clash = (a: FullSet, b: FullSet): boolean =>
    dex.species.get(a.species).num === dex.species.get(b.species).num || (kind === 'vgc' && a.item === b.item);
  const team: FullSet[] = [];
  for (;;) {
    for (const set of SOURCES[kind](rng, format).map((candidate) => fullSet(candidate, rng))) {
      if (!team.some((other) => clash(set, other)) && team.push(set) === size) return team;
    }
  }
}
