// Attacks that lay a hazard. What a hazard does is in mechanics/hazards.ts.

import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { addSideCondition } from '../../mechanics/sides';
import { Mon } from '../../state/mon';
import { SideCondition } from '../../terms';

function scatter(user: Mon, hit: Hit, hazard: SideCondition): void {
  if (user.hp && !hit.sheerForce) addSideCondition(user.foeSide, hazard, user);
}

function scatterSpikes(user: Mon, target: Mon, hit: Hit): void {
  scatter(user, hit, SideCondition.Spikes);
}
function scatterRocks(user: Mon, target: Mon, hit: Hit): void {
  scatter(user, hit, SideCondition.StealthRock);
}

move(Move.CeaselessEdge).onAfterHit(scatterSpikes).onAfterSubstituteHit(scatterSpikes);
move(Move.StoneAxe).onAfterHit(scatterRocks).onAfterSubstituteHit(scatterRocks);
