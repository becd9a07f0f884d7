// @pkmn/client keeps the public state. It asks its dex for little but names, so it gets a small one and not Showdown's.
import { Battle, type Pokemon } from '@pkmn/client';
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

/** Morpeko keeps its forme from now on. The client files it under its place, and would take it for a stranger when it came back. */
export function correctTera(mon: Pokemon): void {
  if (!mon.speciesForme.startsWith('Morpeko')) return;
  if (!mon.volatiles.transform) mon.baseSpeciesForme = mon.speciesForme;
  mon.details = mon.details.replace(/^[^,]*/, mon.baseSpeciesForme) as Pokemon['details'];
  mon.searchid = `${mon.originalIdent}|${mon.details}` as Pokemon['searchid'];
}

/** A copy takes the types that its model has been given, where the client gives it those of the species. */
export function correctTransform(mon: Pokemon, model: Pokemon): void {
  mon.addVolatile('typechange' as never, {
    apparentType: model.volatiles.typechange?.apparentType ?? model.species.types.join('/'),
  });
}
