// A wild battle, in which p2 has no trainer: running away, and balls.

import { Result } from '../../battle/results';
import { Type } from '../data/ids.generated';
import { chance } from '../draw';
import { EventKind, Purpose } from '../event-kinds';
import { emit } from '../events';
import { hasTrait } from '../hooks/dispatch';
import { Trait } from '../hooks/trait';
import { isTrapped } from '../mechanics/limits';
import { scratch } from '../scratch';
import { clearQueue } from '../state/actions';
import { battle } from '../state/battle';
import { first, foesOf, sizeOf, standingOn } from '../state/lineup';
import { Mon, monById } from '../state/mon';
import { Request } from '../terms';
import { Ending } from './codes';

/** The odds of getting away are in 256ths, and rise by this much with each failed attempt. */
const ODDS_PER_ATTEMPT = 30;

@inline export function isWild(mon: Mon): bool {
  return battle.wild && mon.sideIndex == 1;
}

/** Whether it is the player's, and faces wild Pokémon. */
@inline export function isInTheWild(mon: Mon): bool {
  return battle.wild && mon.sideIndex == 0;
}

function endBattle(ending: Ending): void {
  battle.ending = <u8>ending;
  battle.result = <u8>(ending == Ending.Caught ? Result.P1 : Result.Tie);
  battle.request = <u8>Request.End;
  battle.residualDue = false;
  clearQueue();
}

/** Ends the battle with this Pokémon gone from it. */
export function leaveBattle(mon: Mon): void {
  emit(EventKind.Escape, mon);
  endBattle(isWild(mon) ? Ending.Fled : Ending.Ran);
}

function alwaysEscapes(mon: Mon): bool {
  return mon.hasType(Type.Ghost) || hasTrait(mon, Trait.RunsAway);
}

export function canRun(mon: Mon): bool {
  return battle.wild && (alwaysEscapes(mon) || !isTrapped(mon));
}

/** A wild Pokémon always gets away. The player's does if no foe is faster, going by stats alone, and otherwise by luck. */
export function tryToRun(mon: Mon): void {
  let fastest = 1;
  for (let rest = foesOf(mon); rest; rest >>= 8) fastest = max(fastest, <i32>first(rest).spe);
  const isSure = isWild(mon) || alwaysEscapes(mon) || <i32>mon.spe >= fastest,
    odds = (<i32>mon.spe * 128) / fastest + ODDS_PER_ATTEMPT * <i32>battle.runAttempts;
  if (isSure || chance(odds, 256, Purpose.Escape, mon, 0)) return leaveBattle(mon);
  if (battle.runAttempts < 255) battle.runAttempts++;
  emit(EventKind.NoEscape, mon);
}

/** There is no aiming at one of two, nor at one that is out of sight. */
export function canThrowBall(user: Mon): bool {
  const foes = foesOf(user);
  return isInTheWild(user) && sizeOf(foes) == 1 && !first(foes).hiding;
}

/** The step ends after this action, and asks p1 for the verdict. */
export function throwBall(): void {
  battle.inBall = first(standingOn(1)).id;
  scratch.departing = true;
}

export function openBall(caught: bool): void {
  emit(caught ? EventKind.Caught : EventKind.BrokeFree, monById(battle.inBall));
  battle.inBall = 0;
  if (caught) endBattle(Ending.Caught);
}
