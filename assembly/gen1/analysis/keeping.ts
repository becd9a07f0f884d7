// What exact odds keep of the state that a list or a path ends in.
import { MergedOutcome, Outcomes } from '../../battle/outcomes';
import { Result } from '../../battle/results';
import { Status } from '../constants';
import { refreshChoices } from '../link';
import { battle, Battle, P1, P2, Side, sideOf, STATE, STATE_SIZE } from '../state';
import { Keep } from './constants';
import { forgetBeforeLastAction, forgetLastDamage } from './forgetting';
import { copyState } from './script';

/** Lies over the policies' generator, which odds do not use: how far this branch has got. */
@unmanaged
export class Bookmark {
  /** The script's turn at which this branch met an illegal choice. */
  turn: u16;
  /** A bit for each player whose choice that was. */
  stuck: u8;
  /** Between the two actions of a turn: 1 plus the player to act. */
  next: u8;
  movers: u32;
}

/** What people see of an outcome. The choices are kept only where the script's were not among them. */
@unmanaged
export class Summary {
  /** As in the bookmark. */
  turn: u16;
  stuck: u16;
  result: u8;
  cause: u8;
  p1Status: u8;
  p2Status: u8;
  p1Hp: u16;
  p2Hp: u16;
  p1Choices: u16;
  p2Choices: u16;
}

export const OUTCOMES = Outcomes.withRoom(32);
/** The state that the script starts from. */
export const ROOT = memory.data(<i32>STATE_SIZE, 16);
export const bookmark = changetype<Bookmark>(STATE + offsetof<Battle>('policy'));
const summary = changetype<Summary>(memory.data(offsetof<Summary>(), 16));

export let keep = Keep.Summary;

export function startKeeping(kept: Keep, tailSize: u32): void {
  keep = kept;
  OUTCOMES.clear(keep == Keep.Summary ? <u32>offsetof<Summary>() : <u32>STATE_SIZE, tailSize);
}

/** Notes which players, if any, had no legal choice on a turn of the script. */
@inline
export function markStuck(stuck: u32, turn: u32): void {
  battle.policy = 0;
  if (!stuck) return;
  bookmark.stuck = <u8>stuck;
  bookmark.turn = <u16>turn;
}

export function keepOutcome(weight: f64): MergedOutcome {
  if (keep == Keep.Summary) return OUTCOMES.add(summarize(), weight);
  if (battle.result >= <u8>Result.Desync) rewindToRoot();
  if (keep == Keep.StateForLastAction && bookmark.next) forgetBeforeLastAction(sideOf(bookmark.next - 1));
  else if (keep >= Keep.StateWithoutDamage) forgetLastDamage();
  return OUTCOMES.add(STATE, weight);
}

/** After a desync or freeze there is no one state, so all with the same cause are one outcome. */
function rewindToRoot(): void {
  const result = battle.result;
  const cause = battle.cause;
  copyState(STATE, ROOT);
  battle.result = result;
  battle.cause = cause;
  refreshChoices();
}

/** Returns the address of the state's summary. */
export function summarize(): usize {
  const isBroken = battle.result >= <u8>Result.Desync;
  summary.turn = bookmark.turn;
  summary.stuck = bookmark.stuck;
  summary.result = battle.result;
  summary.cause = isBroken ? battle.cause : 0;
  summary.p1Status = isBroken ? 0 : shownStatus(P1);
  summary.p2Status = isBroken ? 0 : shownStatus(P2);
  summary.p1Hp = isBroken ? 0 : P1.hp;
  summary.p2Hp = isBroken ? 0 : P2.hp;
  summary.p1Choices = bookmark.stuck & 1 ? P1.choices : 0;
  summary.p2Choices = bookmark.stuck & 2 ? P2.choices : 0;
  return changetype<usize>(summary);
}

@inline
function shownStatus(side: Side): u8 {
  return side.status & (<u8>~Status.Resting);
}
