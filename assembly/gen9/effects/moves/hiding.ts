// The moves that follow a Pokémon to where Fly, Bounce, Dig or Dive has taken it. Some then do double.

import { asMove } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { move } from '../../hooks/move';
import { isInSkyDrop } from '../../mechanics/switching';
import { X2 } from '../../modifiers';
import { reachesHiding } from '../../phases/category2';
import { Mon } from '../../state/mon';
import { Flag, Hiding } from '../../terms';
import { when } from '../idioms';

move(Move.Thunder).flagged(Flag.ReachesSky);
move(Move.Hurricane).flagged(Flag.ReachesSky);
move(Move.SmackDown).flagged(Flag.ReachesSky);
move(Move.SkyUppercut).flagged(Flag.ReachesSky);

function isBouncing(mon: Mon): bool {
  return mon.hiding == Hiding.Sky && (asMove(mon.chargingMove) == Move.Bounce || isInSkyDrop(mon));
}

/** Against Bounce and Sky Drop it is the power that doubles, which rounds differently. */
function pursues(id: Move, reach: Flag): void {
  move(id)
    .flagged(reach)
    .onDamage((user, target, hit) => when(!isBouncing(target) && reachesHiding(hit, target.hiding), X2));
  if (reach == Flag.ReachesSky) move(id).onPower((user, target) => when(isBouncing(target), X2));
}
pursues(Move.Gust, Flag.ReachesSky);
pursues(Move.Twister, Flag.ReachesSky);
pursues(Move.Earthquake, Flag.ReachesUnderground);
pursues(Move.Magnitude, Flag.ReachesUnderground);
pursues(Move.Surf, Flag.ReachesUnderwater);
pursues(Move.Whirlpool, Flag.ReachesUnderwater);
