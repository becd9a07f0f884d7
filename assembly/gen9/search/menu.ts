// Says what each of a slot's options is, for the network's prior.

import { fielded, foesOfPlace } from '../../search/board';
import { MoveTrait, OptionFeature } from '../../search/features';
import { NO_PLACE } from '../../search/inputs';
import { addForm, addMoveOption, addRow, addSwitch, addTarget } from '../../search/options';
import { USELESS, pairOf } from '../../search/profiles';
import { Row } from '../../search/row';
import { Aim, GIMMICK, MEGA, PASS, SWITCH, TERASTALLIZE, ULTRA, Z_MOVE } from '../choice-codes';
import { MoveData, moveData } from '../data/tables.generated';
import { HAZARDS, maxLayers } from '../mechanics/sides';
import { isForField, isSpread } from '../phases/targets';
import { capped, rises } from '../stages';
import { battle, monAt } from '../state/battle';
import { Mon } from '../state/mon';
import { STORY } from '../story/codes';
import { Category, Flag, Reach, Request, Volatile } from '../terms';
import { slotAimedAt } from '../turn/actions';
import { forcedMove, isSwitchCode } from '../turn/options';
import { priorityOf } from '../turn/queue';
import { traitsOfMove } from './move-traits';
import { placeOfMon } from './places';

enum Own {
  ProtectsAgain = OptionFeature.Own,
  HasHazardsToClear,
  HasBoostsToUndo,
  IsBoostedAlready,
  TargetJustProtected,
  HazardVictims,
  TargetHasItem,
  MeetsSubstitute,
  MegaEvolves,
  SpendsZMove,
}

function hasNothingToAdd(mon: Mon, data: MoveData): bool {
  const condition = <i32>data.sideCondition;
  if (condition)
    return (HAZARDS >> condition) & 1 ? mon.foeSide.count(condition) >= maxLayers(condition) : mon.side.has(condition);
  if (data.weather) return data.weather == battle.weather && !data.has(Flag.SelfSwitch);
  if (data.terrain) return data.terrain == battle.terrain;
  if (data.reach != Reach.Self) return false;
  if (data.has(Flag.Heal)) return mon.hp == mon.maxHp;
  return data.volatile ? mon.is(data.volatile) : rises(data.boosts) != 0 && !rises(capped(mon.boosts, data.boosts));
}

/** Returns whether the move does anything to the target. */
function aimAt<G>(row: Row, mon: Mon, slot: i32, target: Mon, form: i32): bool {
  if (!target.active || target == mon) return false;
  const data = moveData(mon.move(slot)),
    isStatus = data.category == Category.Status,
    isShielded = target.is(Volatile.Substitute) && !data.has(Flag.BypassSub);
  if (isStatus && (isShielded || (data.volatile && target.is(data.volatile)))) return false;
  row.flag(Own.MeetsSubstitute, isShielded);
  row.flag(Own.TargetJustProtected, target.is(Volatile.Stall));
  row.flag(Own.TargetHasItem, target.item != 0 && traitsOfMove(mon.move(slot)).get(MoveTrait.TakesItem) > 0);
  return addTarget<G>(row, placeOfMon(mon), slot, placeOfMon(target), form);
}

/** Returns whether the move does anything. */
function addTargets<G>(row: Row, mon: Mon, slot: i32, aim: Aim, form: i32): bool {
  const data = moveData(mon.move(slot)),
    foe = monAt(2 * <i32>mon.foeSide.index),
    foes = foesOfPlace(fielded, placeOfMon(mon));
  if (aim >= Aim.FirstAlly) {
    row.set(OptionFeature.AimsAtAlly, 1);
    return aimAt<G>(row, mon, slot, mon.ally, form) || (data.category == Category.Status && mon.ally.active);
  }
  if (data.reach == Reach.Self || data.reach == Reach.Allies || isForField(data.reach)) {
    // The rehearsal is a single battle, in which a move for an ally fails.
    const fails = foes && !battle.doubles && pairOf<G>(placeOfMon(mon), ctz(foes), 0).get(slot) == USELESS;
    return !fails && !hasNothingToAdd(mon, data);
  }
  if (!isSpread(data.reach)) {
    const target = aim == Aim.None ? foe : monAt(slotAimedAt(mon, aim));
    return aimAt<G>(row, mon, slot, target.active || !battle.doubles ? target : target.ally, form);
  }
  if (data.reach == Reach.AllAdjacent) aimAt<G>(row, mon, slot, mon.ally, form);
  const first = aimAt<G>(row, mon, slot, foe, form);
  return aimAt<G>(row, mon, slot, foe.ally, form) || first;
}

function addCircumstances(row: Row, mon: Mon, traits: Row): void {
  const foe = monAt(2 * <i32>mon.foeSide.index),
    raises = traits.get(MoveTrait.RaisesAttack) + traits.get(MoveTrait.RaisesSpecial),
    lays = traits.get(MoveTrait.LaysRocks) + traits.get(MoveTrait.LaysSpikes);
  if (mon.is(Volatile.Stall)) row.set(Own.ProtectsAgain, traits.get(MoveTrait.Protects));
  if ((<i32>mon.side.conditions) & HAZARDS) row.set(Own.HasHazardsToClear, traits.get(MoveTrait.ClearsHazards));
  if (rises(foe.boosts | foe.ally.boosts)) row.set(Own.HasBoostsToUndo, traits.get(MoveTrait.UndoesBoosts));
  if (rises(mon.boosts)) row.set(Own.IsBoostedAlready, raises);
  row.set(Own.HazardVictims, (lays * f32(popcnt(mon.foeSide.bench))) / 4);
}

function describeMove<G>(menu: i32, mon: Mon, code: i32): void {
  const slot = code & 3,
    form = code & GIMMICK,
    id = mon.move(slot),
    traits = traitsOfMove(id),
    row = addMoveOption(menu, slot, traits, priorityOf(mon, id), mon.pp(slot)),
    tooLate = mon.moveActions != 0 && traits.get(MoveTrait.OnlyOnEntry) > 0;
  addCircumstances(row, mon, traits);
  row.flag(
    OptionFeature.IsPointless,
    tooLate || !addTargets<G>(row, mon, slot, (code - form) >> 2, form == MEGA ? 0 : form),
  );
  row.flag(Own.MegaEvolves, form == MEGA || form == ULTRA);
  row.flag(Own.SpendsZMove, form == Z_MOVE);
  if (form == TERASTALLIZE || form == Z_MOVE) addForm<G>(row, placeOfMon(mon), form);
}

export function describeSlot<G>(menu: i32, codes: usize, count: i32): void {
  const mon = monAt(menu),
    leaver = battle.request == Request.Move ? placeOfMon(mon) : NO_PLACE;
  for (let index = 0; index < count; index++) {
    const code = <i32>load<u16>(codes + 2 * index);
    if (isSwitchCode(code)) addSwitch(menu, placeOfMon(mon.partyMember(code - SWITCH)), leaver);
    else if (code == PASS || code >= STORY || forcedMove(menu)) addRow(menu, OptionFeature.IsOther);
    else describeMove<G>(menu, mon, code);
  }
}
