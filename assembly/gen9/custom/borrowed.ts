// Custom content can borrow a built-in behaviour, so code that singles out an id asks what that id acts as.

import { Cause, byAbility, byItem, byMove, idOf, kindOf } from '../causes';
import { Ability, Item, Move } from '../data/ids.generated';
import { abilityData, itemData, moveData } from '../data/tables.generated';
import { CauseKind } from '../terms';

@inline export function asMove(id: Move): Move {
  return moveData(id).actsAs;
}
@inline function asAbility(id: Ability): Ability {
  return abilityData(id).actsAs;
}
@inline export function asItem(id: Item): Item {
  return itemData(id).actsAs;
}

export function asCause(cause: Cause): Cause {
  const kind = kindOf(cause),
    id = idOf(cause);
  if (kind == CauseKind.Move) return byMove(asMove(id));
  return kind == CauseKind.Ability ? byAbility(asAbility(id)) : kind == CauseKind.Item ? byItem(asItem(id)) : cause;
}
