// Moves that change a Pokémon's types.

import { byType } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { moveData, typeData } from '../../data/tables.generated';
import { pickBit } from '../../draw';
import { EventKind, Purpose } from '../../event-kinds';
import { emit, emitAside } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move, worked } from '../../hooks/move';
import { innateTypes, isOnlyType, refreshTypes, setTypes } from '../../mechanics/types';
import { Mon } from '../../state/mon';

function makeOnly(mon: Mon, type: Type): HitFlag {
  return worked(!isOnlyType(mon, type) && setTypes(mon, type));
}

move(Move.Soak).onAttempt((user, target) => makeOnly(target, Type.Water));
move(Move.MagicPowder).onAttempt((user, target) => makeOnly(target, Type.Psychic));

/** It takes the place of any type that was added before. */
function addType(target: Mon, type: Type, hit: Hit): HitFlag {
  if (target.hasType(type) || target.tera) return HitFlag.NoEffect;
  target.addedType = <u8>type;
  target.altered = true;
  refreshTypes(target);
  emit(EventKind.TypeAdd, target, byType(type), 0, hit.cause);
  return HitFlag.Success;
}

move(Move.ForestsCurse).onAttempt((user, target, hit) => addType(target, Type.Grass, hit));
move(Move.TrickOrTreat).onAttempt((user, target, hit) => addType(target, Type.Ghost, hit));

move(Move.Conversion).onAttempt((user) => {
  const type = <i32>moveData(user.move(0)).type;
  return worked(!user.hasType(type) && setTypes(user, type));
});

move(Move.Conversion2).onAttempt((user, target, hit) => {
  const chart = typeData(target.lastMoveType),
    types = <i32>((chart.resistedBy | chart.uselessAgainst) & ~user.typeMask);
  return worked(types != 0 && setTypes(user, pickBit(types, Purpose.Type, user, hit.cause)));
});

@inline function unlessTypeless(type: Type): Type {
  return type == Type.Typeless ? Type.None : type;
}

move(Move.ReflectType).onAttempt((user, target, hit) => {
  const one = unlessTypeless(target.type1),
    two = unlessTypeless(target.type2),
    before = innateTypes(user);
  if (!(one || two || target.addedType) || !setTypes(user, one || two || Type.Normal, one ? two : Type.None, hit.cause))
    return HitFlag.NoEffect;
  user.addedType = target.addedType;
  refreshTypes(user);
  if (!target.isAllyOf(user) && innateTypes(user) != before)
    emitAside(EventKind.TypeChange, user, 0, innateTypes(user));
  return HitFlag.Success;
});

@inline function unlessSpent(type: Type, hit: Hit): Type {
  return type == <i32>moveData(hit.id).type ? Type.Typeless : type;
}

/** These use up the user's type of the same name as their own. */
move(Move.DoubleShock)
  .onEarlyTry((user, target, hit) => (user.hasType(moveData(hit.id).type) ? HitFlag.Success : HitFlag.MissingType))
  .onSelf((user, target, hit) => {
    setTypes(user, unlessSpent(user.type1, hit), unlessSpent(user.type2, hit), hit.cause);
  });
move(Move.BurnUp).borrow(move(Move.DoubleShock));
