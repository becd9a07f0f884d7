import { breakTie } from '../draw';
import { battle, monAt } from './battle';
import { Mon, monById } from './mon';

/** Up to four Pokémon as a byte each: `for (let rest = actives(); rest; rest >>= 8) visit(first(rest))`. */
export type Lineup = u32;

@inline export function first(lineup: Lineup): Mon {
  return monById(lineup & 255);
}
@inline export function sizeOf(lineup: Lineup): i32 {
  return (<i32>(39 - clz(lineup))) >> 3;
}
@inline export function nth(lineup: Lineup, index: i32): Mon {
  return first(lineup >> (index << 3));
}
@inline export function prepend(mon: Mon, lineup: Lineup): Lineup {
  return (lineup << 8) | mon.id;
}
@inline export function append(lineup: Lineup, mon: Mon): Lineup {
  return lineup | ((<u32>mon.id) << (sizeOf(lineup) << 3));
}

/** The Pokémon in every slot that is in use, fainted or not. */
@inline export function occupants(): Lineup {
  const slots = battle.occupants;
  return battle.doubles ? slots : (slots & 255) | (slots >> 8);
}

/** Everyone on the field whose faint has not been announced, by slot. */
export function actives(): Lineup {
  let lineup: Lineup = 0;
  for (let slot = 3; slot >= 0; slot--) {
    const mon = monAt(slot);
    if (mon.active) lineup = prepend(mon, lineup);
  }
  return lineup;
}

/** Those of a side's slots that have HP left. */
export function standingOn(sideIndex: i32): Lineup {
  const left = monAt(sideIndex * 2),
    right = monAt(sideIndex * 2 + 1);
  const rest: Lineup = right.hp ? right.id : 0;
  return left.hp ? prepend(left, rest) : rest;
}

@inline export function foesOf(mon: Mon): Lineup {
  return standingOn(mon.sideIndex ^ 1);
}
/** Includes the Pokémon itself. */
@inline export function alliesOf(mon: Mon): Lineup {
  return standingOn(mon.sideIndex);
}

/** Fastest first, by the speeds last ranked. Ties are drawn. */
@inline export function bySpeed(lineup: Lineup): Lineup {
  return lineup > 255 ? sortBySpeed(lineup) : lineup;
}

function sortBySpeed(lineup: Lineup): Lineup {
  const one = first(lineup),
    two = first(lineup >> 8);
  if (lineup >> 16 || one.speed == two.speed) return sortWithTies(lineup);
  return select(lineup, prepend(two, one.id), one.speed > two.speed);
}

function sortWithTies(lineup: Lineup): Lineup {
  let best = -1,
    fastest: Lineup = 0;
  for (let rest = lineup; rest; rest >>= 8) {
    const speed = <i32>first(rest).speed;
    if (speed >= best) fastest = append(speed > best ? 0 : fastest, first(rest));
    best = max(best, speed);
  }
  const winner = nth(fastest, breakTie(sizeOf(fastest)));
  let others: Lineup = 0;
  for (let rest = lineup; rest; rest >>= 8) if (first(rest) != winner) others = append(others, first(rest));
  return prepend(winner, others > 255 ? sortBySpeed(others) : others);
}
