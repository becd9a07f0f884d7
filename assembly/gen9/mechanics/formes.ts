// Changes of forme, and the end of an Illusion.

import { Cause, byAbility, bySpecies, byStatus } from '../causes';
import { Ability, Species } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { Mon, monById } from '../state/mon';
import { AbilityFlag, Status } from '../terms';
import { exchangeAbility, hasAbilityFlag, putAbility, startAbility } from './abilities';
import { setSpecies, updateMaxHp } from './species';

/** Shows a Pokémon that wears another's looks for what it is. */
export function dropIllusion(mon: Mon): void {
  if (!mon.illusion || mon.leaving) return;
  mon.illusion = 0;
  emit(EventKind.Replace, mon, bySpecies(mon.baseSpecies), mon.tera);
  emit(EventKind.End, mon, byAbility(Ability.Illusion));
}

export function gainAbility(mon: Mon, id: Ability): void {
  exchangeAbility(mon, id);
  startAbility(mon);
}

/** Takes on a forme that outlasts leaving the field, keeping the ability. */
export function settleForme(mon: Mon, species: Species): void {
  setSpecies(mon, species);
  mon.baseSpecies = <u16>species;
  emit(EventKind.DetailsChange, mon, bySpecies(mon.illusion ? monById(mon.illusion).baseSpecies : species), mon.tera);
  updateMaxHp(mon);
}

/** A permanent forme brings its own ability. With no cause it comes from Terastallization, and fainting undoes it. */
export function changeForme(mon: Mon, species: Species, cause: Cause, permanent: bool = false): void {
  if (!permanent) {
    setSpecies(mon, species);
    emit(EventKind.FormeChange, mon, bySpecies(species), 0, cause);
    return;
  }
  settleForme(mon, species);
  mon.baseAbility = mon.data.ability;
  if (!cause) mon.regresses = true;
  else if (mon.illusion) putAbility(mon, Ability.None);
  if (mon.hp && (cause || !hasAbilityFlag(mon, AbilityFlag.CantSuppress))) gainAbility(mon, mon.baseAbility);
}

/** Shaymin loses its Sky Forme for good when it is frozen. */
export function wiltIfFrozen(mon: Mon): void {
  if (mon.status == Status.Frz && mon.species == Species.ShayminSky && mon.baseData.family == Species.Shaymin)
    changeForme(mon, Species.Shaymin, byStatus(Status.Frz), true);
}
