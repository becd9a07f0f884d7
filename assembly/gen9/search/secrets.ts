// Draws afresh all that a player cannot know, so that what search finds does not depend on it.

import { nextBelow, nextBits, nextCountdown, nextShare } from '../../search/chance';
import { Aim } from '../choice-codes';
import { Item, Move } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { GameRule } from '../game-rules';
import { LOCKS } from '../mechanics/limits';
import { dropVolatile } from '../mechanics/volatiles';
import { ActionKind } from '../state/action-kinds';
import { actionAt, cancelActions } from '../state/actions';
import { battle, monAt } from '../state/battle';
import { TEAM_SIZE } from '../state/layout';
import { Mon, monById } from '../state/mon';
import { Category, Reach, Status, Volatile } from '../terms';
import { choose } from '../turn/actions';
import { rankAll } from '../turn/queue';

/** Everyone knows how long Rest lasts. */
function hasRested(mon: Mon): bool {
  const slot = mon.slotOf(Move.Rest);
  return !mon.sleptByFoe && slot >= 0 && mon.pp(slot) < mon.maxPp(slot);
}

@inline function sleepsInSecret(mon: Mon): bool {
  return mon.status == Status.Slp && !hasRested(mon);
}

function redrawTimers(mon: Mon): void {
  if (mon.is(Volatile.Confusion)) mon.setTimer(Volatile.Confusion, nextCountdown(2, 5));
  if (mon.is(Volatile.PartiallyTrapped) && !monById(mon.binder).holds(Item.GripClaw))
    mon.setTimer(Volatile.PartiallyTrapped, nextCountdown(4, 5));
  if (mon.is(Volatile.LockedMove)) mon.lockCount = <u8>nextCountdown(1, 2);
}

function hasChoicePending(mon: Mon): bool {
  for (let index = 0; index < <i32>battle.queueLength; index++) {
    const action = actionAt(index);
    if (action.actor == mon.id && (action.kind == ActionKind.Move || action.kind == ActionKind.Switch)) return true;
  }
  return false;
}

/** Attacks are likelier than other moves, and a move with priority would most likely have been made by now. */
function likelihoodOf(id: Move): f32 {
  const data = moveData(id);
  return data.priority > 0 ? 0.02 : data.category == Category.Status ? 0.5 : 1;
}

/** A foe that has yet to move, as after a faster U-turn, gets a guess in place of its choice. */
function guessChoice(mon: Mon): void {
  let guess = 0,
    total: f32 = 0;
  for (let rest = <i32>mon.usableSlots; rest; rest &= rest - 1) {
    const likelihood = likelihoodOf(mon.move(ctz(rest)));
    total += likelihood;
    if (nextShare() * total < likelihood) guess = ctz(rest);
  }
  const isAimed = battle.doubles && <i32>moveData(mon.move(guess)).reach <= Reach.AdjacentFoe;
  cancelActions(mon);
  dropVolatile(mon, Volatile.Counter);
  choose(mon, guess + 4 * (isAimed ? Aim.FirstFoe + nextBelow(2) : Aim.None));
  rankAll();
}

export function redrawSecrets(side: i32): void {
  battle.seed = nextBits();
  for (let id = 1; id <= 2 * TEAM_SIZE; id++) {
    if (sleepsInSecret(monById(id)))
      monById(id).statusTurns = <u8>nextCountdown(2, battle.plays(GameRule.ShortSleep) ? 3 : 4);
  }
  for (let slot = 0; slot < 4; slot += battle.stride) {
    const mon = monAt(slot);
    if (mon.volatiles) redrawTimers(mon);
    if (battle.queueLength && slot >> 1 != side && !mon.isAny(LOCKS) && hasChoicePending(mon)) guessChoice(mon);
  }
}
