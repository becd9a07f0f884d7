// Team preview as two menus: who leads, and who waits behind. An option's code is a mask of positions.

import { OptionFeature } from '../../search/features';
import { addRow } from '../../search/options';
import { battle, sideAt } from '../state/battle';
import { pickCount } from '../turn/options';
import { placeOfMon } from './places';

export function listGroups(menu: i32, codes: usize): i32 {
  const side = sideAt(menu >> 1),
    leads = min(battle.width, pickCount(side)),
    size = menu & 1 ? pickCount(side) - leads : leads;
  let count = 0;
  for (let group = 0; group < 1 << (<i32>side.registered); group++) {
    if (popcnt(group) == size) store<u16>(codes + 2 * count++, group);
  }
  return count;
}

/** A row for each Pokémon. */
export function describeGroups(menu: i32): void {
  const side = sideAt(menu >> 1);
  for (let position = 0; position < <i32>side.registered; position++)
    addRow(menu, menu & 1 ? OptionFeature.IsBack : OptionFeature.IsLead, placeOfMon(side.member(position)));
}

export function teamOf(leads: i32, back: i32): i32 {
  let choice = 0;
  for (let rest = leads | (back << 8), shift = 0; rest; rest &= rest - 1, shift += 4)
    choice |= ((ctz(rest) & 7) + 1) << shift;
  return choice;
}
