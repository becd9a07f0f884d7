// One step as one Game Boy plays it: the choices, the order, each side's action, and fainting.
import { Result } from '../battle/results';
import { act } from './action';
import { pickMove, pickNothing } from './choices';
import { Cause, Choice, EventKind, Purpose, Volatile } from './constants';
import { priorityOf } from './data/moves';
import { hasDesyncClause } from './desync-clause';
import { chanceIf } from './draws';
import { emit } from './events';
import { loseBideTotal } from './moves/bide';
import { releaseIfSpent, restartTrap } from './moves/trapping';
import { residualsOf, takeResidualDamage } from './residual';
import { battle, foeOf, P1, P2, Side, sideOf } from './state';
import { switchTo } from './switching';
import { asViewed, isOwnGameBoy } from './viewer';

/** `openTurn` and then both actions, written out for each number of switches so that nothing is asked twice. */
@inline
export function playStep(choice1: u32, choice2: u32): void {
  if (!P1.hp || !P2.hp) return replaceFainted(choice1, choice2);
  countTurn(choice1, choice2);
  const p1Switches = u32(isSwitch(choice1));
  const switchers = p1Switches + u32(isSwitch(choice2));
  // The processor cannot guess who switches, so it is asked only how many do.
  if (switchers == 1) {
    const mover = select<Side>(P2, P1, p1Switches);
    const other = foeOf(mover);
    pick(mover, select<u32>(choice2, choice1, p1Switches));
    switchTo(other, mover, select<u32>(choice1, choice2, p1Switches) - Choice.Switch);
    if (battle.result) return;
    const first = firstToAct();
    // The side that switched has nothing left to do but take any poison or burn, in its place in the order.
    if (residualsOf(other) && other == first) return takeActions(first, 1 << mover.player);
    if (takeMove(mover, other) && (!residualsOf(other) || other == first || takeResiduals(other, mover))) closeTurn();
  } else if (switchers) {
    switchTo(P1, P2, choice1 - Choice.Switch);
    switchTo(P2, P1, choice2 - Choice.Switch);
    const first = firstToAct();
    if (residualsOf(P1) | residualsOf(P2)) takeActions(first, 0);
  } else {
    pick(P1, choice1);
    pick(P2, choice2);
    if (battle.result) return;
    const first = firstToAct();
    const second = foeOf(first);
    if (takeMove(first, second) && takeMove(second, first)) closeTurn();
  }
}

function takeActions(first: Side, movers: u32): void {
  if (takeAction(first, movers) && takeAction(foeOf(first), movers)) closeTurn();
}

@inline
function countTurn(choice1: u32, choice2: u32): void {
  battle.turn++;
  if ((P1.volatiles | P2.volatiles) & (Volatile.Flinch | Volatile.Trapping)) settleLastTurn(choice1, choice2);
}

/**
 * Takes in the choices. Switches happen at once, before the order is decided.
 * Returns a bit for each player whose action is still to come, or -1 if the step is over.
 */
export function openTurn(choice1: u32, choice2: u32): i32 {
  if (!P1.hp || !P2.hp) {
    replaceFainted(choice1, choice2);
    return -1;
  }
  countTurn(choice1, choice2);
  let movers = 0;
  for (let player: u32 = 0; player < 2; player++) {
    const side = sideOf(player);
    const choice = player ? choice2 : choice1;
    if (isSwitch(choice)) switchTo(side, foeOf(side), choice - Choice.Switch);
    else pick(side, choice);
    movers |= i32(!isSwitch(choice)) << player;
  }
  return battle.result ? -1 : movers;
}

function replaceFainted(choice1: u32, choice2: u32): void {
  const p1First = isSwitch(choice1);
  const side = select<Side>(P1, P2, p1First);
  switchTo(side, foeOf(side), select<u32>(choice1, choice2, p1First) - Choice.Switch);
  if (!P2.hp) switchTo(P2, P1, choice2 - Choice.Switch);
}

/** Returns whether the turn goes on. */
export function takeAction(user: Side, movers: u32): bool {
  const target = foeOf(user);
  return (movers >> (<u32>user.player)) & 1 ? takeMove(user, target) : takeResiduals(user, target);
}

function takeMove(user: Side, target: Side): bool {
  act(user, target);
  if (target.hp && !battle.result) return (user.hp != 0 && !residualsOf(user)) || takeResiduals(user, target);
  settleFaints(target);
  return false;
}

/** Each side takes its poison, burn and Leech Seed straight after its own action, unless that was a knockout. */
function takeResiduals(user: Side, target: Side): bool {
  takeResidualDamage(user, target);
  if (user.hp) return true;
  settleFaints(user);
  return false;
}

@inline
export function closeTurn(): void {
  if (!((P1.volatiles | P2.volatiles) & Volatile.Trapping)) return;
  releaseIfSpent(P1);
  releaseIfSpent(P2);
}

@inline
function isSwitch(choice: u32): bool {
  return choice - Choice.Switch < <u32>(Choice.Fight - Choice.Switch);
}

@inline
function pick(side: Side, choice: u32): void {
  if (choice < <u32>Choice.Switch) pickMove(side, choice);
  else pickNothing(side);
}

function settleLastTurn(choice1: u32, choice2: u32): void {
  if (isSwitch(choice2) && !isSwitch(choice1)) restartTrap(P1);
  if (isSwitch(choice1) && !isSwitch(choice2)) restartTrap(P2);
  if (!(P1.has(Volatile.Flinch) || P2.has(Volatile.Flinch))) return;
  // GLITCH: a Game Boy whose own Pokémon is raging or recharging skips clearing both flinches.
  const busy = Volatile.Rage | Volatile.Recharge;
  if (asViewed<bool>(P1, P1.has(busy), P2.has(busy), Cause.RageFlinch, false)) return;
  P1.remove(Volatile.Flinch);
  P2.remove(Volatile.Flinch);
}

/** GLITCH: a side that picked no move still has a selected one, and not always the same on both Game Boys. */
@inline
export function firstToAct(): Side {
  const onFirst = priorityOf(P1.selected) - priorityOf(P2.farSelected);
  const onSecond = priorityOf(P1.farSelected) - priorityOf(P2.selected);
  const faster = <i32>P1.spe - <i32>P2.spe;
  let lead = (onFirst << 16) + faster;
  if (onFirst != onSecond) lead = viewedLead(lead, (onSecond << 16) + faster);
  const p2WinsTie = chanceIf(!lead, 128, Purpose.SpeedTie);
  return select<Side>(P2, P1, lead < i32(p2WinsTie));
}

function viewedLead(onFirst: i32, onSecond: i32): i32 {
  const sameOrder = onFirst > 0 == onSecond > 0 && onFirst < 0 == onSecond < 0;
  if (sameOrder) return onFirst;
  if (hasDesyncClause()) return ((priorityOf(P1.selected) - priorityOf(P2.selected)) << 16) + <i32>P1.spe - <i32>P2.spe;
  return isOwnGameBoy(P1, Cause.LeftoverPriority) ? onFirst : onSecond;
}

/** The turn stops as soon as a Pokémon faints. */
function settleFaints(first: Side): void {
  if (battle.result) return;
  const second = foeOf(first);
  faint(first);
  if (!second.hp) faint(second);
  else if (second.has(Volatile.Bide)) loseBideTotal(second);
  if (!P1.standing) battle.result = <u8>(P2.standing ? Result.P2 : Result.Tie);
  else if (!P2.standing) battle.result = <u8>Result.P1;
}

@inline
function faint(side: Side): void {
  side.status = 0;
  side.standing = <u8>side.bench;
  emit(EventKind.Faint, side);
}
