// A rough measure of how a Pokémon on the bench would fare, from types, stats and power alone.

import { moveData, typeData } from '../data/tables.generated';
import { matchup } from '../mechanics/types';
import { baseDamage } from '../phases/damage';
import { first, foesOf, sizeOf } from '../state/lineup';
import { Mon } from '../state/mon';
import { Category } from '../terms';

/** Stands in for the power of a move that works its own out. */
const USUAL_POWER = 60;
const FASTER = 10;

/** The percent of the target's HP that the user's best move would take. */
function threat(user: Mon, target: Mon): i32 {
  let most = 0;
  for (let slot = 0; slot < 4 && user.move(slot); slot++) {
    const data = moveData(user.move(slot)),
      physical = data.category == Category.Physical;
    if (data.category == Category.Status || !user.pp(slot) || typeData(data.type).uselessAgainst & target.typeMask)
      continue;
    const base = baseDamage(
      user.level,
      data.power || USUAL_POWER,
      physical ? user.atk : user.spa,
      physical ? target.def : target.spd,
    );
    const doublings = matchup(data.type, target.type1) + matchup(data.type, target.type2);
    most = max(most, ((base * (user.hasType(data.type) ? 3 : 2)) << (doublings + 2)) >> 3);
  }
  return min((100 * most) / max(target.hp, 1), 100);
}

export function matchupWorth(mon: Mon): i32 {
  const foes = foesOf(mon);
  let worth = 0;
  for (let rest = foes; rest; rest >>= 8) {
    const foe = first(rest);
    worth += threat(mon, foe) - threat(foe, mon) / 2 + (mon.spe > foe.spe ? FASTER : 0);
  }
  return worth / max(sizeOf(foes), 1);
}
