// A sorted list of what is due on entry or at the end of the turn: by order, then by Pokémon, then by suborder.

import { bound } from '../bounds';
import { Mon, monById } from '../state/mon';

const CAPACITY = 128;
@lazy const ITEMS = memory.data(CAPACITY * 8, 8);
@lazy export let agendaLength = 0;

/** An item is `order, place, suborder, task, Pokémon` as a byte each, and 24 bits of detail. */
export type AgendaItem = u64;

@inline export function clearAgenda(): void {
  agendaLength = 0;
}
@inline export function agendaItem(index: i32): AgendaItem {
  return load<u64>(ITEMS + (index << 3));
}
@inline export function orderOf(item: AgendaItem): i32 {
  return <u8>(item >> 56);
}
@inline export function taskOf(item: AgendaItem): i32 {
  return <u8>(item >> 32);
}
@inline export function monOf(item: AgendaItem): Mon {
  return monById(<u8>(item >> 24));
}
@inline export function detailOf(item: AgendaItem): i32 {
  return (<i32>item) & 0xffffff;
}

/** `place` is the Pokémon's place by speed. */
@hot export function schedule(order: i32, place: i32, suborder: i32, task: i32, mon: Mon, detail: i32 = 0): void {
  const rank = (order << 24) | (place << 16) | (suborder << 8) | task;
  insert(((<u64>rank) << 32) | (<u64>(<u32>(((<i32>mon.id) << 24) | detail))));
}

function insert(item: AgendaItem): void {
  bound(agendaLength < CAPACITY);
  let index = agendaLength++;
  for (; index && agendaItem(index - 1) > item; index--) store<u64>(ITEMS + (index << 3), agendaItem(index - 1));
  store<u64>(ITEMS + (index << 3), item);
}
