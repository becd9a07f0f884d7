// Says what each of a side's choices is, for the network's prior.

import { placeOf } from '../../search/board';
import { OptionFeature } from '../../search/features';
import { NO_PLACE } from '../../search/inputs';
import { addMoveOption, addRow, addSwitch, addTarget } from '../../search/options';
import { Choice, Effect, PP_MASK, Status, Volatile } from '../constants';
import { MoveData, moveData } from '../data/moves';
import { sleepClauseProtects } from '../effects/sleep';
import { healingFails } from '../moves/heal';
import { Side, foeOf } from '../state';
import { traitsOfMove } from './profile';

enum Own {
  IsBoostedAlready = OptionFeature.Own,
  TargetHasStatus,
  TargetCannotAct,
}

function hasNothingToAdd(user: Side, foe: Side, move: MoveData): bool {
  switch (move.effect) {
    case Effect.Sleep:
      return (foe.status != 0 && !foe.has(Volatile.Recharge)) || sleepClauseProtects(foe);
    case Effect.Paralyze:
    case Effect.Poison:
      return foe.status != 0;
    case Effect.DreamEater:
      return !(foe.status & Status.Sleep);
    case Effect.Confuse:
      return foe.has(Volatile.Confusion | Volatile.Substitute);
    case Effect.LeechSeed:
      return foe.has(Volatile.LeechSeed);
    case Effect.Heal:
      return healingFails(user.hp, user.maxHp);
    case Effect.Reflect:
      return user.has(Volatile.Reflect);
    case Effect.LightScreen:
      return user.has(Volatile.LightScreen);
    case Effect.Substitute:
      return user.has(Volatile.Substitute) || user.hp <= user.maxHp >> 2;
    case Effect.Raise:
      return user.stage(move.stat) == 6;
  }
  return move.effect >= Effect.Splash;
}

@inline function placeOfActive(side: Side): i32 {
  return placeOf(side.player, side.slot);
}

function describeMove<G>(user: Side, slot: i32): void {
  const foe = foeOf(user),
    move = moveData(user.move(slot)),
    pp = (user.pp >> (8 * slot)) & PP_MASK,
    row = addMoveOption(2 * <i32>user.player, slot, traitsOfMove(user.move(slot)), move.priority, pp),
    works = !hasNothingToAdd(user, foe, move) && addTarget<G>(row, placeOfActive(user), slot, placeOfActive(foe), 0);
  row.flag(OptionFeature.IsPointless, !works);
  row.flag(Own.IsBoostedAlready, move.effect == Effect.Raise && user.stage(move.stat) > 0);
  row.flag(Own.TargetHasStatus, move.chance != 0 && foe.status != 0);
  row.flag(Own.TargetCannotAct, (foe.status & (Status.Sleep | Status.Freeze)) != 0 || foe.has(Volatile.Recharge));
}

export function describeChoices<G>(side: Side, codes: usize, count: i32): void {
  const menu = 2 * <i32>side.player;
  for (let index = 0; index < count; index++) {
    const choice = <i32>load<u16>(codes + 2 * index);
    if (choice < Choice.Switch) describeMove<G>(side, choice);
    else if (choice >= Choice.Fight) addRow(menu, OptionFeature.IsOther);
    else addSwitch(menu, placeOf(side.player, choice - Choice.Switch), side.hp ? placeOfActive(side) : NO_PLACE);
  }
}
