import { PASS } from '../../assembly/gen9/choice-codes.ts';
import { Mon } from '../../build/gen9.layout.ts';
import type { Cast } from '../battle/choice-words.ts';
import { distinctNames } from '../core/format.ts';
import type { Gen9Core } from './core.ts';
import type { Details } from './details.ts';
import { widthOf } from './settings.ts';
import { movesOf, RECHARGE } from './snapshot.ts';
import { partyAt } from './story/choices.ts';

/** For the resident battle. */
export function castOf(core: Gen9Core, details: Details, side: number): Cast {
  const width = widthOf(details.settings.format);
  const order = core.order(side);
  const occupantsOf = (index: number): number[] =>
    [0, 1].slice(0, width).map((place) => core.occupant(2 * index + place));
  const names = distinctNames(order.map((id) => details.names[id]));
  const movesAt = (place: number): string[] => {
    const slot = 2 * side + place;
    if (!core.options(slot) || core.options(slot) & (1 << PASS)) return [];
    const forced = core.wasm.forcedMove(slot);
    if (forced === RECHARGE) return ['Recharge'];
    return (forced ? [forced] : movesOf(core, core.mon(core.occupant(slot)))).map((move) => core.moveName(move));
  };
  // A foe under Illusion goes by the name that it shows.
  const shownName = (id: number): string => details.names[core.u8[core.mon(id) + Mon.illusion] || id];
  const nameOf = (id: number): string => names[order.indexOf(id)] ?? '';
  const partyOf = (ids: number[]): Cast['party'] =>
    ids.map((id) => ({ name: nameOf(id), fainted: !core.i32(core.mon(id) + Mon.hp) }));
  return {
    party: partyOf(order),
    places: occupantsOf(side).map((id, place) => ({
      name: nameOf(id),
      moves: movesAt(place),
      party: partyOf(partyAt(core, 2 * side + place)),
    })),
    foes: distinctNames(occupantsOf(1 - side).map(shownName)),
  };
}
