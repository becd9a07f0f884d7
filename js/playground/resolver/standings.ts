// Follows the HP of the Pokémon on the field through the events.
import type { Gen9Event, Player, PokemonRef } from '../../gen9/index.ts';
import type { Health } from '../charts/health.ts';
import { idOf, type Span } from './acts.ts';

export interface Standing {
  player: Player;
  name: string;
  /** Before the act, and after each event of it that changed the field. */
  history: Health[];
  movement?: 'comes in' | 'leaves';
}

/** Those on the field, by their ids. */
export type Field = Map<string, { pokemon: PokemonRef } & Health>;

const placeOf = ({ player, position }: PokemonRef): string => `${player}:${position}`;

/** The field after each event. An event that changes nothing keeps the same object. */
export function fieldsAfter(events: readonly Gen9Event[]): Field[] {
  let field: Field = new Map();
  const update = (pokemon: PokemonRef, { hp, maxHp }: Health): void => {
    const known = field.get(idOf(pokemon));
    if (known) field = new Map(field).set(idOf(pokemon), { ...known, hp, maxHp });
  };
  return events.map((event) => {
    if (event.type === 'switch' || event.type === 'drag') {
      const { pokemon, hp, maxHp } = event;
      const others = [...field].filter(([, other]) => placeOf(other.pokemon) !== placeOf(pokemon));
      field = new Map(others).set(idOf(pokemon), { pokemon, hp, maxHp });
    } else if (event.type === 'impact') for (const blow of event.blows) update(blow.target, blow);
    else if ('hp' in event) update(event.pokemon, event);
    else if (event.type === 'swap') field = swapped(field, event.pokemon.player);
    else if (event.type === 'faint') {
      const known = field.get(idOf(event.pokemon));
      if (known?.hp) update(event.pokemon, { ...known, hp: 0 });
    }
    return field;
  });
}

function swapped(field: Field, player: Player): Field {
  return new Map(
    [...field].map(([id, { pokemon, ...health }]) => {
      const position = pokemon.player === player ? 1 - pokemon.position! : pokemon.position;
      return [id, { pokemon: { ...pokemon, position }, ...health }];
    }),
  );
}

/** Everyone who was on the field at some time in the span. */
export function standingsIn(fields: readonly Field[], [first, last]: Span): Standing[] {
  const beats = [...new Set(fields.slice(Math.max(first - 1, 0), last + 1))];
  const ids = new Set(beats.flatMap((beat) => [...beat.keys()]));
  const firstSeen = [...ids].map((id) => [id, beats.find((beat) => beat.has(id))!.get(id)!] as const);
  return firstSeen
    .sort(([, a], [, b]) => placeOf(a.pokemon).localeCompare(placeOf(b.pokemon)))
    .map(([id, seen]) => {
      let latest = seen;
      const history = beats.map((beat) => (latest = beat.get(id) ?? latest)).map(({ hp, maxHp }) => ({ hp, maxHp }));
      const movement = !beats.at(-1)!.has(id) ? 'leaves' : beats[0].has(id) ? undefined : 'comes in';
      return { player: seen.pokemon.player, name: seen.pokemon.name, history, movement };
    });
}
