// What the wrapper needs for a story battle.

import { maxHpFor } from '../mechanics/species';
import { battle, monAt, place } from '../state/battle';
import { monById } from '../state/mon';
import { Status } from '../terms';

export { bagItemAsks } from './bag';
export { isFreeToChoose, isStoryOption, sideChoice, slotChoice } from './options';

/** The id of a member of the party of a slot's trainer, counted as by a switch; 0 past the last. */
export function partyMemberAt(slot: i32, index: i32): i32 {
  return monAt(slot).hasPartyMember(index) ? monAt(slot).partyMember(index).id : 0;
}

/** For a Pokémon that has been prepared. A sleep of 0 turns is drawn as the battle begins. */
export function bringHurt(id: i32, hp: i32, status: Status, statusTurns: i32): void {
  const mon = monById(id);
  battle.comesHurt = true;
  mon.hp = hp;
  mon.fainted = mon.faintQueued = hp == 0;
  mon.status = hp ? <u8>status : 0;
  mon.statusTurns = <u8>statusTurns;
  place(mon, mon.position);
}

/** Its maximum HP in the forme in which it came. */
export function maxHpOfSet(id: i32): i32 {
  const mon = monById(id),
    species = mon.species;
  mon.species = mon.setSpecies;
  const maxHp = maxHpFor(mon);
  mon.species = species;
  return maxHp;
}
