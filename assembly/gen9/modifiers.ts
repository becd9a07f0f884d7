// The game scales numbers by fractions of 4096, rounding in its own way.

export const X0_25 = 1024;
export const X0_5 = 2048;
export const X0_75 = 3072;
export const X0_8 = 3277;
export const X1 = 4096;
export const X1_1 = 4506;
export const X1_2 = 4915;
export const X1_25 = 5120;
export const X1_3 = 5325;
export const X1_33 = 5461;
export const X1_5 = 6144;
export const X2 = 8192;

/** Two modifiers as one; a half rounds up. */
@inline export function chain(a: i32, b: i32): i32 {
  return <i32>((<i64>a * <i64>b + 2048) >> 12);
}

/** A value scaled by a modifier; a half rounds down. */
@inline export function modify(value: i32, modifier: i32): i32 {
  return (value * modifier + 2047) >>> 12;
}
