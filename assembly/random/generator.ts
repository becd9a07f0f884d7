// The general generator is SplitMix64: its whole state is one u64, which its user keeps.
//   state += GOLDEN_GAMMA; const bits = mix64(state);

export const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;

@inline
export function mix64(state: u64): u64 {
  let z = state;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

/** The starting state of stream `index` of a seed, so that battle or sample i never depends on how work was split. */
@inline
export function streamOf(seed: u64, index: u64): u64 {
  return mix64(mix64(seed + GOLDEN_GAMMA) + index * GOLDEN_GAMMA);
}

/** Scales 32 random bits to 0 … n - 1. The bias is below n in 2^32. */
@inline
export function below(bits: u32, n: u32): u32 {
  return <u32>((<u64>bits * <u64>n) >> 32);
}
