// The turn's actions, in order of rank. A tie is drawn when its turn comes.

import { bound } from '../bounds';
import { Cause } from '../causes';
import { Move } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { breakTie } from '../draw';
import { Layer, handlerOf, hasTrait, listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, hasHook, move } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { updateSpeed } from '../mechanics/stats';
import { zMoveOf } from '../mechanics/unlocks';
import { randomTarget, tracksTargets } from '../phases/targets';
import { ActionKind, ActionMark, Band } from '../state/action-kinds';
import { Action, NO_ACTION, NO_AIM, actionAt, copyAction, removeAt, removeFirst } from '../state/actions';
import { battle, monAt } from '../state/battle';
import { ACTION_SIZE, QUEUE_CAPACITY } from '../state/layout';
import { Mon } from '../state/mon';
import { Category, Reach } from '../terms';

/** The rank, within its band, of an action of no priority and no speed. */
const UNHURRIED = (1024 << 15) | (8191 << 2);

function addedPriority(mon: Mon, id: Move): i32 {
  let added = 0;
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(mon, layer, Hook.Priority);
    if (handler) added += call_indirect<i32>(handler, mon, id);
  }
  return added;
}

@inline export function priorityOf(mon: Mon, id: Move): i32 {
  const data = moveData(id);
  let priority = <i32>data.priority;
  if (hasHook(data, MoveHook.Priority)) priority += call_indirect<i32>(move(id).handler(MoveHook.Priority), mon);
  return listens(mon, Hook.Priority) ? priority + addedPriority(mon, id) : priority;
}

@inline export function isPranksterBoosted(mon: Mon, id: Move): bool {
  return hasTrait(mon, Trait.Pranks) && moveData(id).category == Category.Status;
}

/** The move whose priority an action has. */
@inline function moveMadeBy(action: Action): Move {
  return action.zPowered ? zMoveOf(action.mon, action.move) || <i32>action.move : action.move;
}

/** For a move whose priority may not be the listed one. */
function workOutPriority(action: Action): i32 {
  const id = moveMadeBy(action);
  if (isPranksterBoosted(action.mon, id)) action.marks |= <u8>ActionMark.PranksterBoosted;
  return priorityOf(action.mon, id);
}

/** Goes by its Pokémon's noted speed. */
@inline function workOutRank(action: Action): u32 {
  const mon = action.mon;
  if (action.kind == ActionKind.Move) {
    const data = moveData(action.move),
      mayVary = action.zPowered || hasHook(data, MoveHook.Priority) || listens(mon, Hook.Priority);
    action.priority = mayVary ? <i8>workOutPriority(action) : data.priority;
  }
  const urgency = <i32>action.priority * 4 + <i32>action.fraction;
  const rank = ((<u32>action.band) << 28) + UNHURRIED - (((urgency << 13) + <i32>mon.speed) << 2) + mon.slot;
  action.rank = rank;
  return rank;
}

@inline function swapWithEarlier(action: Action): void {
  const address = changetype<usize>(action),
    later = v128.load(address);
  v128.store(address, v128.load(address - ACTION_SIZE));
  v128.store(address - ACTION_SIZE, later);
}

@inline function before(action: Action): Action {
  return changetype<Action>(changetype<usize>(action) - ACTION_SIZE);
}

@inline function after(action: Action): Action {
  return changetype<Action>(changetype<usize>(action) + ACTION_SIZE);
}

@inline function outranksEarlier(action: Action): bool {
  return action != actionAt(0) && action.rank < before(action).rank;
}

/** For an action that outranks the one before it. */
@inline function moveUp(action: Action): void {
  do {
    swapWithEarlier(action);
    action = before(action);
  } while (outranksEarlier(action));
}

/** Ranks an action, and moves it ahead of those that it outranks. */
export function rank(action: Action): void {
  workOutRank(action);
  if (outranksEarlier(action)) moveUp(action);
}

@inline function updateActiveSpeed(mon: Mon): void {
  if (mon.active) updateSpeed(mon);
}

@hot export function updateSpeeds(): void {
  updateActiveSpeed(monAt(0));
  updateActiveSpeed(monAt(2));
  if (!battle.doubles) return;
  updateActiveSpeed(monAt(1));
  updateActiveSpeed(monAt(3));
}

