// For a game that runs its own turns: one action at a time, and then the end of the turn when it says so.

import { Result } from '../../battle/results';
import { Move } from '../data/ids.generated';
import { clearScratch } from '../scratch';
import { Band } from '../state/action-kinds';
import { clearQueue } from '../state/actions';
import { battle, monAt } from '../state/battle';
import { choose, runMove } from './actions';
import { assumeFoesAttack } from './assumption';
import { requestMoves, requestSwitches } from './options';
import { enqueueMove, rank, rankAll, takeNext, updateSpeeds } from './queue';
import { finish, playOn, settle } from './turn';

function openOwnAction(): void {
  clearScratch();
  battle.ownTurn = battle.underWay = true;
  battle.pauses = 0;
  updateSpeeds();
}

/** Has the Pokémon in a slot use one move, outside any turn, and then asks for the choices that the new position needs. */
export function resolveMove(slot: i32, id: Move, aim: i32): Result {
  openOwnAction();
  // A second move in one turn follows on the first, as it would have in the next turn.
  const user = monAt(slot);
  if (user.outcome) user.lastOutcome = user.outcome;
  const action = enqueueMove(user, id, aim);
  action.band = <u8>Band.Replace;
  rank(action);
  const taken = takeNext();
  assumeFoesAttack(taken.mon, id);
  runMove(taken);
  clearQueue();
  settle();
  if (battle.result) finish();
  else if (!requestSwitches()) requestMoves();
  return battle.result;
}

/** The same for a legal choice other than a move. */
export function resolveChoice(slot: i32, choice: i32): Result {
  openOwnAction();
  choose(monAt(slot), choice);
  rankAll();
  return playOn();
}

export function endTurn(): Result {
  openOwnAction();
  battle.ownTurn = false;
  battle.residualDue = true;
  return playOn();
}
