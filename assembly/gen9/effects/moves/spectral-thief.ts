import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { move } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { drops, rises } from '../../stages';

/** Before it strikes, the user takes the target's raised stages for itself. */
move(Move.SpectralThief).onBeforeHit((user, target, hit) => {
  const loot = rises(target.boosts);
  if (!loot || hit.number > 1) return;
  emit(EventKind.ClearPositiveBoost, target, hit.cause, 0, 0, user);
  boost(user, loot, user, hit.cause);
  target.boosts = drops(target.boosts);
});
