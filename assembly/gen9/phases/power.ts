// A move's power against the current target.

import { Type } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { Hit } from '../hit';
import { ConditionHook } from '../hooks/condition';
import { chainConditions } from '../hooks/condition-dispatch';
import { askField } from '../hooks/custom-field';
import { Layer, chainAll, chainLayer, chainOf, listens } from '../hooks/dispatch';
import { Moment } from '../hooks/field-program';
import { Hook } from '../hooks/hook';
import { MoveHook, askMoveHook, hasHook } from '../hooks/move';
import { onTerrain } from '../mechanics/field';
import { isGrounded } from '../mechanics/types';
import { X0_5, X1, X1_3, chain, modify } from '../modifiers';
import { Rule } from '../rules';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { Field, Flag, Terrain } from '../terms';

const TERA_FLOOR = 60;
const SPORT = 1352;

function terrainModifier(user: Mon, target: Mon, hit: Hit): i32 {
  const type = <i32>hit.type;
  if (type == Type.Electric && onTerrain(user, Terrain.ElectricTerrain)) return X1_3;
  if (type == Type.Psychic && onTerrain(user, Terrain.PsychicTerrain)) return X1_3;
  if (type == Type.Dragon && onTerrain(target, Terrain.MistyTerrain)) return X0_5;
  if (hit.has(Flag.Quake) && onTerrain(target, Terrain.GrassyTerrain)) return X0_5;
  return type == Type.Grass && battle.terrain == Terrain.GrassyTerrain && isGrounded(user) ? X1_3 : X1;
}

/** Mud Sport takes two thirds from Electric moves, and Water Sport from Fire moves. */
function sportModifier(hit: Hit): i32 {
  const damped =
    hit.type == Type.Electric ? battle.has(Field.MudSport) : hit.type == Type.Fire && battle.has(Field.WaterSport);
  return damped ? SPORT : X1;
}

@inline function powerModifier(user: Mon, target: Mon, hit: Hit): i32 {
  const empowered = listens(user, Hook.Power);
  let total = empowered ? chainLayer(X1, user, Layer.Ability, Hook.Power, hit) : X1;
  total = chainOf(chainAll(total, Hook.AnyPower, hit), target, Hook.PowerTaken, hit);
  if (empowered)
    total = chainLayer(chainLayer(total, user, Layer.Item, Hook.Power, hit), user, Layer.Custom, Hook.Power, hit);
  if (hit.gem) total = chain(total, X1_3);
  total = chainConditions(total, user, ConditionHook.Power, hit);
  if (battle.terrain) total = chain(total, terrainModifier(user, target, hit));
  if (battle.moreFieldTurns) total = chain(total, sportModifier(hit));
  total = askField(hit, Moment.Power, total);
  if (hasHook(hit, MoveHook.Power)) total = chain(total, askMoveHook(hit, MoveHook.Power));
  return total;
}

/** A terastallized Pokémon's weak moves of its type have 60 power, unless they have priority, several hits or no set power. */
function getsTeraFloor(user: Mon, hit: Hit): bool {
  const listed = moveData(hit.id);
  if (listed.priority > 0 || listed.maxHits) return false;
  if ((hit.power == 0 || hit.power == 150) && hasHook(hit, MoveHook.BasePower)) return false;
  if (user.tera != Type.Stellar) return user.hasType(hit.type);
  return (
    !((user.stellarSpent >> hit.type) & 1) || (hit.stellarBoosted && !battle.follows(Rule.StellarFloorFirstTargetOnly))
  );
}

/** `hit.basePower` with its modifiers. */
@inline export function powerOf(user: Mon, target: Mon, hit: Hit): i32 {
  const modifier = powerModifier(user, target, hit),
    power = modify(hit.basePower, modifier) || <i32>!battle.follows(Rule.PowerRoundsToNothing);
  if (!power) return 0;
  return user.tera && power < TERA_FLOOR && getsTeraFloor(user, hit) ? TERA_FLOOR : power;
}
