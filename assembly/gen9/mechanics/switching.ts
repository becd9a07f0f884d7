import { zeroBytes } from '../bytes';
import { Cause, byMove, bySpecies, byVolatile } from '../causes';
import { asMove } from '../custom/borrowed';
import { Move } from '../data/ids.generated';
import { moveData } from '../data/tables.generated';
import { EventKind, EventPhase } from '../event-kinds';
import { emit, enterPhase, recording } from '../events';
import { GameRule } from '../game-rules';
import { ConditionHook, unpassedVolatiles } from '../hooks/condition';
import { anyoneHasConditionWith, hasConditionWith, runConditions, tellConditions } from '../hooks/condition-dispatch';
import { hasUnbrokenTrait, run } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { refresh } from '../hooks/refresh';
import { Trait } from '../hooks/trait';
import { cancelActions } from '../state/actions';
import { battle, place } from '../state/battle';
import { MON_SIZE } from '../state/layout';
import { Lineup, append, bySpeed, first, foesOf, occupants } from '../state/lineup';
import { Mon, bit, monById } from '../state/mon';
import { Exit, Flag, Status, Volatile } from '../terms';
import { endAbility } from './abilities';
import { tellStages } from './boosts';
import { returnBorrowedSlots } from './move-slots';
import { setSpecies } from './species';
import { showOddTypes } from './types';

/** Undoes all that lasts only while a Pokémon is on the field. Its slot stays its own. */
@inline export function resetOnLeaving(mon: Mon): void {
  if (anyoneHasConditionWith(ConditionHook.OtherLeaves))
    for (let rest = occupants(); rest; rest >>= 8) tellConditions(first(rest), ConditionHook.OtherLeaves, mon);
  if (mon.borrowedSlots) returnBorrowedSlots(mon);
  const altered = mon.altered || mon.transformed || mon.is(Volatile.Roost);
  zeroBytes(changetype<usize>(mon) + offsetof<Mon>('abilityMemory'), offsetof<Mon>() - offsetof<Mon>('abilityMemory'));
  mon.active = false;
  if (battle.plays(GameRule.RageFistResets)) mon.timesAttacked = 0;
  mon.ability = mon.baseAbility;
  if (altered || mon.species != mon.baseSpecies) setSpecies(mon, mon.baseSpecies);
  mon.altered = false;
  mon.speed = mon.spe;
}

function passOn(from: Mon, to: Mon): void {
  if (from.exit == Exit.ShedTail) {
    to.volatiles = from.volatiles & bit(Volatile.Substitute);
    to.substituteHp = from.substituteHp;
    return;
  }
  const start = offsetof<Mon>('boosts');
  memory.copy(changetype<usize>(to) + start, changetype<usize>(from) + start, <usize>MON_SIZE - start);
  to.unmarkAll(unpassedVolatiles);
  runConditions(to, ConditionHook.Passed);
}

@hot function withdraw(mon: Mon, replacement: Mon): void {
  mon.leaving = true;
  run(mon, Hook.SwitchOut);
  endAbility(mon);
  cancelActions(mon);
  if (mon.exit == Exit.BatonPass || mon.exit == Exit.ShedTail) passOn(mon, replacement);
  resetOnLeaving(mon);
}

/** Puts a Pokémon on the field, in its own position, and shows it. Its switch-in effects are still to come. */
@inline export function bringOn(mon: Mon, kind: EventKind, cause: Cause): void {
  mon.active = true;
  if (mon.status == Status.Tox) mon.statusTurns = 0;
  refresh(mon);
  run(mon, Hook.BeforeEntry);
  emit(kind, mon, bySpecies((mon.illusion ? monById(mon.illusion) : mon).baseSpecies), mon.tera, cause);
  if (recording) showOddTypes(mon);
}

/** It is not the leaver's own last move if that called it, or if Magic Bounce sent it back. */
function partingMove(leaver: Mon): Move {
  return moveData(leaver.lastMove).has(Flag.SelfSwitch) ? leaver.lastMove : battle.lastMove;
}

/** Replaces a Pokémon, which may have fainted, with one from the bench. */
@hot export function replace(leaver: Mon, entrant: Mon, kind: EventKind): void {
  enterPhase(EventPhase.Switch);
  const cause = <i32>leaver.exit >= Exit.Pivot ? byMove(partingMove(leaver)) : 0;
  if (leaver.hp && leaver != entrant) withdraw(leaver, entrant);
  leaver.exit = <u8>Exit.None;
  leaver.dragged = false;
  leaver.allHooks = i64x2.splat(0);
  leaver.liveAbility = leaver.liveItem = 0;
  const position = leaver.position;
  place(leaver, entrant.position);
  place(entrant, position);
  bringOn(entrant, kind, cause);
  if (recording) tellStages(entrant, cause);
}

/** As the one that carries or the one that is carried. */
export function isInSkyDrop(mon: Mon): bool {
  return mon.is(Volatile.SkyDrop) || (mon.charged && asMove(mon.chargingMove) == Move.SkyDrop);
}

/** Gives the foes of a Pokémon that is about to switch out a last go at it, fastest first. */
export function announceWithdrawal(mon: Mon): void {
  let watchers: Lineup = 0;
  for (let rest = foesOf(mon); rest; rest >>= 8)
    if (hasConditionWith(first(rest), ConditionHook.FoeWithdraws)) watchers = append(watchers, first(rest));
  for (let rest = bySpeed(watchers); rest; rest >>= 8) tellConditions(first(rest), ConditionHook.FoeWithdraws, mon);
}

/** Whether a Pokémon can be forced out. If not, says why. */
export function canBeDragged(mon: Mon): bool {
  if (mon.isAny(bit(Volatile.Commanded) | bit(Volatile.Commanding)) || isInSkyDrop(mon)) return false;
  const anchored = hasUnbrokenTrait(mon, Trait.Anchored);
  if (!anchored && !mon.is(Volatile.Ingrain)) return true;
  emit(EventKind.Activate, mon, anchored ? mon.abilityCause : byVolatile(Volatile.Ingrain));
  return false;
}

/** In a single wild battle, to force a Pokémon out is to end the battle, which one of a lower level cannot do. */
export function canForceOut(user: Mon, target: Mon): bool {
  return battle.wild && !battle.doubles ? user.level >= target.level : hasBench(target);
}

/** Whether a Pokémon that wants to leave can, for a replacement or, if it is wild and alone, for good. */
export function hasWayOut(mon: Mon): bool {
  return hasBench(mon) || (battle.wild && mon.sideIndex == 1 && !mon.ally.hp);
}

/** Whether a Pokémon's trainer has anyone to bring in. */
@inline export function hasBench(mon: Mon): bool {
  return mon.bench != 0;
}
