// Moves that take after the ground that the battle is on.

import { Move, Type } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { CustomField, currentField, isFieldUppermost } from '../../hooks/custom-field';
import { move, worked } from '../../hooks/move';
import { groundType } from '../../mechanics/custom-field';
import { isOnlyType, setTypes } from '../../mechanics/types';
import { callMove } from '../../phases/resolve';
import { stages } from '../../stages';
import { battle } from '../../state/battle';
import { Flag, SideCondition, Stat, Status, Terrain } from '../../terms';

function moveOfGround(): Move {
  if (currentField().naturePower && isFieldUppermost()) return currentField().naturePower;
  const terrain = <i32>battle.terrain;
  if (terrain == Terrain.ElectricTerrain) return Move.Thunderbolt;
  if (terrain == Terrain.GrassyTerrain) return Move.EnergyBall;
  if (terrain == Terrain.MistyTerrain) return Move.Moonblast;
  return terrain == Terrain.PsychicTerrain ? Move.Psychic : Move.TriAttack;
}

move(Move.NaturePower)
  .onModify((user, target, hit) => hit.set(Flag.BypassSub))
  .onHit((user, target, hit) => callMove(moveOfGround(), user, hit, hit.cause, target));

function takeSecretOf(field: CustomField, hit: Hit): void {
  hit.secondaryStatus = field.secretStatus;
  hit.secondaryVolatile = field.secretVolatile;
  hit.secondaryBoosts = field.secretBoosts;
}

move(Move.SecretPower).onModify((user, target, hit) => {
  // The rainbow doubles every other move's chance, but not this one's.
  if (user.side.has(SideCondition.WaterPledge)) hit.secondaryChance >>= 1;
  if (currentField().hasSecret && isFieldUppermost()) return takeSecretOf(currentField(), hit);
  const terrain = <i32>battle.terrain;
  if (terrain == Terrain.GrassyTerrain) hit.secondaryStatus = <u8>Status.Slp;
  if (terrain != Terrain.MistyTerrain && terrain != Terrain.PsychicTerrain) return;
  hit.secondaryStatus = <u8>Status.None;
  hit.secondaryBoosts = stages(terrain == Terrain.MistyTerrain ? Stat.Spa : Stat.Spe, -1);
});

// With Parental Bond only the second hit has the effect. The memo keeps its chance until then.
move(Move.SecretPower).onBeforeHit((user, target, hit) => {
  if (!hit.parentalBond) return;
  const kept = hit.memo;
  hit.memo = hit.secondaryChance;
  hit.secondaryChance = <u8>kept;
});

move(Move.Camouflage).onAttempt((user) => {
  const type = groundType() || Type.Normal;
  return worked(!isOnlyType(user, type) && setTypes(user, type));
});
