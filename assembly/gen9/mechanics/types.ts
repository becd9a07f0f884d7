import { Cause } from '../causes';
import { Ability, Species, Type } from '../data/ids.generated';
import { itemData, typeData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit, emitAside } from '../events';
import { hasTrait, hasUnbrokenTrait } from '../hooks/dispatch';
import { Trait } from '../hooks/trait';
import { battle } from '../state/battle';
import { Mon, NOBODY, bit, monById } from '../state/mon';
import { Field, ItemFlag, Volatile } from '../terms';

/** The two types that a Pokémon has apart from Terastallization and an added type, as `first | second << 8`. */
export function innateTypes(mon: Mon): i32 {
  let first = <i32>mon.ownType1,
    second = <i32>mon.ownType2;
  if (mon.abilityActsAs == Ability.Multitype && mon.baseData.family == Species.Arceus && !mon.transformed) {
    first = itemData(mon.item).plateType;
    second = Type.None;
  } else if (mon.abilityActsAs == Ability.RKSSystem && mon.baseData.family == Species.Silvally && !mon.transformed) {
    first = itemData(mon.item).flags & ItemFlag.IsMemory ? itemData(mon.item).type : Type.Normal;
    second = Type.None;
  }
  if (mon.is(Volatile.Roost)) {
    if (second == Type.Flying) second = Type.None;
    if (first == Type.Flying) first = Type.None;
  }
  return first ? first | (second << 8) : second ? second : Type.Normal;
}

/** Call after a change to anything that a Pokémon's types depend on. */
export function refreshTypes(mon: Mon): void {
  const teraReplaces = mon.tera != Type.None && mon.tera != Type.Stellar;
  const types = teraReplaces ? <i32>mon.tera : innateTypes(mon);
  mon.type1 = <u8>types;
  mon.type2 = <u8>(types >> 8);
  mon.type3 = teraReplaces ? 0 : mon.addedType;
  mon.typeMask = ((1 << (<i32>mon.type1)) | (1 << (<i32>mon.type2)) | (1 << (<i32>mon.type3))) & ~1;
}

/** Whether a Pokémon would have a type if it had not terastallized. */
@inline export function hasInnateType(mon: Mon, type: Type): bool {
  if (!mon.tera) return mon.hasType(type);
  const types = innateTypes(mon);
  return (types & 255) == type || types >> 8 == type || <i32>mon.addedType == type;
}

@inline export function isOnlyType(mon: Mon, type: Type): bool {
  return <i32>mon.type1 == type && !mon.type2 && !mon.type3;
}

/** Replaces a Pokémon's types and says so. Returns false if they cannot change. */
export function setTypes(mon: Mon, first: Type, second: Type = Type.None, cause: Cause = 0): bool {
  if (first == Type.Stellar || mon.tera || mon.data.family == Species.Arceus || mon.data.family == Species.Silvally)
    return false;
  mon.ownType1 = <u8>first;
  mon.ownType2 = <u8>second;
  mon.addedType = <u8>Type.None;
  mon.altered = true;
  refreshTypes(mon);
  emit(EventKind.TypeChange, mon, 0, first | (second << 8), cause, NOBODY);
  return true;
}

/** Players are shown the types of one that has come in, if they are not those of the species that it looks like. */
export function showOddTypes(mon: Mon): void {
  const model = monById(mon.illusion),
    looks = mon.illusion ? model.data : mon.data,
    usual = (<i32>looks.type1) | ((<i32>looks.type2) << 8),
    modelTypes = model.tera && model.tera != Type.Stellar ? <i32>model.tera : usual,
    types = mon.illusion ? modelTypes : innateTypes(mon);
  if (!mon.tera && types != usual) emitAside(EventKind.TypeChange, mon, 0, types);
}

/** 1 if the attacking type is strong against the defending one, -1 if it is resisted, and otherwise 0. */
@inline export function matchup(attacking: Type, defending: Type): i32 {
  const chart = typeData(attacking);
  return <i32>((chart.strongAgainst >> defending) & 1) - <i32>((chart.resistedBy >> defending) & 1);
}

/** The same against all of a Pokémon's types. */
export function chartDoublings(attacking: Type, mon: Mon): i32 {
  return matchup(attacking, mon.type1) + matchup(attacking, mon.type2) + matchup(attacking, mon.type3);
}

/** Whether something holds a Pokémon down, whatever its type or ability. */
@inline export function isPinned(mon: Mon): bool {
  return (
    battle.has(Field.Gravity) ||
    mon.isAny(bit(Volatile.Ingrain) | bit(Volatile.SmackDown)) ||
    hasTrait(mon, Trait.Pinned)
  );
}

@inline export function floats(mon: Mon): bool {
  return hasUnbrokenTrait(mon, Trait.Floats) || mon.is(Volatile.MagnetRise) || mon.is(Volatile.Telekinesis);
}

export function isGrounded(mon: Mon): bool {
  return isPinned(mon) || !(mon.hasType(Type.Flying) || floats(mon));
}