@specialised export function rankAll(): void {
  updateSpeeds();
  let highest: u32 = 0;
  for (let action = actionAt(0), end = actionAt(battle.queueLength); action != end; action = after(action)) {
    const rank = workOutRank(action);
    if (rank < highest) moveUp(action);
    else highest = rank;
  }
}

/** Adds an action, which is not yet ranked. The queue is all zeros past its end. */
@inline export function enqueue(
  kind: ActionKind,
  band: Band,
  mon: Mon,
  id: Move = Move.None,
  aim: i32 = NO_AIM,
): Action {
  bound(<i32>battle.queueLength < QUEUE_CAPACITY - 1);
  const action = actionAt(battle.queueLength++);
  action.kind = <u8>kind;
  action.band = <u8>band;
  action.actor = mon.id;
  action.move = <u16>id;
  action.aim = <u8>aim;
  return action;
}

function fractionalPriority(mon: Mon, id: Move): i32 {
  let fraction = 0;
  for (let layer = 0; layer < Layer.Count && fraction <= 0; layer++) {
    const handler = handlerOf(mon, layer, Hook.FractionalPriority),
      answer = handler ? call_indirect<i32>(handler, mon, id) : 0;
    if (answer) fraction = answer;
  }
  return fraction;
}

@inline export function enqueueMove(mon: Mon, id: Move, aim: i32): Action {
  // Stalwart keeps an Outrage on the foe that was first drawn for it.
  if (aim == NO_AIM && moveData(id).reach == Reach.RandomNormal && tracksTargets(mon))
    aim = randomTarget(mon, Reach.RandomNormal).slot;
  const action = enqueue(ActionKind.Move, Band.Move, mon, id, aim);
  if (aim != NO_AIM) action.aimedAt = monAt(aim).id;
  if (listens(mon, Hook.FractionalPriority)) action.fraction = <i8>fractionalPriority(mon, id);
  return action;
}

/** The item acts after this action and any switch that it brings about, but before switch-in effects. */
export function queueItem(mon: Mon): void {
  const action = enqueue(ActionKind.UseItem, Band.Enter, mon);
  action.priority = 1;
  rank(action);
}

export function enqueueZMove(mon: Mon, id: Move, aim: i32): void {
  enqueueMove(mon, id, aim).marks = <u8>ActionMark.ZPowered;
}

@inline export function nextIs(kind: ActionKind): bool {
  return <i32>actionAt(0).kind == kind && battle.queueLength != 0;
}

@lazy const taken = changetype<Action>(memory.data(ACTION_SIZE, 16));

/** Removes the next action, drawing among ties. The result is good until the next call. */
@inline export function takeNext(): Action {
  if (tiesWithFirst(1)) takeAmongLeaders();
  else {
    copyAction(taken, actionAt(0));
    removeFirst();
  }
  return taken;
}

@inline function tiesWithFirst(index: i32): bool {
  return (actionAt(index).rank ^ actionAt(0).rank) < 4;
}

function takeAmongLeaders(): void {
  let tied = 1;
  while (tied < <i32>battle.queueLength && tiesWithFirst(tied)) tied++;
  const index = breakTie(tied);
  copyAction(taken, actionAt(index));
  removeAt(index);
}

/** The move that a Pokémon has yet to make this turn, or `NO_ACTION`. */
export function pendingMove(mon: Mon): Action {
  for (let i = 0; i < <i32>battle.queueLength && !mon.fainted; i++) {
    const action = actionAt(i);
    if (action.actor == mon.id && action.kind == ActionKind.Move) return action;
  }
  return NO_ACTION;
}

@inline export function willMove(mon: Mon): bool {
  return pendingMove(mon).exists;
}

/** Whether any move or switch is still to come this turn, even one whose Pokémon has fainted. */
export function anyoneWillAct(): bool {
  for (let i = 0; i < <i32>battle.queueLength; i++) {
    const kind = actionAt(i).kind;
    if (kind == ActionKind.Move || kind == ActionKind.Switch || kind == ActionKind.Replace) return true;
  }
  return false;
}

export function moveToBand(action: Action, band: Band, caller: Cause = 0): void {
  action.band = <u8>band;
  action.caller = <u16>caller;
  // One that goes back is sorted when the next move is due.
  rank(action);
}
