// Changes of forme, Transform and Terastallization.

import { Cause, byAbility, bySpecies, byType } from '../causes';
import { Ability, Species, Type } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { tellAll } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { refresh } from '../hooks/refresh';
import { Mon, monById } from '../state/mon';
import { AbilityFlag, Stat, Volatile } from '../terms';
import { endAbility, hasAbilityFlag, putAbility, startAbility } from './abilities';
import { borrowSlot } from './move-slots';
import { setSpecies, updateMaxHp } from './species';
import { innateTypes, refreshTypes } from './types';
import { copyBoosts } from './volatiles';

/** Shows a Pokémon that wears another's looks for what it is. */
export function dropIllusion(mon: Mon): void {
  if (!mon.illusion || mon.leaving) return;
  mon.illusion = 0;
  emit(EventKind.Replace, mon, bySpecies(mon.baseSpecies), mon.tera);
  emit(EventKind.End, mon, byAbility(Ability.Illusion));
}

function gainAbility(mon: Mon, id: Ability): void {
  endAbility(mon);
  putAbility(mon, id);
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

@inline export function changesOnTera(mon: Mon): bool {
  return mon.data.family == Species.Ogerpon || mon.data.family == Species.Terapagos;
}

function canTransform(mon: Mon, target: Mon): bool {
  if (!target.active || mon.illusion || target.illusion || mon.transformed || target.transformed) return false;
  if (target.is(Volatile.Substitute) || mon.tera == Type.Stellar) return false;
  return !(changesOnTera(target) && (mon.tera || target.tera));
}

const TRANSFORMED_PP = 5;

export function transform(mon: Mon, target: Mon, cause: Cause): bool {
  if (!canTransform(mon, target)) return false;
  setSpecies(mon, target.species);
  mon.transformed = true;
  mon.weight = target.weight;
  mon.timesAttacked = target.timesAttacked;
  const types = target.is(Volatile.Roost)
    ? (<i32>target.ownType1) | ((<i32>target.ownType2) << 8)
    : innateTypes(target);
  mon.ownType1 = <u8>types;
  mon.ownType2 = <u8>(types >> 8);
  mon.addedType = target.addedType;
  refreshTypes(mon);
  for (let stat = Stat.Atk; stat <= Stat.Spe; stat++) mon.setStat(stat, target.stat(stat));
  for (let slot = 0; slot < 4; slot++)
    borrowSlot(mon, slot, target.move(slot), min(<i32>moveData(target.move(slot)).pp, TRANSFORMED_PP));
  copyBoosts(mon, target);
  emit(EventKind.Transform, mon, 0, 0, cause, target);
  refresh(mon);
  const isNew = mon.ability != target.ability;
  endAbility(mon);
  putAbility(mon, target.ability);
  if (isNew) startAbility(mon);
  return true;
}

function teraFormeOfOgerpon(forme: Species): Species {
  if (forme == Species.Ogerpon) return Species.OgerponTealTera;
  if (forme == Species.OgerponWellspring) return Species.OgerponWellspringTera;
  if (forme == Species.OgerponHearthflame) return Species.OgerponHearthflameTera;
  return forme == Species.OgerponCornerstone ? Species.OgerponCornerstoneTera : forme;
}

@inline function isMaskType(type: Type): bool {
  return type == Type.Grass || type == Type.Water || type == Type.Fire || type == Type.Rock;
}

export function terastallize(mon: Mon): void {
  const family = mon.data.family;
  // GLITCH: the game crashes on an Ogerpon of any other Tera type, so nothing happens.
  if (family == Species.Ogerpon && !isMaskType(mon.teraType) && !mon.illusion) return;
  if (mon.illusion && changesOnTera(monById(mon.illusion))) dropIllusion(mon);
  emit(EventKind.Terastallize, mon, byType(mon.teraType));
  mon.tera = mon.teraType;
  mon.side.teraUsed = true;
  mon.addedType = <u8>Type.None;
  refreshTypes(mon);
  if (family == Species.Ogerpon) changeForme(mon, teraFormeOfOgerpon(mon.species), 0, true);
  else if (mon.species == Species.TerapagosTerastal) changeForme(mon, Species.TerapagosStellar, 0, true);
  else if (family == Species.Morpeko && !mon.transformed && mon.species != mon.baseSpecies) {
    mon.baseSpecies = mon.species;
    mon.regresses = true;
  }
  tellAll(Hook.AnyTera, mon);
}
