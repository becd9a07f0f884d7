// Transform and Imposter: a Pokémon becomes a copy of another in all but its HP, level, item and Tera type.

import { Cause } from '../causes';
import { Type } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit, emitAside } from '../events';
import { refresh } from '../hooks/refresh';
import { Mon } from '../state/mon';
import { Stat, Volatile } from '../terms';
import { exchangeAbility, startAbility } from './abilities';
import { tellStages } from './boosts';
import { borrowSlot } from './move-slots';
import { setSpecies } from './species';
import { changesOnTera } from './terastallization';
import { innateTypes, refreshTypes } from './types';
import { copyBoosts } from './volatiles';

function canTransform(mon: Mon, target: Mon): bool {
  if (!target.active || mon.illusion || target.illusion || mon.transformed || target.transformed) return false;
  if (target.is(Volatile.Substitute) || mon.tera == Type.Stellar) return false;
  return !(changesOnTera(target) && (mon.tera || target.tera));
}

const TRANSFORMED_PP = 5;

/** The types that it copies are those before Terastallization and Roost. */
function copyBody(mon: Mon, model: Mon): void {
  setSpecies(mon, model.species);
  for (let stat = Stat.Atk; stat <= Stat.Spe; stat++) mon.setStat(stat, model.stat(stat));
  mon.weight = model.weight;
  const types = model.is(Volatile.Roost) ? (<i32>model.ownType1) | ((<i32>model.ownType2) << 8) : innateTypes(model);
  mon.ownType1 = <u8>types;
  mon.ownType2 = <u8>(types >> 8);
  mon.addedType = model.addedType;
  refreshTypes(mon);
}

function copyMoves(mon: Mon, model: Mon): void {
  for (let slot = 0; slot < 4; slot++)
    borrowSlot(mon, slot, model.move(slot), min(<i32>moveData(model.move(slot)).pp, TRANSFORMED_PP));
}

/** An ability that it had already does not start again. */
function copyAbility(mon: Mon, model: Mon): void {
  const isNew = mon.ability != model.ability;
  refresh(mon);
  exchangeAbility(mon, model.ability);
  if (isNew) startAbility(mon);
}

export function transform(mon: Mon, model: Mon, cause: Cause): bool {
  if (!canTransform(mon, model)) return false;
  mon.transformed = true;
  copyBody(mon, model);
  copyMoves(mon, model);
  const stages = mon.boosts;
  copyBoosts(mon, model);
  mon.timesAttacked = model.timesAttacked;
  emit(EventKind.Transform, mon, 0, 0, cause, model);
  if (model.tera && !mon.tera && innateTypes(mon) != <i32>model.tera)
    emitAside(EventKind.TypeChange, mon, 0, innateTypes(mon));
  tellStages(mon, cause, stages);
  copyAbility(mon, model);
  return true;
}
