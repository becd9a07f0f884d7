import { Result } from '../../battle/results';
import { byOther, bySpecies } from '../causes';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { ConditionHook } from '../hooks/condition';
import { tellConditions } from '../hooks/condition-dispatch';
import { tell, tellAll } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { refresh } from '../hooks/refresh';
import { battle, sideAt } from '../state/battle';
import { Mon, NOBODY, monById } from '../state/mon';
import { Exit, Other, Request } from '../terms';
import { endAbility } from './abilities';
import { updateMaxHp } from './species';
import { resetOnLeaving } from './switching';

// Faints wait here until they are announced, which is always before a step ends: `id | attacker's id << 4`, a byte each.
@lazy let pending: u64 = 0;

@inline function pendingCount(): i32 {
  return (<i32>(71 - clz(pending))) >> 3;
}

export function waitingFaints(): u64 {
  return pending;
}

export function restoreFaints(faints: u64): void {
  pending = faints;
}

export function forgetFaints(): void {
  pending = 0;
}

/** Takes a Pokémon to 0 HP. `attacker` is set only if its move's hit did that. */
export function knockOut(mon: Mon, attacker: Mon = NOBODY): void {
  if (mon.fainted || mon.faintQueued) return;
  mon.hp = 0;
  mon.exit = <u8>Exit.None;
  mon.faintQueued = true;
  pending |= (<u64>((<i32>mon.id) | ((<i32>attacker.id) << 4))) << u64(pendingCount() << 3);
}

/** Moves the latest faint to the front, as the cost of Steel Beam does. */
export function faintLatestFirst(): void {
  const shift = <u64>((pendingCount() - 1) << 3);
  pending = ((pending & (((<u64>1) << shift) - 1)) << 8) | (pending >> shift);
}

function faint(mon: Mon, attacker: Mon): void {
  const side = mon.side;
  emit(EventKind.Faint, mon);
  side.standing &= <u8>~((<i32>1) << (<i32>mon.position));
  if (side.totalFainted < 100) side.totalFainted++;
  side.faintedThisTurn = true;
  tellAll(Hook.AnyFaint, mon);
  tellConditions(mon, ConditionHook.Faint, attacker);
  mon.illusion = 0;
  endAbility(mon);
  if (mon.regresses && !mon.transformed) {
    mon.baseSpecies = mon.setSpecies;
    mon.baseAbility = mon.setAbility;
  }
  if (mon.tera) mon.altered = true;
  mon.tera = 0;
  mon.fainted = true;
  resetOnLeaving(mon);
  refresh(mon);
  if (!mon.regresses) return;
  mon.regresses = false;
  updateMaxHp(mon);
  emit(EventKind.DetailsChange, mon, bySpecies(mon.species), 0, byOther(Other.Silent));
}

/** Ends the battle if a side has nobody left. If neither has, the side that fainted last wins. */
export function checkWin(last: Mon = NOBODY): bool {
  if (battle.result) return true;
  const p1Stands = sideAt(0).standing != 0,
    p2Stands = sideAt(1).standing != 0;
  if (p1Stands && p2Stands) return false;
  const p1Wins = p1Stands || (!p2Stands && last.sideIndex == 0);
  battle.result = <u8>(p1Wins ? Result.P1 : p2Stands || last.exists ? Result.P2 : Result.Tie);
  battle.request = <u8>Request.End;
  return true;
}

function announcePending(mayEnd: bool): void {
  const count = pendingCount();
  let mon = NOBODY,
    attacker = NOBODY;
  while (pending) {
    mon = monById((<i32>pending) & 15);
    attacker = monById(((<i32>pending) >> 4) & 15);
    const rest = (pending >>= 8);
    faint(mon, attacker);
    if (pending != rest) mayEnd = true;
  }
  if (mayEnd && checkWin(mon)) return;
  if (attacker.active) tell(attacker, Hook.KnockOut, count);
}

/** Announces the waiting faints, lets Moxie and the like answer them, and returns whether the battle is over. */
@inline export function announceFaints(mayEnd: bool = true): bool {
  if (pending && !battle.result) announcePending(mayEnd);
  return battle.result != Result.None;
}
