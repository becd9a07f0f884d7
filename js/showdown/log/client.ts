// @pkmn/client keeps the public state. It asks its dex for little but names, so it gets a small one and not Showdown's.
import { Battle } from '@pkmn/client';
import { toId } from '../../core/nearest.ts';

export type { Battle as Client, Pokemon as ClientPokemon } from '@pkmn/client';

const KINDS: Partial<Record<string, string>> = { ability: 'Ability', item: 'Item', move: 'Move' };

function table(usualKind: string, typesOf?: (name: string) => string[]): object {
  const get = (text: string): object => {
    const [, prefix = '', name] = /^(?:(ability|item|move): ?)?(.*)$/s.exec(text)!;
    return { name, id: toId(name), kind: KINDS[prefix] ?? usualKind, flags: {}, abilities: {}, types: typesOf?.(name) };
  };
  return { get, *[Symbol.iterator]() {} };
}

export function createClient(num: number, typesOf: (species: string) => string[]): Battle {
  const gen = {
    num,
    abilities: table('Ability'),
    conditions: table('Condition'),
    items: table('Item'),
    moves: table('Move'),
    species: table('Species', typesOf),
  };
  return new Battle({ get: () => gen } as never);
}
