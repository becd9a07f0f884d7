import { MAX_STAGE, Stat, Status } from './constants';
import { Side } from './state';

export const MAX_STAT: u32 = 999;

const STAGE_PERCENT = memory.data<u16>([25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400]);

/** Never below 1. */
@inline
export function atStage(value: u32, stage: i32): u32 {
  return max<u32>(1, (value * <u32>load<u16>(STAGE_PERCENT + 2 * (stage + MAX_STAGE))) / 100);
}

/** A stat as raising it to its stage would leave it, before burn and paralysis. */
export function stagedStat(side: Side, stat: Stat): u32 {
  return min(MAX_STAT, atStage(side.base(stat), side.stage(stat)));
}

@inline
export function applyParalysis(side: Side): void {
  const shift = select<u32>(2, 0, (<i32>side.status) & Status.Paralysis);
  side.spe = <u16>max<u32>(1, (<u32>side.spe) >> shift);
}

@inline
export function applyBurn(side: Side): void {
  if ((<i32>side.status) & Status.Burn) side.atk = <u16>max<u32>(1, (<u32>side.atk) >> 1);
}

/** The penalties are applied to the stats once, and stay whatever becomes of the status. */
@inline
export function applyStatusPenalties(side: Side): void {
  applyParalysis(side);
  applyBurn(side);
}

/** A stat from its species' base, before the 5 that all get or the level and 10 that HP gets. */
function grown(base: u32, level: u32, dv: u32, statExp: u32): u32 {
  const root = min<u32>(255, <u32>ceil(sqrt(<f64>statExp)));
  return (((base + dv) * 2 + (root >> 2)) * level) / 100;
}

export function statAtLevel(base: u32, level: u32, dv: u32, statExp: u32): u32 {
  return grown(base, level, dv, statExp) + 5;
}

export function hpAtLevel(base: u32, level: u32, dv: u32, statExp: u32): u32 {
  return grown(base, level, dv, statExp) + level + 10;
}
