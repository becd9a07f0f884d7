// The lines of Pokémon Showdown's protocol that come before a battle's events.
import { PLAYERS } from '../../battle/types.ts';
import type { Details } from '../details.ts';
import type { PokemonSet } from '../sets.ts';
import type { Settings } from '../settings.ts';
import { describeSet } from './protocol-parts.ts';

/** Team preview does not show which forme these are of. */
const HIDDEN_FORMES = /^(Zacian|Zamazenta)$|^(Greninja|Gourgeist|Pumpkaboo|Xerneas|Silvally|Urshifu|Dudunsparce)\b.*/;

/** The species as team preview shows it, with `-*` for a forme that it hides. Champions hides none. */
export function listedAs(species: string, { game }: Settings): string {
  return game === 'champions' ? species : species.replace(HIDDEN_FORMES, '$1$2-*');
}

export function previewLines({ teams, settings }: Details, bring: number | undefined): string[] {
  const showsShiny = settings.game === 'champions';
  const looks = (set: PokemonSet): string =>
    describeSet(listedAs(set.species, settings), { ...set, shiny: showsShiny && set.shiny });
  return [
    '|clearpoke',
    ...teams.flatMap((team, side) => team.map((set) => `|poke|${PLAYERS[side]}|${looks(set)}|`)),
    bring ? `|teampreview|${bring}` : '|teampreview',
  ];
}

export function headerLines(details: Details): string[] {
  const { format, teamPreview, bring, sleepClause } = details.settings;
  const leavesSome = details.teams.some((team) => team.length > bring);
  return [
    `|gametype|${format}`,
    ...PLAYERS.map((player) => `|player|${player}|${player}||`),
    '|gen|9',
    `|tier|[Gen 9] ${format === 'doubles' ? 'Doubles ' : ''}Custom Game`,
    ...(sleepClause ? ['|rule|Sleep Clause Mod: Limit one foe put to sleep'] : []),
    ...(teamPreview ? previewLines(details, leavesSome ? bring : undefined) : []),
  ];
}
