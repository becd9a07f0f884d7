// How Pokémon Champions changes the table of moves.
import { Dex, type ID, type ModData } from '@pkmn/dex';
import * as champions from '@pkmn/mods/champions';
import { moves } from './dex.ts';
import { moveTable } from './moves.ts';
import { rowBits, sizeOf } from './table.ts';

/** The engine caps PP by itself. */
const MOST_PP = 20;

export function championsPatches(): string {
  const game = Dex.mod('champions' as ID, champions as ModData);
  const size = sizeOf(moveTable);
  const lines = moves.flatMap((move, index) => {
    const { isNonstandard, zMove } = move;
    const changed = game.moves.get(move.name);
    const pp = Math.min(move.pp, MOST_PP) === Math.min(changed.pp, MOST_PP) ? move.pp : changed.pp;
    const [before, after] = [move, { ...changed, pp, isNonstandard, zMove }].map((one) =>
      rowBits(moveTable, one as never),
    );
    const patches = Array.from({ length: size }, (_, offset) => {
      const [old, byte] = [before, after].map((bits) => Number((bits >> BigInt(8 * offset)) & 255n));
      return old === byte ? '' : `0x${((((index + 1) * size + offset) << 8) | byte).toString(16)}, `;
    }).join('');
    return patches ? `  ${patches}// ${move.name}\n` : [];
  });
  const about = "/** Each is `offset << 8 | byte`, for a copy of the moves' table. 0 ends them. */";
  return `${about}\nexport const CHAMPIONS_PATCHES = memory.data<u32>([\n${lines.join('')}  0,\n]);\n`;
}
