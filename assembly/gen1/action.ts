// A side's action: what can stop it, then the move that it is locked into or has selected.
import { resolveAttack } from './attack';
import { Cause, Effect, EventKind, Purpose, Reason, Status, Volatile } from './constants';
import { Move } from './data/ids.generated';
import { MoveData, moveData } from './data/moves';
import { citeDesyncClause, hasDesyncClause } from './desync-clause';
import { chanceIf } from './draws';
import { hurtsItself } from './effects/confusion';
import { sleepOn } from './effects/sleep';
import { emit } from './events';
import { continueBide } from './moves/bide';
import { releaseCharge, startCharge } from './moves/charge';
import { countDownDisable, isDisabled } from './moves/disable';
import { continueRage } from './moves/rage';
import { continueThrash } from './moves/thrash';
import { continueTrap } from './moves/trapping';
import { refundPp, spendPp } from './pp';
import { useMove } from './dispatch';
import { Side } from './state';
import { asViewed, hang, isOwnGameBoy } from './viewer';

const HINDRANCES: u32 = Volatile.Flinch | Volatile.Recharge | Volatile.Disable | Volatile.Confusion;
const INTERRUPTIBLE: u32 = Volatile.Bide | Volatile.Thrash | Volatile.Charging | Volatile.Trapping;
export const FULL_PARALYSIS: u32 = 63;

@inline
export function act(user: Side, target: Side): void {
  const unusual =
    ((<u32>user.status) & (Status.Sleep | Status.Freeze)) |
    (user.volatiles & HINDRANCES) |
    (target.volatiles & Volatile.Trapping) |
    u32(user.selected == Move.CannotMove);
  if (unusual && isStopped(user, target)) return;
  if (chanceIf(((<i32>user.status) & Status.Paralysis) != 0, FULL_PARALYSIS, Purpose.Paralysis)) {
    // GLITCH: this ends Fly or Dig but not its invulnerability.
    interrupt(user);
    return emit(EventKind.Cant, user, Reason.Paralysis);
  }
  if (user.has(INTERRUPTIBLE | Volatile.Rage)) return continueMove(user, target);
  const move = user.selected == user.farSelected ? <u32>user.selected : leftoverMove(user);
  if (!move) return useNoMove(user);
  const data = moveData(move);
  if (!begin(user, data, Reason.None)) return;
  if (data.isOrdinaryAttack) resolveAttack(user, target, data);
  else useMove(user, target, data);
}

/** The checks before paralysis, in the game's order. */
function isStopped(user: Side, target: Side): bool {
  if (user.selected == Move.CannotMove) {
    // GLITCH: this comes before the sleep counter, so a Pokémon put to sleep with it selected never wakes.
    return cannot(user, target.has(Volatile.Trapping) ? Reason.Trapped : Reason.None);
  }
  if ((<i32>user.status) & (Status.Sleep | Status.Freeze)) {
    user.usedMove = 0;
    if ((<i32>user.status) & Status.Freeze) return cannot(user, Reason.Freeze);
    sleepOn(user);
    return true;
  }
  if (target.has(Volatile.Trapping)) return cannot(user, Reason.Trapped);
  if (user.has(Volatile.Flinch)) {
    user.remove(Volatile.Flinch);
    return cannot(user, Reason.Flinch);
  }
  if (user.has(Volatile.Recharge)) {
    user.remove(Volatile.Recharge);
    return cannot(user, Reason.Recharge);
  }
  if (user.has(Volatile.Disable)) countDownDisable(user);
  if (user.has(Volatile.Confusion) && hurtsItself(user, target)) {
    interrupt(user);
    user.remove(Volatile.Invulnerable);
    return true;
  }
  return user.has(Volatile.Disable) && isDisabled(user);
}

@inline
function interrupt(user: Side): void {
  user.remove(INTERRUPTIBLE);
  user.turnsLeft = 0;
  user.bideTotal = 0;
}

@inline
function cannot(user: Side, reason: Reason): bool {
  emit(EventKind.Cant, user, reason);
  return true;
}

/** GLITCH: a Pokémon that gets to move on a turn when it picked nothing uses each Game Boy's leftover move. */
function leftoverMove(user: Side): u32 {
  if (hasDesyncClause()) return 0;
  const byCaller = user.farSelected == Move.Metronome || user.farSelected == Move.MirrorMove;
  const cause = byCaller && isRepeatable(user.selected) ? Cause.CalledMoveRepeated : Cause.Thaw;
  return isOwnGameBoy(user, cause) ? user.selected : user.farSelected;
}

/** GLITCH: the game runs whatever lies past the end of its move table. The Desync Clause takes the turn and a PP. */
function useNoMove(user: Side): void {
  if (!hasDesyncClause()) return hang(user.move(user.cursor) ? Cause.MoveZero : Cause.EmptySlot);
  if (moveData(user.selected).effect != Effect.Charge) spendPp(user);
  citeDesyncClause(user);
}

/** A trapping move starts again when its target switches, and Hyper Beam when a missed trap cancels the recharge. */
@inline
function isRepeatable(move: u32): bool {
  return moveData(move).effect == Effect.Trap || move == Move.HyperBeam;
}

function continueMove(user: Side, target: Side): void {
  const move = moveData(asViewed<u32>(user, user.loaded, user.farLoaded, Cause.Thaw));
  if (user.has(Volatile.Bide)) continueBide(user, target);
  else if (user.has(Volatile.Thrash)) continueThrash(user, target, move);
  else if (user.has(Volatile.Trapping)) continueTrap(user, target, move);
  else if (user.has(Volatile.Rage)) continueRage(user, target, move);
  else releaseCharge(user, target, move);
}

/** Loads a move, and returns whether it goes off this turn. */
@inline
function begin(user: Side, move: MoveData, from: Reason): bool {
  user.loaded = user.farLoaded = move.id;
  user.accuracy = move.accuracy;
  if (move.effect == Effect.Charge) {
    startCharge(user, move, from);
    return false;
  }
  announce(user, move, from);
  return true;
}

/** For Metronome and Mirror Move. */
export function useCalledMove(user: Side, target: Side, move: u32, caller: Reason): void {
  user.selected = user.farSelected = <u8>move;
  refundPp(user);
  if (begin(user, moveData(move), caller)) useMove(user, target, moveData(move));
}

/** "… used …!", which is when a move spends its PP. */
@inline
export function announce(user: Side, move: MoveData, from: Reason): void {
  user.usedMove = move.id;
  emit(EventKind.Move, user, from, move.id);
  if (move.id != Move.Struggle) spendPp(user);
}
