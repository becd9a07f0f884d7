// The entries of @pkmn/dex that the engine holds, in the order of their ids. Id 0 is always "none".
import { Dex, type Species } from '@pkmn/dex';
import { ABILITY_NAMES, ITEM_NAMES, MOVE_NAMES, SPECIES_NAMES } from '../../gen9/data/names.generated.ts';

export const dex = Dex.forGen(9);

/** Leaves out what fans made, and what only a film set or a glitch has. */
const official = <T extends { isNonstandard?: unknown }>(all: readonly T[]): T[] =>
  all.filter(({ isNonstandard }) => isNonstandard !== 'CAP' && isNonstandard !== 'Custom');

/** Ids are append-only: an entry keeps the id that the committed names give it, and new entries follow in the order given. */
function keepingIds<T extends { name: string }>(committed: readonly string[], entries: readonly T[]): T[] {
  const left = new Map(entries.map((entry) => [entry.name, entry]));
  const kept = committed.slice(1).map((name) => {
    const entry = left.get(name);
    if (!entry) throw new Error(`"${name}" has an id, so it cannot be dropped`);
    left.delete(name);
    return entry;
  });
  return [...kept, ...left.values()];
}

/** Dynamax is not played, so its formes and moves have no ids. */
const isDynamaxForme = ({ forme }: Species): boolean => /Gmax|Eternamax/.test(forme);

function allSpecies(): Species[] {
  const listed = official(dex.species.all()).filter((one) => !isDynamaxForme(one));
  const cosmetic = listed.flatMap((one) => (one.cosmeticFormes ?? []).map((name) => dex.species.get(name)));
  const byName = new Map([...listed, ...cosmetic].map((one) => [one.name, one]));
  return [...byName.values()].sort((a, b) => a.num - b.num);
}

export const species = keepingIds(SPECIES_NAMES, allSpecies());
/** By number, which is the order that Metronome draws from. Hidden Power is one move, whatever its type. */
export const moves = keepingIds(
  MOVE_NAMES,
  official(dex.moves.all())
    .filter((one) => !one.isMax && !one.name.startsWith('Hidden Power '))
    .sort((a, b) => a.num - b.num),
);
export const abilities = keepingIds(
  ABILITY_NAMES,
  official(dex.abilities.all()).filter((one) => one.name !== 'No Ability'),
);
export const items = keepingIds(ITEM_NAMES, official(dex.items.all()));
/** By name, which is the order that Conversion 2 draws from. */
export const types = ['???', ...dex.types.names().toSorted()];

/** Looks an entry's id up by its name. */
function idsOf(names: readonly string[]): (name: string | undefined) => number {
  const ids = new Map(names.map((name, index) => [name, index + 1]));
  return (name) => ids.get(name ?? '') ?? 0;
}

export const namesOf = (entries: readonly { name: string }[]): string[] => entries.map((entry) => entry.name);

export const speciesId = idsOf(namesOf(species));
export const moveId = idsOf(namesOf(moves));
export const abilityId = idsOf(namesOf(abilities));
export const typeId = idsOf(types);
