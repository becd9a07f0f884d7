// Essentials numbers a species' forms, and Cartwright names them.
import { SPECIES_NAMES } from '../../gen9/data/names.generated.ts';
import { foldName } from '../../teams/names.ts';
import { FORME_ORDERS } from '../data.generated.ts';

const FORMES = SPECIES_NAMES.filter((name) => name.includes('-'));
const WORDS: Record<string, string> = { f: 'female', m: 'male', exclamation: '!', question: '?' };
/** Where Essentials numbers forms otherwise than the games do. */
const STOCK_ORDERS: Record<string, string> = {
  Slowbro: ',-Galar,-Mega',
  Darumaka: ',,-Galar',
  Genesect: ',-Shock,-Burn,-Chill,-Douse',
  Pumpkaboo: '-Small,,-Large,-Super',
  Gourgeist: '-Small,,-Large,-Super',
  Zygarde: ',-10%,-Complete',
};
/** These have a form for each type, and Essentials counts ??? among the types. */
const BY_TYPE = { species: ['Arceus', 'Silvally'], typeless: 9 };

/** The built-in forme whose every word is in `formName`, as Alola is in "Alolan"; the one with most, if there are several. */
export function formeNamed(species: string, formName: string): string | undefined {
  if (!formName) return undefined;
  const words = formName.toLowerCase().split(/[\s:-]+/);
  const isNamed = (part: string): boolean =>
    words.includes(WORDS[part]) ||
    (part.length > 2 ? foldName(formName).includes(foldName(part)) : words.includes(part));
  const formes = FORMES.filter((name) => name.startsWith(species) && name[species.length] === '-');
  const named = formes.filter((name) =>
    name
      .slice(species.length + 1)
      .toLowerCase()
      .split('-')
      .every(isNamed),
  );
  return named.toSorted((a, b) => b.length - a.length)[0];
}

/** What a form's number means in the files that Essentials comes with. */
export function stockForme(species: string, form: number): string | undefined {
  const start = FORME_ORDERS.indexOf(`|${species}=`) + 1;
  const listed = start && FORME_ORDERS.slice(start + species.length + 1, FORME_ORDERS.indexOf('|', start));
  const endings = (STOCK_ORDERS[species] ?? (listed || '')).split(',');
  if (BY_TYPE.species.includes(species)) endings.splice(BY_TYPE.typeless, 0, '');
  const ending = endings[form];
  return ending === undefined ? undefined : species + ending;
}
