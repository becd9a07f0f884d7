import { Cause } from '../causes';
import { Move } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { ActionKind, Band } from '../state/action-kinds';
import { battle, place } from '../state/battle';
import { Mon } from '../state/mon';
import { Status } from '../terms';
import { enqueue, nextIs, rank } from './queue';

/** One revived in a slot of the field enters again, at once if a move is still to come. */
export function revive(mon: Mon, hp: i32, cause: Cause): void {
  mon.fainted = mon.faintQueued = false;
  mon.status = <u8>Status.None;
  mon.hp = max(hp, 1);
  place(mon, mon.position);
  emit(EventKind.Heal, mon, 0, mon.hp, cause);
  if (<i32>mon.position >= battle.width) return;
  const band = nextIs(ActionKind.Move) ? Band.Replace : Band.AfterResidual;
  rank(enqueue(ActionKind.Replace, band, mon, Move.None, mon.id));
}
