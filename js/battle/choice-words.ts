// A choice for people: names in place of the numbers of moves, targets and party slots.

/** The names that a side's choice can refer to. */
export interface Cast {
  /** As `switch` and `team` count them. */
  party: readonly { name: string; fainted: boolean }[];
  /** One for each of its places. A Pokémon with no free choice has the one move that it must make. Its trainer may have a party of their own. */
  places: readonly { name: string; moves: readonly string[]; party?: Cast['party'] }[];
  foes: readonly string[];
}

/** What one Pokémon is told to do. At team preview it is the whole side's, and has no `pokemon`. */
export interface ChoicePart {
  pokemon?: string;
  action: string;
}

const GIMMICKS: Record<string, string> = { terastallize: 'Tera', mega: 'Mega', ultra: 'Ultra Burst', zmove: 'Z-move' };
const STORY_WORDS = ['run', 'skip', 'caught', 'broke free'];
const NOTHING = 'wait';

/** `choice` is legal, and in its listed form. */
export function choiceParts(choice: string, cast: Cast): ChoicePart[] {
  if (choice.startsWith('team')) return [{ action: lineUp(choice, cast) }];
  return choice
    .split(', ')
    .map((part, place) => ({ pokemon: cast.places[place].name, action: action(part, place, cast) }));
}

/** Only doubles say who does what, and leave out a Pokémon that has nothing to do. */
export function joinParts(parts: readonly ChoicePart[]): string {
  if (parts.length === 1) return parts[0].action;
  const acting = parts.filter(({ action }) => action !== NOTHING);
  return acting.map(({ pokemon, action }) => `${pokemon}: ${action}`).join('; ') || NOTHING;
}

function action(part: string, place: number, { party: team, places, foes }: Cast): string {
  const [verb, number, ...rest] = part.split(' ');
  const { moves, party = team } = places[place];
  if (verb === 'item') return itemUse(part, party);
  if (STORY_WORDS.includes(part)) return part;
  if (verb === 'switch') {
    const { name, fainted } = party[Number(number) - 1];
    return `${fainted ? 'revive' : 'switch to'} ${name}`;
  }
  // Gen 1 says `fight` or `pass` for a move that it cannot choose.
  if (verb !== 'move') return (verb && moves.length === 1 && moves[0]) || NOTHING;
  const aim = Number(rest[0]);
  const ally = -aim - 1 === place ? 'itself' : `ally ${places[-aim - 1]?.name}`;
  const target = aim ? ` at ${aim > 0 ? foes[aim - 1] : ally}` : '';
  const gimmick = GIMMICKS[rest.at(-1)!];
  return `${moves[Number(number) - 1]}${target}${gimmick ? ` (${gimmick})` : ''}`;
}

function itemUse(part: string, party: Cast['party']): string {
  const [, item, member, move] = /^item (.+?)(?: ([1-6]))?(?: ([1-4]))?$/.exec(part)!;
  return `use ${item}${member ? ` on ${party[Number(member) - 1].name}` : ''}${move ? `'s move ${move}` : ''}`;
}

function lineUp(choice: string, { party, places }: Cast): string {
  const names = choice.match(/\d/g)!.map((digit) => party[Number(digit) - 1].name);
  const [leads, back] = [names.slice(0, places.length), names.slice(places.length)];
  const isEveryone = names.length === party.length;
  return `lead ${listed(leads)}${back.length && !isEveryone ? `, with ${listed(back)}` : ''}`;
}

function listed(names: readonly string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names[0];
}
