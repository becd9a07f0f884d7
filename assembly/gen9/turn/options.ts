// The legal choices, kept in the state as one mask for each slot.

import {
  Aim,
  EVERY_AIM,
  GIMMICK,
  GIMMICK_SHIFT,
  MEGA,
  MOVE_OPTIONS,
  PASS,
  SWITCH,
  SWITCH_OPTIONS,
  TERASTALLIZE,
  ULTRA,
  Z_MOVE,
} from '../choice-codes';
import { Move, Species } from '../data/ids.generated';
import { itemData, moveData } from '../data/tables.generated';
import { MoveHook, hasHook, move } from '../hooks/move';
import {
  LOCKS,
  facesImprison,
  fieldMayLimit,
  isTrapped,
  lockedMoveOf,
  mayLimitItself,
  usableSlots,
} from '../mechanics/limits';
import { megaFormeOf } from '../mechanics/mega-evolution';
import { slotsWithPp } from '../mechanics/move-slots';
import { isBarredFromTera } from '../mechanics/terastallization';
import { mayBeEmpowered, zMoveOf } from '../mechanics/unlocks';
import { Side, battle, monAt, sideAt } from '../state/battle';
import { Mon, bit } from '../state/mon';
import { STORY } from '../story/codes';
import { isStoryOption, shareBag, slotChoice } from '../story/options';
import { Exit, ItemFlag, Reach, Request, SpeciesFlag, Volatile } from '../terms';

/** A move's reach as it is chosen, which decides whether it takes a target. */
@inline export function chosenReach(mon: Mon, id: Move): Reach {
  const data = moveData(id);
  return hasHook(data, MoveHook.Reach)
    ? call_indirect<i32>(move(id).handler(MoveHook.Reach), mon, <i32>data.reach)
    : <i32>data.reach;
}

const FOES = (1 << (Aim.FirstFoe * 4)) | (1 << (Aim.SecondFoe * 4));
const OWN_SIDE = (1 << (Aim.FirstAlly * 4)) | (1 << (Aim.SecondAlly * 4));

/** The options of a move in slot 0. */
function aimsOf(reach: Reach, position: i32): i32 {
  const ally = 1 << ((Aim.SecondAlly - position) * 4);
  if (reach == Reach.Normal || reach == Reach.Any) return FOES | ally;
  if (reach == Reach.AdjacentFoe) return FOES;
  return reach == Reach.AdjacentAlly ? ally : reach == Reach.AdjacentAllyOrSelf ? OWN_SIDE : 1;
}

/** The same as a table, by reach and then position. */
@lazy const AIMS = memory.data((Reach.All + 1) * 2 * 4, 4);
for (let row = 0; row < (Reach.All + 1) * 2; row++) store<i32>(AIMS + row * 4, aimsOf(row >> 1, row & 1));

@inline function aimsAt(reach: Reach, mon: Mon): i32 {
  return load<i32>(AIMS + (reach * 2 + <i32>mon.position) * 4);
}

@hot function aimsOfSlot(mon: Mon, slot: i32): i32 {
  return aimsAt(chosenReach(mon, mon.move(slot)), mon) << slot;
}

@hot function aimedOptions(mon: Mon, slots: i32): i32 {
  return (aimsOfSlot(mon, 0) | aimsOfSlot(mon, 1) | aimsOfSlot(mon, 2) | aimsOfSlot(mon, 3)) & (slots * EVERY_AIM);
}

/** The move options that may carry Z-Power. A move that is ruled out may, and an attack is aimed as its Z-move is. */
function zMoveOptions(mon: Mon): i32 {
  let options = 0;
  for (let slots = slotsWithPp(mon); slots; slots &= slots - 1) {
    const zMove = zMoveOf(mon, mon.move(ctz(slots)));
    if (zMove) options |= (battle.doubles ? aimsAt(moveData(zMove).reach, mon) : 1) << ctz(slots);
  }
  return options;
}

