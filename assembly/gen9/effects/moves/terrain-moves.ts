// Attacks that change with the terrain, or end it.

import { Move } from '../../data/ids.generated';
import { move, requires } from '../../hooks/move';
import { clearTerrain, setTerrain, typeOfTerrain } from '../../mechanics/field';
import { isGrounded } from '../../mechanics/types';
import { X1_5 } from '../../modifiers';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Flag, Reach, Terrain } from '../../terms';
import { when } from '../idioms';
import { doubledIf } from './phrases';

@inline function standsOn(mon: Mon, terrain: Terrain): bool {
  return <i32>battle.terrain == terrain && isGrounded(mon);
}

move(Move.GrassyGlide).onPriority((user) => <i32>standsOn(user, Terrain.GrassyTerrain));
move(Move.MistyExplosion).onPower((user) => when(standsOn(user, Terrain.MistyTerrain), X1_5));
move(Move.Psyblade).onPower(() => when(battle.terrain == Terrain.ElectricTerrain, X1_5));
move(Move.RisingVoltage).onBasePower((user, target, hit) => doubledIf(standsOn(target, Terrain.ElectricTerrain), hit));

move(Move.ExpandingForce)
  .onModify((user, target, hit) => {
    if (standsOn(user, Terrain.PsychicTerrain)) hit.reach = <u8>Reach.AllAdjacentFoes;
  })
  .onPower((user) => when(standsOn(user, Terrain.PsychicTerrain), X1_5));

move(Move.TerrainPulse).onModify((user, target, hit) => {
  if (!battle.terrain || !isGrounded(user)) return;
  hit.type = <u8>typeOfTerrain(battle.terrain);
  hit.power *= 2;
});

move(Move.SteelRoller)
  .onTry(() => requires(battle.terrain != Terrain.None))
  .onHit(() => clearTerrain())
  .onAfterSubstituteHit(() => clearTerrain());

move(Move.IceSpinner)
  .onAfterHit(() => clearTerrain())
  .onAfterSubstituteHit((user) => {
    if (user.hp) clearTerrain();
  });

move(Move.Earthquake).flagged(Flag.Quake);
move(Move.Bulldoze).flagged(Flag.Quake);

move(Move.SplinteredStormshards)
  .onHit(() => clearTerrain())
  .onAfterSubstituteHit(() => clearTerrain());

move(Move.GenesisSupernova).onSecondary((user, target, hit) => {
  setTerrain(Terrain.PsychicTerrain, user, hit.cause);
});
