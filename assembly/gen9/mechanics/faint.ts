import { Result } from '../../battle/results';
import { byOther, bySpecies } from '../causes';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { ConditionHook } from '../hooks/condition';
import { tellConditions } from '../hooks/condition-dispatch';
import { run, tell, tellAll } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { refresh } from '../hooks/refresh';
import { scratch } from '../scratch';
import { battle, sideAt } from '../state/battle';
import { Mon, NOBODY, monById } from '../state/mon';
import { Exit, Other, Request } from '../terms';
import { endAbility } from './abilities';
import { updateMaxHp } from './species';
import { resetOnLeaving } from './switching';

const ID_BITS = 5;
const ID_MASK = (1 << ID_BITS) - 1;
const FAINT_BITS = 2 * ID_BITS;

@inline function pendingCount(): i32 {
  return (63 + FAINT_BITS - <i32>clz(scratch.faints)) / FAINT_BITS;
}

/** Takes a Pokémon to 0 HP. `attacker` is set only if its move's hit did that. */
export function knockOut(mon: Mon, attacker: Mon = NOBODY): void {
  if (mon.fainted || mon.faintQueued) return;
  mon.hp = mon.hpShape = 0;
  mon.exit = <u8>Exit.None;
  mon.faintQueued = true;
  scratch.faints |= (<u64>((<i32>mon.id) | ((<i32>attacker.id) << ID_BITS))) << u64(pendingCount() * FAINT_BITS);
}

/** Moves the latest faint to the front, as the cost of Steel Beam does. */
export function faintLatestFirst(): void {
  const shift = <u64>((pendingCount() - 1) * FAINT_BITS);
  scratch.faints = ((scratch.faints & (((<u64>1) << shift) - 1)) << FAINT_BITS) | (scratch.faints >> shift);
}

function countLoss(mon: Mon): void {
  mon.side.standing &= <u16>~((<i32>1) << (<i32>mon.position));
  mon.side.faintedThisTurn = true;
  if (mon.party.totalFainted < 100) mon.party.totalFainted++;
}

/** Its own effects answer first, then the others', and then its conditions. */
function answerFaint(mon: Mon, attacker: Mon): void {
  run(mon, Hook.Faint);
  tellAll(Hook.AnyFaint, mon);
  tellConditions(mon, ConditionHook.Faint, attacker);
}

/** A fainted Pokémon loses what one that leaves does, and also its Illusion, its Tera type and any forme that `regresses`. */
function layToRest(mon: Mon): void {
  mon.illusion = 0;
  endAbility(mon);
  mon.fainted = true;
  mon.altered = mon.altered || mon.tera != 0;
  mon.tera = 0;
  if (mon.regresses && !mon.transformed) {
    mon.baseSpecies = mon.setSpecies;
    mon.baseAbility = mon.setAbility;
  }
  resetOnLeaving(mon);
  refresh(mon);
  if (mon.regresses) showFirstForme(mon);
}

function showFirstForme(mon: Mon): void {
  mon.regresses = false;
  updateMaxHp(mon);
  emit(EventKind.DetailsChange, mon, bySpecies(mon.species), 0, byOther(Other.Silent));
}

function faint(mon: Mon, attacker: Mon): void {
  emit(EventKind.Faint, mon);
  countLoss(mon);
  answerFaint(mon, attacker);
  layToRest(mon);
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

@inline function victimOf(entry: i32): Mon {
  return monById(entry & ID_MASK);
}
@inline function attackerOf(entry: i32): Mon {
  return monById((entry >> ID_BITS) & ID_MASK);
}

/** Returns its entry. */
function announceEarliest(): i32 {
  const entry = <i32>scratch.faints;
  scratch.faints >>= FAINT_BITS;
  faint(victimOf(entry), attackerOf(entry));
  return entry;
}

/** A faint that another brings about, as by Destiny Bond, may always end the battle, and earns nobody a knockout. */
function announcePending(mayEnd: bool): void {
  const felled = pendingCount();
  let last = 0,
    announced = 0;
  for (; scratch.faints; announced++) last = announceEarliest();
  const isOver = (mayEnd || announced > felled) && checkWin(victimOf(last));
  if (!isOver && attackerOf(last).active) tell(attackerOf(last), Hook.KnockOut, felled);
}

/** Announces the waiting faints, lets Moxie and the like answer them, and returns whether the battle is over. */
@inline export function announceFaints(mayEnd: bool = true): bool {
  if (scratch.faints && !battle.result) announcePending(mayEnd);
  return battle.result != Result.None;
}
