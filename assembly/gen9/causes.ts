import { CAUSE_SHIFT, CauseKind } from './terms';

/** A word that names a move, an ability, an item or a condition; 0 names nothing. */
export type Cause = i32;

@inline export function causeOf(kind: CauseKind, id: i32): Cause {
  return (kind << CAUSE_SHIFT) | id;
}
@inline export function kindOf(cause: Cause): CauseKind {
  return cause >> CAUSE_SHIFT;
}
@inline export function idOf(cause: Cause): i32 {
  return cause & ((1 << CAUSE_SHIFT) - 1);
}
@inline export function isMove(cause: Cause): bool {
  return kindOf(cause) == CauseKind.Move;
}

@inline export function byMove(id: i32): Cause {
  return causeOf(CauseKind.Move, id);
}
@inline export function byAbility(id: i32): Cause {
  return causeOf(CauseKind.Ability, id);
}
@inline export function byItem(id: i32): Cause {
  return causeOf(CauseKind.Item, id);
}
@inline export function byStatus(id: i32): Cause {
  return causeOf(CauseKind.Status, id);
}
@inline export function byVolatile(id: i32): Cause {
  return causeOf(CauseKind.Volatile, id);
}
@inline export function bySideCondition(id: i32): Cause {
  return causeOf(CauseKind.SideCondition, id);
}
@inline export function byWeather(id: i32): Cause {
  return causeOf(CauseKind.Weather, id);
}
@inline export function byTerrain(id: i32): Cause {
  return causeOf(CauseKind.Terrain, id);
}
@inline export function byField(id: i32): Cause {
  return causeOf(CauseKind.Field, id);
}
@inline export function bySpecies(id: i32): Cause {
  return causeOf(CauseKind.Species, id);
}
@inline export function byType(id: i32): Cause {
  return causeOf(CauseKind.Type, id);
}
@inline export function byStat(id: i32): Cause {
  return causeOf(CauseKind.Stat, id);
}
@inline export function byOther(id: i32): Cause {
  return causeOf(CauseKind.Other, id);
}
