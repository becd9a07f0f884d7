// Changes of forme, and the end of an Illusion.

import { Cause, byAbility, bySpecies } from '../causes';
import { Ability, Species } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit, emitAside } from '../events';
import { Mon, monById } from '../state/mon';
import { Status } from '../terms';
import { exchangeAbility, putAbility, startAbility } from './abilities';
import { setSpecies, updateMaxHp } from './species';

/** Shows a Pokémon that wears another's looks for what it is. */
export function dropIllusion(mon: Mon): void {
  if (!mon.illusion || mon.leaving) return;
  mon.illusion = 0;
  emit(EventKind.Replace, mon, bySpecies(mon.baseSpecies), mon.tera);
  emit(EventKind.End, mon, byAbility(Ability.Illusion));
}

/** Takes on a forme that outlasts leaving the field, keeping the ability. */
export function settleForme(mon: Mon, species: Species): void {
  setSpecies(mon, species);
  mon.baseSpecies = <u16>species;
  emit(EventKind.DetailsChange, mon, bySpecies(mon.illusion ? monById(mon.illusion).baseSpecies : species), mon.tera);
  updateMaxHp(mon);
}

/** A lasting forme's ability replaces even one that nothing else can, and an Illusion stays up through that. */
export function takeFormesAbility(mon: Mon): void {
  mon.baseAbility = mon.data.ability;
  if (mon.illusion) putAbility(mon, Ability.None);
  if (!mon.hp) return;
  exchangeAbility(mon, mon.baseAbility);
  startAbility(mon);
}

/** A forme that lasts until the Pokémon leaves the field, unless it is `forGood`. */
export function changeForme(mon: Mon, species: Species, cause: Cause, forGood: bool = false): void {
  if (forGood) return changeFormeForGood(mon, species);
  setSpecies(mon, species);
  emit(EventKind.FormeChange, mon, bySpecies(species), 0, cause);
}

/** A forme that outlasts leaving the field, and brings its own ability. */
export function changeFormeForGood(mon: Mon, species: Species): void {
  settleForme(mon, species);
  takeFormesAbility(mon);
}

/** Shaymin loses its Sky Forme for good when it is frozen. */
export function wiltIfFrozen(mon: Mon): void {
  if (mon.status != Status.Frz || mon.species != Species.ShayminSky || mon.baseData.family != Species.Shaymin) return;
  settleForme(mon, Species.Shaymin);
  emitAside(EventKind.FormeChange, mon, bySpecies(Species.Shaymin));
  takeFormesAbility(mon);
}