/** The gimmick among a slot's options, or 0. */
@inline export function gimmickOf(options: i32): i32 {
  return (options >> GIMMICK_SHIFT) & GIMMICK;
}

/** The move options of a slot that may carry its gimmick. */
@inline export function gimmickMoves(slot: i32): i32 {
  const options = battle.options(slot);
  return gimmickOf(options) == Z_MOVE
    ? zMoveOptions(monAt(slot))
    : select(options & MOVE_OPTIONS, 0, gimmickOf(options));
}

/** A Pokémon that could Mega Evolve, has done so, or holds a Z-Crystal can never terastallize. */
function unusualGimmick(mon: Mon): i32 {
  const party = mon.party,
    forme = megaFormeOf(mon);
  if (forme && forme != Species.NecrozmaUltra) return party.megaUsed ? 0 : MEGA;
  if (forme && !party.ultraUsed) return ULTRA;
  if (itemData(mon.item).flags & ItemFlag.IsZCrystal) return !party.zMoveUsed && zMoveOptions(mon) ? Z_MOVE : 0;
  return !(mon.baseData.flags & SpeciesFlag.Empowered) && canTerastallize(mon) ? TERASTALLIZE : 0;
}

@inline function canTerastallize(mon: Mon): bool {
  return !mon.party.teraUsed && !isBarredFromTera(mon);
}

@inline export function gimmickFor(mon: Mon): i32 {
  return mayBeEmpowered(mon) ? unusualGimmick(mon) : canTerastallize(mon) ? TERASTALLIZE : 0;
}

/** The options that bring in those at these positions of a Pokémon's party. */
@inline function asSwitches(mon: Mon, positions: i32): i32 {
  return (battle.story ? positions >> (<i32>mon.party.benchShift) : positions) << SWITCH;
}

/** A Pokémon that is locked in or has nothing to use says "move 1". */
@specialised function limitedOptions(mon: Mon): i32 {
  if (!mon.active) return 1 << PASS;
  const usable = usableSlots(mon);
  mon.usableSlots = <u8>usable;
  if (mon.isAny(LOCKS | bit(Volatile.Commanding))) return mon.is(Volatile.Commanding) ? 1 << PASS : 1;
  return freeOptions(mon, usable, isTrapped(mon));
}

@hot function offerMoves(slot: i32, fieldLimits: bool): void {
  const mon = monAt(slot);
  if (fieldLimits || !mon.active || mayLimitItself(mon)) return battle.setOptions(slot, limitedOptions(mon));
  const usable = slotsWithPp(mon);
  mon.usableSlots = <u8>usable;
  battle.setOptions(slot, freeOptions(mon, usable, false));
}

/** For one that is not locked in, and may use these move slots. */
@inline export function freeOptions(mon: Mon, usable: i32, trapped: bool): i32 {
  const switches = trapped ? 0 : asSwitches(mon, mon.bench);
  if (!usable) return 1 | switches;
  return (battle.doubles ? aimedOptions(mon, usable) : usable) | switches | (gimmickFor(mon) << GIMMICK_SHIFT);
}

@hot export function requestMoves(): void {
  battle.request = <u8>Request.Move;
  const fieldLimits = fieldMayLimit();
  if (battle.doubles) {
    for (let slot = 0; slot < 4; slot++) offerMoves(slot, fieldLimits);
  } else {
    offerMoves(0, fieldLimits);
    offerMoves(2, fieldLimits);
  }
}

/** The move that a slot's Pokémon has no choice but to use, -1 if it must recharge, or 0 if it is free. */
export function forcedMove(slot: i32): i32 {
  const mon = monAt(slot);
  if (mon.isAny(LOCKS)) return lockedMoveOf(mon) || -1;
  return mon.usableSlots ? Move.None : Move.Struggle;
}

