// A set with no gender keeps '' in a battle's details. The one that was drawn for it is in the state.
import { Gender } from '../../assembly/gen9/terms.ts';
import { Mon } from '../../build/gen9.layout.ts';
import type { Gen9Core } from './core.ts';
import { monId, type Details } from './details.ts';
import type { PokemonSet } from './sets.ts';

/** Where nothing is drawn, as in a position, a record or the calculator, a set with no gender is male. */
export const GENDER_CODES = { N: Gender.None, M: Gender.Male, F: Gender.Female, '': Gender.Male };

export function hasOpenGenders({ teams }: Details): boolean {
  return teams.some((team) => team.some(({ gender }) => !gender));
}

/** In a prepared state, leaves each gender that was not given for the next `redraw`. */
export function openGenders(core: Gen9Core, { teams }: Details): void {
  teams.forEach((team, side) =>
    team.forEach(({ gender }, member) => {
      if (!gender) core.u8[core.mon(monId(side, member)) + Mon.gender] = Gender.Undrawn;
    }),
  );
}

/** The details with the genders that the module's state has. */
export function withGenders(core: Gen9Core, details: Details): Details {
  if (!hasOpenGenders(details)) return details;
  const [p1, p2] = details.teams.map((team, side) =>
    team.map((set, member): PokemonSet => {
      const isFemale = core.u8[core.mon(monId(side, member)) + Mon.gender] === Gender.Female;
      return set.gender ? set : Object.freeze({ ...set, gender: isFemale ? 'F' : 'M' });
    }),
  );
  return { ...details, teams: [p1, p2] };
}
