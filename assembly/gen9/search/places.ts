import { SIDE_PLACES } from '../../search/shape';
import { TEAM_SIZE } from '../state/layout';
import { Mon, monById } from '../state/mon';

@inline export function placeOfMon(mon: Mon): i32 {
  return <i32>mon.id - 1 + <i32>mon.sideIndex * (SIDE_PLACES - TEAM_SIZE);
}

@inline export function monInPlace(place: i32): Mon {
  return monById(1 + (place >> 3) * TEAM_SIZE + (place & (SIDE_PLACES - 1)));
}