function switchOptions(mon: Mon, side: Side): i32 {
  if (mon.exit == Exit.RevivalBlessing) return asSwitches(mon, mon.partyPositions & ~(<i32>side.standing));
  if (!mon.exit) return 1 << PASS;
  const tooFew = mon.ally.exit != Exit.None && !side.others && popcnt(side.bench) < 2;
  return asSwitches(mon, mon.bench) | ((<i32>tooFew) << PASS);
}

/** p1 says what comes of a ball, and p2 waits. */
function requestVerdict(): bool {
  battle.request = <u8>Request.Switch;
  for (let slot = 0; slot < 4; slot += battle.stride) battle.setOptions(slot, slot < 2 ? 1 << PASS : 0);
  return true;
}

/** Asks for the replacements that are wanted and can be had. Returns whether there are any. */
@hot export function requestSwitches(): bool {
  let wanted = 0;
  for (let slot = 0; slot < 4; slot += battle.stride) {
    const mon = monAt(slot);
    if (mon.exit && !mon.bench && mon.exit != Exit.RevivalBlessing) mon.exit = <u8>Exit.None;
    if (mon.exit) wanted |= 1 << (slot >> 1);
  }
  if (battle.inBall) return requestVerdict();
  if (!wanted) return false;
  battle.request = <u8>Request.Switch;
  for (let slot = 0; slot < 4; slot += battle.stride) {
    battle.setOptions(slot, (wanted >> (slot >> 1)) & 1 ? switchOptions(monAt(slot), sideAt(slot >> 1)) : 0);
  }
  return true;
}

@inline export function isSwitchCode(code: i32): bool {
  return code >= SWITCH && code < PASS;
}

function isOption(slot: i32, code: i32): bool {
  if (code >= STORY) return isStoryOption(slot, code);
  const options = battle.options(slot),
    plain = code & ~GIMMICK;
  if (code != plain) return code - plain == gimmickOf(options) && ((gimmickMoves(slot) >> plain) & 1) != 0;
  if (plain > PASS) return false;
  // A player who cannot know that Imprison leaves only Struggle may still name a target.
  const unawares =
    options & MOVE_OPTIONS && forcedMove(slot) == Move.Struggle && facesImprison(monAt(slot)) && battle.doubles;
  return ((options >> plain) & 1) != 0 || (unawares && plain < SWITCH && plain % 4 == 0);
}

/** Whether two legal choices of a side's slots go together. */
@inline export function areCompatible(side: i32, first: i32, second: i32): bool {
  if (battle.story && (first >= STORY || second >= STORY || sideAt(side).others)) return shareBag(side, first, second);
  if (first & GIMMICK && !((first ^ second) & GIMMICK)) return false;
  if (first != second) return true;
  const anyCanSwitch = ((battle.options(side * 2) | battle.options(side * 2 + 1)) & SWITCH_OPTIONS) != 0;
  return !isSwitchCode(first) && !(first == PASS && anyCanSwitch);
}

/** How many Pokémon a side picks at team preview. */
@inline export function pickCount(side: Side): i32 {
  return min<i32>(battle.bring, side.registered);
}

function isLegalTeam(side: Side, choice: i32): bool {
  let picked = 0;
  for (let i = 0; i < pickCount(side); i++, choice >>>= 4) {
    const position = choice & 15;
    if (!position || position > <i32>side.registered || (picked >> position) & 1) return false;
    picked |= 1 << position;
  }
  return choice == 0;
}

export function isLegal(side: i32, choice: i32): bool {
  if (battle.request == Request.End) return false;
  if (battle.request == Request.TeamPreview) return isLegalTeam(sideAt(side), choice);
  if (!battle.options(side * 2)) return choice == 0;
  const first = slotChoice(choice, 0),
    second = slotChoice(choice, 1);
  if (!isOption(side * 2, first)) return false;
  return battle.doubles ? isOption(side * 2 + 1, second) && areCompatible(side, first, second) : second == 0;
}
