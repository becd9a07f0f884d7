import { GameRule } from '../game-rules';
import { Layer, handlerOf, hasTrait, listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { Trait } from '../hooks/trait';
import { X0_25, X1, chain, modify } from '../modifiers';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { Field, SideCondition, Stat, Status } from '../terms';

/** What each stage from -6 multiplies by, in units of 2^-32 and rounded up, which is exact for any stat. */
@lazy const STAGE_FACTORS = memory.data(13 * 8, 8);
for (let stage = -6; stage <= 6; stage++) {
  const above = <u64>(2 + max(stage, 0)),
    below = <u64>(2 - min(stage, 0));
  store<u64>(STAGE_FACTORS + (stage + 6) * 8, ((above << 32) + below - 1) / below);
}

@inline export function atStage(value: i32, stage: i32): i32 {
  return <i32>((<u64>(<u32>value) * load<u64>(STAGE_FACTORS + (stage + 6) * 8)) >> 32);
}

/** Wonder Room swaps Defense and Sp. Def. */
@inline export function underWonderRoom(stat: Stat): Stat {
  const swaps = battle.has(Field.WonderRoom) && (stat == Stat.Def || stat == Stat.Spd);
  return swaps ? Stat.Def + Stat.Spd - stat : stat;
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

@specialised function ownSpeedModifier(mon: Mon): i32 {
  return withSpeedOf(Layer.Custom, mon, withSpeedOf(Layer.Item, mon, withSpeedOf(Layer.Ability, mon, X1)));
}

@inline function speedModifier(mon: Mon): i32 {
  const side = mon.side,
    total = (listens(mon, Hook.Speed) ? ownSpeedModifier(mon) : X1) << i32(side.has(SideCondition.Tailwind));
  return side.has(SideCondition.GrassPledge) ? chain(total, X0_25) : total;
}

const MAX_SPEED = 10000;

@hot export function speedOf(mon: Mon): i32 {
  let speed = modify(atStage(mon.spe, mon.stage(Stat.Spe)), speedModifier(mon));
  if (mon.status == Status.Par && !hasTrait(mon, Trait.IgnoresParalysis)) speed >>= 1;
  return min(speed, MAX_SPEED);
}

/** Notes the speed by which a Pokémon is ranked. The game keeps 13 bits of it. */
@hot export function updateSpeed(mon: Mon): void {
  const speed = speedOf(mon);
  mon.speed = (speed >> 13) | battle.turnsOf(Field.TrickRoom) ? rankedSpeed(speed) : <u16>speed;
}

function rankedSpeed(speed: i32): u16 {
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
