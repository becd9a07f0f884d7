import { Move } from '../../../assembly/gen9/data/ids.generated.ts';
import { Mon } from '../../../build/gen9.layout.ts';
import { toId } from '../../core/nearest.ts';
import type { Gen9Core } from '../../gen9/core.ts';
import { MOST_HAPPINESS } from '../../gen9/sets.ts';

const HIDDEN_POWER_POWER = 60;

/** A request adds its type to the name of Hidden Power, and their power to those of Return and Frustration. */
export function requestedName({ dex, u8, wasm }: Gen9Core, mon: number, move: Move): string {
  const name = dex.moves.names[move];
  const unhappiness = u8[mon + Mon.unhappiness];
  if (move === Move.HiddenPower) return `${name} ${dex.types.names[u8[mon + Mon.hiddenPower]]}`;
  if (move === Move.Return) return `${name} ${wasm.powerAt(MOST_HAPPINESS - unhappiness)}`;
  return move === Move.Frustration ? `${name} ${wasm.powerAt(unhappiness)}` : name;
}

/** As a party's entry lists it. */
export function requestedId(core: Gen9Core, mon: number, move: Move): string {
  const { dex } = core;
  const name = requestedName(core, mon, move);
  if (move === Move.HiddenPower) return `${toId(name)}${HIDDEN_POWER_POWER}`;
  return name === dex.moves.names[move] ? dex.id(dex.moves, move) : toId(name);
}
