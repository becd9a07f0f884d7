import { Ability, Item, Move, Type } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit, recording } from '../events';
import { closeHit, forgetHit, openHit } from '../hit';
import { Layer, handlerOf } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { checkWin } from '../mechanics/faint';
import { dropVolatile } from '../mechanics/volatiles';
import { Mon } from '../state/mon';
import { Volatile } from '../terms';
import { reportFlags } from './outcome';
import { checkTargets, strike } from './resolve';

/** Future Sight or Doom Desire arrives. It starts at category 2, and its user may have left the field. */
export function landFutureMove(id: Move, user: Mon, target: Mon): void {
  if (target.fainted || target == user) return;
  const hit = openHit(id, user);
  emit(EventKind.End, target, hit.cause);
  dropVolatile(target, Volatile.Endure);
  hit.infiltrates = user.has(Ability.Infiltrator);
  if (user.has(Ability.Normalize)) hit.type = <u8>Type.Normal;
  hit.addTarget(target);
  checkTargets(hit);
  strike(hit);
  if (recording) reportFlags(hit);
  if (user.holds(Item.LifeOrb)) call_indirect<void>(handlerOf(user, Layer.Item, Hook.AfterUse), user, hit);
  closeHit();
  forgetHit();
  checkWin();
}
