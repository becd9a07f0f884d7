// Bug Bite, Pluck, Stuff Cheeks and Teatime have a Berry eaten before its time. Belch waits until one has been.

import { byItem, byOther } from '../../causes';
import { Item, Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { GameRule } from '../../game-rules';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move, requires, worked } from '../../hooks/move';
import { canTake, eatBerry, eatItem, isBerry, removeItem } from '../../mechanics/items';
import { stages } from '../../stages';
import { battle } from '../../state/battle';
import { Mon, NOBODY } from '../../state/mon';
import { Other, Stat } from '../../terms';
import { affectEach, audienceOf, canBoost } from './phrases';

/** A user that is still standing gets the good of the target's Berry. */
function snatchBerry(user: Mon, target: Mon, hit: Hit): void {
  const withinReach = user.hp != 0 && isBerry(target.item) && canTake(target, user);
  if (withinReach) eatSnatched(user, removeItem(target), target, hit);
}

function eatSnatched(eater: Mon, berry: Item, owner: Mon, hit: Hit): void {
  const how = byOther(Other.StealEat);
  emit(EventKind.EndItem, owner, byItem(berry), hit.cause, how, eater);
  eatBerry(eater, berry, how);
}
move(Move.BugBite).onHit(snatchBerry);
move(Move.Pluck).borrow(move(Move.BugBite));

/** A meal that a move serves gets past Unnerve. */
function eatOwnBerry(mon: Mon, _hit: Hit): bool {
  return isBerry(mon.item) && eatItem(mon, true);
}

// Stuff Cheeks is a rise in Defense, and then a meal. With no room for the first there is neither.
move(Move.StuffCheeks)
  .onUnusable((user) => !isBerry(user.item) && !battle.plays(GameRule.BerryMovesAlwaysSelectable))
  .onTry((user) => requires(isBerry(user.item)))
  .onModify((user, target, hit) => {
    hit.boosts = stages(Stat.Def, 2);
  })
  .onCheck((user, target, hit) => worked(canBoost(user, hit)))
  .onHit((user, target, hit) => {
    eatOwnBerry(user, hit);
  });

// At Teatime everyone within reach eats their Berry. With none to eat it is idle.
move(Move.Teatime).onAttempt((user, target, hit) => {
  const guests = audienceOf(hit);
  emit(EventKind.FieldActivate, NOBODY, hit.cause);
  return affectEach(guests, hit, eatOwnBerry) ? HitFlag.Success : HitFlag.Idle;
});

move(Move.Belch)
  .onUnusable((user) => !user.ateBerry && !battle.plays(GameRule.BerryMovesAlwaysSelectable))
  .onTry((user) => requires(user.ateBerry));
