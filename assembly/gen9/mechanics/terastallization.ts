// Terastallization, and the species that it changes or fixes in a forme.

import { byType } from '../causes';
import { Species, Type } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { tellAll } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { Mon, monById } from '../state/mon';
import { AbilityFlag } from '../terms';
import { exchangeAbility, hasAbilityFlag, startAbility } from './abilities';
import { dropIllusion, settleForme } from './formes';
import { refreshTypes } from './types';

@inline export function changesOnTera(mon: Mon): bool {
  return mon.data.family == Species.Ogerpon || mon.data.family == Species.Terapagos;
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

/** GLITCH: the game crashes on an Ogerpon of any other Tera type than a mask's, so nothing happens. */
function crashesTheGame(mon: Mon): bool {
  return mon.data.family == Species.Ogerpon && !isMaskType(mon.teraType) && !mon.illusion;
}

/** An ability that nothing can suppress stays in force until the Pokémon leaves the field. */
function becomeUntilFainting(mon: Mon, forme: Species): void {
  settleForme(mon, forme);
  mon.regresses = true;
  mon.baseAbility = mon.data.ability;
  if (hasAbilityFlag(mon, AbilityFlag.CantSuppress)) return;
  exchangeAbility(mon, mon.baseAbility);
  startAbility(mon);
}

/** Ogerpon and Terapagos have formes for it, and Morpeko keeps the one that it is in. */
function takeTeraForme(mon: Mon): void {
  const family = mon.data.family;
  if (family == Species.Ogerpon) becomeUntilFainting(mon, teraFormeOfOgerpon(mon.species));
  else if (mon.species == Species.TerapagosTerastal) becomeUntilFainting(mon, Species.TerapagosStellar);
  else if (family == Species.Morpeko && !mon.transformed && mon.species != mon.baseSpecies) {
    mon.baseSpecies = mon.species;
    mon.regresses = true;
  }
}

export function terastallize(mon: Mon): void {
  if (crashesTheGame(mon)) return;
  // An Illusion cannot keep up with a change of forme.
  if (changesOnTera(monById(mon.illusion))) dropIllusion(mon);
  emit(EventKind.Terastallize, mon, byType(mon.teraType));
  mon.party.teraUsed = true;
  mon.tera = mon.teraType;
  mon.addedType = <u8>Type.None;
  refreshTypes(mon);
  takeTeraForme(mon);
  tellAll(Hook.AnyTera, mon);
}

/** A copy of Ogerpon or Terapagos cannot terastallize. */
@inline export function isBarredFromTera(mon: Mon): bool {
  return mon.transformed && changesOnTera(mon);
}

/** Stellar's boost is spent for each type once it is used, but never for Terapagos. */
export function spendStellarBoost(mon: Mon, type: Type): void {
  if (mon.species != Species.TerapagosStellar) mon.stellarSpent |= 1 << type;
}
