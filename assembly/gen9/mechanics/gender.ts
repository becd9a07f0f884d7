// A set that gives no gender gets one for each battle, by its species' ratio.

import { GOLDEN_GAMMA, mix64 } from '../../random/generator';
import { battle } from '../state/battle';
import { TEAM_SIZE } from '../state/layout';
import { monById } from '../state/mon';
import { Gender } from '../terms';

const EIGHTHS = 8;

/** Hashes the battle's seed and takes no draw, so the battle's other random numbers are the same either way. */
export function drawGenders(): void {
  const seed = mix64(~battle.seed);
  for (let id = 1; id <= 2 * TEAM_SIZE; id++) {
    const mon = monById(id);
    if (mon.gender != Gender.Undrawn) continue;
    // A custom species may allow either gender and state no ratio.
    const ratio = <i32>mon.baseData.femaleEighths % EIGHTHS;
    const eighth = <i32>(mix64(seed + <u64>id * GOLDEN_GAMMA) % EIGHTHS);
    const female = ratio ? ratio : EIGHTHS / 2;
    mon.gender = <u8>(eighth < female ? Gender.Female : Gender.Male);
  }
}
