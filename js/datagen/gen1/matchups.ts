import type { ModdedDex, TypeName } from '@pkmn/dex';

/** The physical types, then the special ones. */
export const TYPES: readonly TypeName[] = [
  'Normal',
  'Fighting',
  'Flying',
  'Poison',
  'Ground',
  'Rock',
  'Bug',
  'Ghost',
  'Fire',
  'Water',
  'Grass',
  'Electric',
  'Psychic',
  'Ice',
  'Dragon',
];

/** The order of each attacking type's lines in the cartridge's chart, which decides how damage is rounded. */
const CHART_ORDER: Record<string, string> = {
  Normal: 'Rock Ghost',
  Fighting: 'Normal Poison Flying Psychic Bug Rock Ice Ghost',
  Flying: 'Electric Fighting Bug Grass Rock',
  Poison: 'Grass Poison Ground Bug Rock Ghost',
  Ground: 'Flying Fire Electric Grass Bug Rock Poison',
  Rock: 'Fire Fighting Ground Flying Bug Ice',
  Bug: 'Fire Grass Fighting Flying Psychic Ghost Poison',
  Ghost: 'Ghost Normal Psychic',
  Fire: 'Grass Ice Fire Water Bug Rock Dragon',
  Water: 'Fire Rock Water Grass Ground Dragon',
  Grass: 'Water Grass Fire Ground Bug Poison Rock Flying Dragon',
  Electric: 'Water Electric Grass Ground Flying Dragon',
  Psychic: 'Psychic Fighting Poison',
  Ice: 'Ice Water Grass Ground Flying Dragon',
  Dragon: 'Dragon',
};

/** The attacking type, the defending type and the factor in halves, for each match-up that is not neutral. */
export function matchupRows(dex: ModdedDex): [string, number[]][] {
  return TYPES.flatMap((attacking, row) => {
    const halves = (defending: TypeName): number =>
      dex.getImmunity(attacking, defending) ? 2 * 2 ** dex.getEffectiveness(attacking, defending) : 0;
    const order = CHART_ORDER[attacking].split(' ') as TypeName[];
    const misplaced = TYPES.find((defending) => order.includes(defending) === (halves(defending) === 2));
    if (misplaced) throw new Error(`the dex and the cartridge's chart disagree on ${attacking} against ${misplaced}`);
    return order.map((defending): [string, number[]] => [
      `${attacking} against ${defending}`,
      [row, TYPES.indexOf(defending), halves(defending)],
    ]);
  });
}
