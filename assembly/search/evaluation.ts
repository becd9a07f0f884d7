// The chance to win from the position in the state: a written estimate, corrected by the network.

import { HP, READINESS, clearBoard, living, onSide } from './board';
import { SideFeature } from './features';
import { gameOf } from './game';
import { inputs } from './inputs';
import { Layers } from './layers';
import { compareTeams } from './matchups';
import { readPosition } from './network';
import { reviewDamages } from './profiles';

/** The share of a Pokémon's worth that it keeps on its last HP, and that it keeps when it cannot act. */
const WORTH_ALIVE: f32 = 0.35;
const WORTH_IDLE: f32 = 0.5;
/** The log of the odds for a side that has all the strength. */
const WRITTEN_SCALE: f32 = 5;
/** No estimate is as good as a win in hand. */
const DOUBT: f32 = 0.005;

function strengthOf(side: i32): f32 {
  const team = onSide(living, side);
  let strength: f32 = 0;
  for (let rest = team; rest; rest &= rest - 1) {
    const health = WORTH_ALIVE + (1 - WORTH_ALIVE) * HP.get(ctz(rest));
    strength += health * (WORTH_IDLE + (1 - WORTH_IDLE) * READINESS.get(ctz(rest)));
  }
  inputs.side(side).set(SideFeature.Left + min(popcnt(team), 6), 1);
  inputs.side(side).set(SideFeature.Strength, strength / 4);
  return strength;
}

/** p1's chance. It leaves the board and the network ready for the position's options. */
export function evaluate<G>(): f32 {
  clearBoard();
  gameOf<G>().describe();
  reviewDamages<G>();
  compareTeams();
  const p1 = strengthOf(0),
    p2 = strengthOf(1);
  inputs.written = (WRITTEN_SCALE * (p1 - p2)) / (p1 + p2 + 0.01);
  return DOUBT + (1 - 2 * DOUBT) / (1 + Mathf.exp(-readPosition<Layers>()));
}
