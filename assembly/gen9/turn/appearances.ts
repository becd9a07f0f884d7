// A Pokémon's choices as its player sees them. The last to choose on a side could look at its menu and go back, so it
// is not told of a foe's Imprison or trapping ability until it tries.

import { Ability, Species } from '../data/ids.generated';
import { speciesData } from '../data/tables.generated';
import { ability } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { LOCKS, facesImprison, isHeldOpenly, isTrapped, slotsOpenlyUsable, usableSlots } from '../mechanics/limits';
import { statOfSpecies } from '../mechanics/species';
import { monAt } from '../state/battle';
import { Mon, monById } from '../state/mon';
import { Reach, Stat, Volatile } from '../terms';
import { chosenReach } from './options';

@inline function choosesLast(mon: Mon): bool {
  return mon.active && (mon.position != 0 || !mon.ally.active);
}

/** A bit for each move slot that the Pokémon in a slot seems able to choose. */
export function slotsSeemingUsable(slot: i32): i32 {
  const mon = monAt(slot);
  return choosesLast(mon) || !mon.active ? slotsOpenlyUsable(mon) : usableSlots(mon);
}

export function seemsTrapped(slot: i32): bool {
  const mon = monAt(slot);
  if (mon.isAny(LOCKS) || mon.is(Volatile.Commanding)) return true;
  return mon.active && isTrapped(mon) && (!choosesLast(mon) || isHeldOpenly(mon));
}

export function mayBeImprisoned(slot: i32): bool {
  return facesImprison(monAt(slot)) && choosesLast(monAt(slot));
}

/** Whether its player would have to try a switch to learn that a foe had this ability. */
export function mayBeTrappedBy(slot: i32, foeSlot: i32, id: Ability): bool {
  const mon = monAt(slot),
    handler = ability(id).handler(Hook.Traps);
  return choosesLast(mon) && handler != 0 && call_indirect<bool>(handler, monAt(foeSlot), mon);
}

export function reachAt(slot: i32, moveSlot: i32): Reach {
  return chosenReach(monAt(slot), monAt(slot).move(moveSlot));
}

/** As a summary shows it, whatever Transform, Power Trick and the like have done. */
export function statAs(id: i32, species: Species, stat: Stat): i32 {
  return statOfSpecies(monById(id), speciesData(species), stat);
}
