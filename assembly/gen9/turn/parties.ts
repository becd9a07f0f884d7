// Lines a side's Pokémon up. With two trainers the order is the first's lead, the second's lead, the first's bench, and
// then the second's. A side that fights alone in doubles has a second trainer with nobody but a fainted stand-in.

import { Side, battle, place } from '../state/battle';
import { Mon } from '../state/mon';

function swap(one: Mon, other: Mon): void {
  const position = one.position;
  place(one, other.position);
  place(other, position);
}

/** From any order, keeping that within each party. */
export function separateParties(side: Side): void {
  const size = <i32>side.size;
  let firsts = 0;
  for (let position = 0; position < size; position++) {
    const mon = side.member(position);
    if (mon.trainer) continue;
    while (<i32>mon.position > firsts) swap(mon, side.member(<i32>mon.position - 1));
    firsts++;
  }
  if (firsts == size) return;
  for (let position = firsts; position > 1; position--) swap(side.member(position), side.member(position - 1));
  const own = ((2 << firsts) - 1) & ~2,
    partner = side.member(1);
  side.others = <u16>~own;
  side.benchShift = 1;
  partner.party.others = <u16>(partner.setSpecies ? own : -1);
  partner.party.benchShift = <u8>firsts;
}

/** A Pokémon that came to the battle fainted gives its place to the next that can fight. */
export function leadWithAble(side: Side): void {
  for (let position = 0; position < battle.width; position++) {
    const lead = side.member(position);
    if (lead.fainted && lead.bench) swap(lead, side.member(ctz(lead.bench)));
  }
}
