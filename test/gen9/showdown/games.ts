// Pokémon Showdown's data for each game.
import { createRequire } from 'node:module';
import { Dex } from '@pkmn/sim';
import type { Setup } from './record.ts';

export const dex = Dex.forGen(9);
let champions: typeof dex | undefined;

/** The Champions mod is 10 MB of code, so it loads only for a battle that needs it. */
export function dexOf(game: Setup['game']): typeof dex {
  if (!game) return dex;
  return (champions ??= Dex.mod('champions' as never, createRequire(import.meta.url)('@pkmn/mods/champions')));
}
