// A Pokémon's choices as its player sees them. The last to choose on a side could look at its menu and go back, so it
// is not told of a foe's Imprison or trapping ability until it tries.

import { Ability, Move, Species } from '../data/ids.generated';
import { speciesData } from '../data/tables.generated';
import { GameRule } from '../game-rules';
import { ability } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { LOCKS, facesImprison, isHeldOpenly, isTrapped, slotsOpenlyUsable, usableSlots } from '../mechanics/limits';
import { slotsWithFlag } from '../mechanics/move-slots';
import { statOfSpecies } from '../mechanics/species';
import { zMoveOf } from '../mechanics/unlocks';
import { battle, monAt } from '../state/battle';
import { Mon, monById } from '../state/mon';
import { Flag, Reach, Request, Stat, Volatile } from '../terms';
import { chosenReach, freeOptions, gimmickFor } from './options';

@inline function choosesLast(mon: Mon): bool {
  return mon.active && (mon.position != 0 || !mon.ally.active);
}

function firstTurnSlots(mon: Mon): i32 {
  return battle.plays(GameRule.FakeOutRulesItselfOut) ? slotsWithFlag(mon, Flag.FirstTurnOnly) : 0;
}

/** A bit for each move slot that the Pokémon in a slot seems able to choose. One that has fainted has forgotten `hadActed`. */
export function slotsSeemingUsable(slot: i32, hadActed: bool): i32 {
  const mon = monAt(slot);
  if (!mon.active) return slotsOpenlyUsable(mon) & ~(hadActed ? firstTurnSlots(mon) : 0);
  return choosesLast(mon) ? slotsOpenlyUsable(mon) : usableSlots(mon);
}

export function seemsTrapped(slot: i32): bool {
  const mon = monAt(slot);
  if (mon.isAny(LOCKS) || mon.is(Volatile.Commanding)) return true;
  return mon.active && isTrapped(mon) && (!choosesLast(mon) || isHeldOpenly(mon));
}

/** The true options of the side that wears its appearances. */
@lazy const TRUE_OPTIONS = memory.data(8, 4);

/** Puts what a side seems able to choose in place of what it can. Returns whether they differ. Undo it with the next. */
export function wearAppearances(side: i32): bool {
  let differ = false;
  for (let slot = 2 * side; slot < 2 * side + 2; slot++) {
    const mon = monAt(slot),
      options = battle.options(slot);
    store<i32>(TRUE_OPTIONS + 4 * (slot & 1), options);
    if (battle.request != Request.Move || !mon.active || mon.isAny(LOCKS) || mon.is(Volatile.Commanding)) continue;
    battle.setOptions(slot, freeOptions(mon, slotsSeemingUsable(slot, false), seemsTrapped(slot)));
    differ = differ || battle.options(slot) != options;
  }
  return differ;
}

export function dropAppearances(side: i32): void {
  battle.setOptions(2 * side, load<i32>(TRUE_OPTIONS));
  battle.setOptions(2 * side + 1, load<i32>(TRUE_OPTIONS, 4));
}

/** The gimmick that the Pokémon in a slot could use, if it had a move to use it with. */
export function gimmickAt(slot: i32): i32 {
  return gimmickFor(monAt(slot));
}

export function zMoveAt(slot: i32, moveSlot: i32): Move {
  return monAt(slot).pp(moveSlot) ? zMoveOf(monAt(slot), monAt(slot).move(moveSlot)) : Move.None;
}

export function mayBeImprisoned(slot: i32): bool {
  return facesImprison(monAt(slot)) && choosesLast(monAt(slot));
}

/** Whether its player would have to try a switch to learn that a foe had this ability. One whose own is suppressed is not warned. */
export function mayBeTrappedBy(slot: i32, foeSlot: i32, id: Ability): bool {
  const mon = monAt(slot),
    handler = ability(id).handler(Hook.Traps);
  if (!choosesLast(mon) || !mon.liveAbility) return false;
  return handler != 0 && call_indirect<bool>(handler, monAt(foeSlot), mon);
}

export function reachAt(slot: i32, moveSlot: i32): Reach {
  return chosenReach(monAt(slot), monAt(slot).move(moveSlot));
}

/** As a summary shows it, whatever Transform, Power Trick and the like have done. */
export function statAs(id: i32, species: Species, stat: Stat): i32 {
  return statOfSpecies(monById(id), speciesData(species), stat);
}
