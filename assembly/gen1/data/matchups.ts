import { Type } from './ids.generated';
import { MATCHUP_COUNT, MATCHUP_ROWS } from './tables.generated';

/** Two factors, in halves, for each attacking type and pair of defending types. */
const FACTORS = memory.data(16 * 256);
const NEUTRAL: u32 = 2;

// The game rounds after each line of its chart, so a weakness and a resistance apply in the chart's order.
function fillFactors(): void {
  memory.fill(FACTORS, <u8>(NEUTRAL | (NEUTRAL << 4)), 16 * 256);
  for (let row = MATCHUP_ROWS; row < MATCHUP_ROWS + 3 * MATCHUP_COUNT; row += 3) {
    const factors = FACTORS + ((<u32>load<u8>(row)) << 8);
    const defending = <u32>load<u8>(row, 1);
    const halves = <u32>load<u8>(row, 2);
    for (let other: u32 = 0; other <= <u32>Type.Dragon; other++) {
      append(factors + (defending | (other << 4)), halves);
      if (other != defending) append(factors + (other | (defending << 4)), halves);
    }
  }
}

function append(factors: usize, halves: u32): void {
  store<u8>(factors, ((<u32>load<u8>(factors)) >> 4) | (halves << 4));
}

fillFactors();

/** Damage is a 16-bit number, which a one-hit knockout overflows. */
@inline
export function applyMatchup(damage: u32, attacking: u32, defending: u32): u32 {
  const factors = <u32>load<u8>(FACTORS + (attacking << 8) + defending);
  return (((((damage * (factors & 15)) >> 1) & 0xffff) * (factors >> 4)) >> 1) & 0xffff;
}

/** In quarters: 4 is neutral. */
export function effectiveness(attacking: u32, defending: u32): u32 {
  return applyMatchup(4, attacking, defending);
}

@inline
export function isSpecial(type: u32): bool {
  return type >= <u32>Type.Fire;
}
