// Where recorded battles get their teams.
import { TeamGenerators } from '@pkmn/randoms';
import { Dex } from '@pkmn/sim';
import { STATS, type Format, type FullSet, type ShortSet, type Stats } from './record.ts';
import type { Rng } from './rolls.ts';
import { VGC } from './vgc.ts';

export const dex = Dex.forGen(9);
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

/** Each source yields a batch of candidate sets. */
const SOURCES = {
  /** Showdown's own random teams. */
  randbats(rng: Rng, format: Format): ShortSet[] {
    const id = format === 'doubles' ? 'gen9randomdoublesbattle' : 'gen9randombattle';
    return TeamGenerators.getTeamGenerator(id, [0, 0, 0, 0].map(() => rng(65536)) as never).getTeam();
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
    const pick = <T>(list: readonly T[]): T => list[rng(list.length)];
    const bound = rng(100) < 8;
    const species = pick(bound ? BOUND : GEN9.species);
    const ownItem =
      species.requiredItems?.[0] ?? pick(GEN9.items.filter((item) => item.itemUser?.includes(species.name)))?.name;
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
