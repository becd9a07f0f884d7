import { PASS } from '../../assembly/gen9/choice-codes.ts';
import { Mon, Side } from '../../build/gen9.layout.ts';
import type { Cast } from '../battle/choice-words.ts';
import { distinctNames } from '../core/format.ts';
import type { Gen9Core } from './core.ts';
import type { Details } from './details.ts';
import { widthOf } from './settings.ts';
import { movesOf, RECHARGE } from './snapshot.ts';

/** For the resident battle. */
export function castOf(core: Gen9Core, details: Details, side: number): Cast {
  const width = widthOf(details.settings.format);
  const orderOf = (index: number): number[] => {
    const address = core.side(index);
    return [...core.u8.subarray(address + Side.order, address + Side.order + core.u8[address + Side.size])];
  };
  const order = orderOf(side);
  const names = distinctNames(order.map((id) => details.names[id]));
  const movesAt = (place: number): string[] => {
    const slot = 2 * side + place;
    if (!core.options(slot) || core.options(slot) & (1 << PASS)) return [];
    const forced = core.wasm.forcedMove(slot);
    if (forced === RECHARGE) return ['Recharge'];
    return (forced ? [forced] : movesOf(core, core.mon(order[place]))).map((move) => core.moveName(move));
  };
  // A foe under Illusion goes by the name that it shows.
  const shownName = (id: number): string => details.names[core.u8[core.mon(id) + Mon.illusion] || id];
  return {
    party: order.map((id, index) => ({ name: names[index], fainted: !core.i32(core.mon(id) + Mon.hp) })),
    places: names.slice(0, width).map((name, place) => ({ name, moves: movesAt(place) })),
    foes: distinctNames(
      orderOf(1 - side)
        .slice(0, width)
        .map(shownName),
    ),
  };
}
