// The actions still to come in a turn, as data. turn/queue.ts ranks them.

import { ActionKind, ActionMark } from './action-kinds';
import { battle, STATE } from './battle';
import { ACTION_SIZE, QUEUE_OFFSET } from './layout';
import { Mon, monById } from './mon';

/** Not aimed at any slot. */
export const NO_AIM = 4;

@unmanaged
export class Action {
  move: u16;
  /** What moved it to the front, for Round and the Pledges. */
  caller: u16;
  /** As last ranked: `band << 28 | priority << 15 | speed << 2 | slot`, inverted where needed so that the lowest goes first. */
  rank: u32;
  kind: u8;
  actor: u8;
  /** A move's slot, or the id of the Pokémon that a switch brings in. */
  aim: u8;
  /** The id of the Pokémon that stood in that slot when the move was chosen. */
  aimedAt: u8;
  /** As last ranked. */
  priority: i8;
  fraction: i8;
  band: u8;
  /** `ActionMark` bits. */
  marks: u8;

  @inline get pranksterBoosted(): bool {
    return (this.marks & ActionMark.PranksterBoosted) != 0;
  }
  @inline get zPowered(): bool {
    return (this.marks & ActionMark.ZPowered) != 0;
  }

  @inline get mon(): Mon {
    return monById(this.actor);
  }
  @inline get exists(): bool {
    return this != NO_ACTION;
  }
}

if (offsetof<Action>() > <usize>ACTION_SIZE) ERROR('Raise ACTION_SIZE');

@lazy export const NO_ACTION = changetype<Action>(memory.data(ACTION_SIZE, 16));

@inline export function actionAt(index: i32): Action {
  return changetype<Action>(STATE + QUEUE_OFFSET + index * ACTION_SIZE);
}

@inline export function copyAction(to: Action, from: Action): void {
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from)));
}

/** The last place is never filled, so this also brings in the zeros. */
function closeUp(from: i32, length: i32): void {
  for (let i = from; i < length; i++) copyAction(actionAt(i), actionAt(i + 1));
}

@inline export function removeAt(index: i32): void {
  closeUp(index, battle.queueLength--);
}

/** Moves as many actions as a turn usually has, however many are left, since a loop would be mispredicted. */
@inline export function removeFirst(): void {
  const length: i32 = battle.queueLength--,
    usual = 2 * battle.width;
  copyAction(actionAt(0), actionAt(1));
  copyAction(actionAt(1), actionAt(2));
  if (battle.doubles) {
    copyAction(actionAt(2), actionAt(3));
    copyAction(actionAt(3), actionAt(4));
  }
  if (length > usual) closeUp(usual, length);
}

export function clearQueue(): void {
  while (battle.queueLength) removeAt(0);
}

/** Returns whether there was one. */
export function cancelAction(mon: Mon, kind: ActionKind): bool {
  for (let i = 0; i < <i32>battle.queueLength; i++) {
    if (actionAt(i).actor != mon.id || <i32>actionAt(i).kind != kind) continue;
    removeAt(i);
    return true;
  }
  return false;
}

@hot export function cancelActions(mon: Mon): void {
  for (let i = <i32>battle.queueLength - 1; i >= 0; i--) if (actionAt(i).actor == mon.id) removeAt(i);
}
