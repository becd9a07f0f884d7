// A sorted list of what is due on entry or at the end of the turn: by order, then by Pokémon, then by suborder.

import { Mon, monById } from '../state/mon';

const CAPACITY = 128;
@lazy const ITEMS = memory.data(CAPACITY * 8, 8);
@lazy export let agendaLength = 0;

/** An item is `order, place, suborder, task, Pokémon` as a byte each, and 16 bits of detail. */
export type AgendaItem = u64;

@inline export function clearAgenda(): void {
  agendaLength = 0;
}
@inline export function agendaItem(index: i32): AgendaItem {
  return load<u64>(ITEMS + (index << 3));
}
@inline export function taskOf(item: AgendaItem): i32 {
  return <u8>(item >> 24);
}
@inline export function monOf(item: AgendaItem): Mon {
  return monById(<u8>(item >> 16));
}
@inline export function detailOf(item: AgendaItem): i32 {
  return <u16>item;
}

/** `place` is the Pokémon's place by speed. */
export function schedule(order: i32, place: i32, suborder: i32, task: i32, mon: Mon, detail: i32 = 0): void {
  assert(agendaLength < CAPACITY);
  const item =
    ((<u64>((order << 16) | (place << 8) | suborder)) << 32) | (<u64>((task << 24) | ((<i32>mon.id) << 16) | detail));
  let index = agendaLength++;
  for (; index && agendaItem(index - 1) > item; index--) store<u64>(ITEMS + (index << 3), agendaItem(index - 1));
  store<u64>(ITEMS + (index << 3), item);
}
