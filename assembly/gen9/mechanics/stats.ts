import { GameRule } from '../game-rules';
import { Layer, handlerOf, hasTrait, listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { Trait } from '../hooks/trait';
import { X0_25, X1, X2, chain, modify } from '../modifiers';
import { battle, sideAt } from '../state/battle';
import { Mon } from '../state/mon';
import { Field, SideCondition, Stat, Status } from '../terms';

@inline export function atStage(value: i32, stage: i32): i32 {
  return stage >= 0 ? (value * (2 + stage)) >> 1 : (value * 2) / (2 - stage);
}

/** Wonder Room swaps Defense and Sp. Def. */
@inline export function underWonderRoom(stat: Stat): Stat {
  if (!battle.has(Field.WonderRoom)) return stat;
  return stat == Stat.Def ? Stat.Spd : stat == Stat.Spd ? Stat.Def : stat;
}

/** A stat with its stage and no modifiers, as Download and Photon Geyser compare them. Wonder Room swaps only the stages. */
export function stagedStat(mon: Mon, stat: Stat): i32 {
  return atStage(mon.stat(stat), mon.stage(underWonderRoom(stat)));
}

/** The first of the highest stats. */
export function bestStat(mon: Mon, withStages: bool): Stat {
  let best = Stat.Atk,
    highest = 0;
  for (let stat = Stat.Atk; stat <= Stat.Spe; stat++) {
    const value = withStages ? stagedStat(mon, stat) : mon.stat(stat);
    if (value > highest) best = stat;
    highest = max(highest, value);
  }
  return best;
}

@inline function withSpeedOf(layer: Layer, mon: Mon, total: i32): i32 {
  const handler = handlerOf(mon, layer, Hook.Speed);
  return handler ? chain(total, call_indirect<i32>(handler, mon)) : total;
}

@hot function speedModifier(mon: Mon): i32 {
  let total = withSpeedOf(Layer.Custom, mon, withSpeedOf(Layer.Item, mon, withSpeedOf(Layer.Ability, mon, X1)));
  if (!((<i32>mon.side.conditions) & SPEED_CONDITIONS)) return total;
  if (mon.side.has(SideCondition.Tailwind)) total = chain(total, X2);
  return mon.side.has(SideCondition.GrassPledge) ? chain(total, X0_25) : total;
}

const SPEED_CONDITIONS = (1 << SideCondition.Tailwind) | (1 << SideCondition.GrassPledge);
const MAX_SPEED = 10000;

@hot export function speedOf(mon: Mon): i32 {
  let speed = atStage(mon.spe, mon.stage(Stat.Spe));
  if (listens(mon, Hook.Speed) || (<i32>mon.side.conditions) & SPEED_CONDITIONS)
    speed = modify(speed, speedModifier(mon));
  if (mon.status == Status.Par && !hasTrait(mon, Trait.IgnoresParalysis)) speed >>= 1;
  return min(speed, MAX_SPEED);
}

@inline export function fieldBearsOnSpeed(): bool {
  return (
    (((<i32>(sideAt(0).conditions | sideAt(1).conditions)) & SPEED_CONDITIONS) | battle.turnsOf(Field.TrickRoom)) != 0
  );
}

/** Notes the speed by which a Pokémon is ranked. The game keeps 13 bits of it. */
@inline export function updateSpeed(mon: Mon, fieldCounts: bool = fieldBearsOnSpeed()): void {
  if (fieldCounts || mon.stage(Stat.Spe) || listens(mon, Hook.Speed) || mon.status == Status.Par)
    mon.speed = rankedSpeed(mon);
  else mon.speed = mon.spe;
}

@specialised function rankedSpeed(mon: Mon): u16 {
  const speed = speedOf(mon);
  if (battle.beyondHundred) return <u16>(battle.has(Field.TrickRoom) ? max(8191 - speed, 0) : min(speed, 8191));
  if (battle.plays(GameRule.TrickRoomNeverOverflows))
    return <u16>(min(speed, 8191) ^ (battle.has(Field.TrickRoom) ? 8191 : 0));
  return <u16>((battle.has(Field.TrickRoom) ? MAX_SPEED - speed : speed) & 8191);
}

/** In hectograms. */
export function weightOf(mon: Mon): i32 {
  let weight = <i32>mon.weight;
  for (let layer = 0; layer < Layer.Count; layer++) {
    const handler = handlerOf(mon, layer, Hook.Weight);
    if (handler) weight = call_indirect<i32>(handler, mon, weight);
  }
  return max(weight, 1);
}
