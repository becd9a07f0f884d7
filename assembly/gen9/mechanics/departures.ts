// Marks the Pokémon that are to leave the field when the action ends.

import { scratch } from '../scratch';
import { first, occupants } from '../state/lineup';
import { Mon } from '../state/mon';
import { Exit } from '../terms';

/** Its player will be asked for a replacement. */
@inline export function markExit(mon: Mon, exit: Exit): void {
  mon.exit = <u8>exit;
  scratch.departing = true;
}

/** Its replacement will be drawn. */
@inline export function markDragged(mon: Mon): void {
  mon.dragged = scratch.departing = true;
}

@hot export function anyoneMarked(): bool {
  let marks = 0;
  for (let rest = occupants(); rest; rest >>= 8) marks |= first(rest).exit | (<i32>first(rest).dragged);
  return marks != 0;
}

/** Reads the marks afresh: they may be gone, or have come with a state that was copied in. */
@hot export function reviewDepartures(): void {
  scratch.departing = anyoneMarked();
}
