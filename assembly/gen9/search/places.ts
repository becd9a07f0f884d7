import { SIDE_PLACES } from '../../search/shape';
import { ID_LIMIT, TEAM_SIZE } from '../state/layout';
import { Mon, monById } from '../state/mon';

const PLACE_BY_ID = memory.data(ID_LIMIT);
const ID_BY_PLACE = memory.data(2 * SIDE_PLACES);

function note(id: i32, place: i32): void {
  store<u8>(PLACE_BY_ID + id, place);
  store<u8>(ID_BY_PLACE + place, id);
}

/** Gives a Pokémon one of its side's places on the board. */
export function seat(mon: Mon, index: i32): void {
  note(mon.id, <i32>mon.sideIndex * SIDE_PLACES + index);
}

export function seatAsRegistered(): void {
  for (let index = 0; index < 2 * TEAM_SIZE; index++)
    note(index + 1, (index / TEAM_SIZE) * SIDE_PLACES + (index % TEAM_SIZE));
}

@inline export function placeOfMon(mon: Mon): i32 {
  return load<u8>(PLACE_BY_ID + mon.id);
}

@inline export function monInPlace(place: i32): Mon {
  return monById(load<u8>(ID_BY_PLACE + place));
}
