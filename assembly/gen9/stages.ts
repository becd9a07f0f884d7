import { Stat } from './terms';

/** Seven stat stages, or changes to them, as one signed byte each. Combine different stats with `|`. */
export type Stages = u64;

export const STAT_COUNT = 7;

@inline export function stages(stat: Stat, amount: i32): Stages {
  return (<u64>(amount & 255)) << u64(stat << 3);
}
@inline export function stageOf(all: Stages, stat: Stat): i32 {
  return <i32>(<i8>(all >> (<u64>(stat << 3))));
}

/** The first stat that is not zero. `all` must have one. */
@inline export function firstStat(all: Stages): Stat {
  return (<i32>ctz(all)) >> 3;
}

@inline function lanes(all: Stages): v128 {
  return i64x2.splat(all);
}
@inline function packed(vector: v128): Stages {
  return i64x2.extract_lane(vector, 0);
}

@inline export function addStages(a: Stages, b: Stages): Stages {
  return packed(i8x16.add_sat_s(lanes(a), lanes(b)));
}
@inline export function negated(all: Stages): Stages {
  return packed(i8x16.neg(lanes(all)));
}
@inline export function rises(all: Stages): Stages {
  return packed(i8x16.max_s(lanes(all), i8x16.splat(0)));
}
@inline export function drops(all: Stages): Stages {
  return packed(i8x16.min_s(lanes(all), i8x16.splat(0)));
}

/** A mask that selects the stats that are not zero. */
@inline export function nonZero(all: Stages): Stages {
  return packed(i8x16.ne(lanes(all), i8x16.splat(0)));
}

/** The part of `change` that fits between -6 and 6. */
@inline export function capped(current: Stages, change: Stages): Stages {
  const sum = i8x16.add_sat_s(lanes(current), lanes(change));
  return packed(i8x16.sub(i8x16.max_s(i8x16.min_s(sum, i8x16.splat(6)), i8x16.splat(-6)), lanes(current)));
}

/** A mask that selects one stat, or all of them. */
@inline export function only(stat: Stat): Stages {
  return stages(stat, -1);
}
export const EVERY_STAT: Stages = 0x00ffffffffffffff;
