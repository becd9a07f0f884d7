// The moves that follow a Pokémon to where Fly, Bounce, Dig or Dive has taken it. Some then do double.

import { asMove } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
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

/** As in Showdown, a hit on either Pokémon of a Sky Drop is not doubled. */
function isCaughtOut(mon: Mon, hit: Hit): bool {
  return reachesHiding(hit, mon.hiding) && !isInSkyDrop(mon);
}

function isBouncing(mon: Mon): bool {
  return mon.hiding == Hiding.Sky && !isInSkyDrop(mon) && asMove(mon.chargingMove) == Move.Bounce;
}

/** Against Bounce it is the power that doubles, which rounds differently. */
function pursues(id: Move, reach: Flag): void {
  move(id)
    .flagged(reach)
    .onDamage((user, target, hit) => when(!isBouncing(target) && isCaughtOut(target, hit), X2));
  if (reach == Flag.ReachesSky) move(id).onPower((user, target) => when(isBouncing(target), X2));
}
pursues(Move.Gust, Flag.ReachesSky);
pursues(Move.Twister, Flag.ReachesSky);
pursues(Move.Earthquake, Flag.ReachesUnderground);
pursues(Move.Magnitude, Flag.ReachesUnderground);
pursues(Move.Surf, Flag.ReachesUnderwater);
pursues(Move.Whirlpool, Flag.ReachesUnderwater);
