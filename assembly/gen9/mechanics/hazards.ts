// What Spikes, Toxic Spikes, Stealth Rock and Sticky Web do to a Pokémon that enters.

import { bySideCondition } from '../causes';
import { Type } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { hasTrait } from '../hooks/dispatch';
import { Trait } from '../hooks/trait';
import { stages } from '../stages';
import { monAt } from '../state/battle';
import { Mon, NOBODY } from '../state/mon';
import { SideCondition, Stat, Status } from '../terms';
import { boost } from './boosts';
import { hurt } from './health';
import { removeSideConditions } from './sides';
import { inflict } from './status';
import { chartDoublings, isGrounded } from './types';

export function meetHazard(mon: Mon, hazard: SideCondition): void {
  const side = mon.side,
    layers = side.count(hazard),
    cause = bySideCondition(hazard);
  if (!layers || (hazard != SideCondition.StealthRock && !isGrounded(mon))) return;
  if (hazard == SideCondition.ToxicSpikes && mon.hasType(Type.Poison)) {
    removeSideConditions(side, 1 << hazard, 0, mon);
    return;
  }
  if (hasTrait(mon, Trait.IgnoresHazards)) return;
  const foe = monAt(((<i32>mon.sideIndex) ^ 1) * 2);
  if (hazard == SideCondition.StealthRock) {
    const doublings = chartDoublings(Type.Rock, mon);
    hurt(mon, (mon.maxHp << (doublings + 3)) >> 6, NOBODY, cause);
  } else if (hazard == SideCondition.Spikes) {
    hurt(mon, mon.maxHp / (10 - 2 * layers), NOBODY, cause);
  } else if (hazard == SideCondition.StickyWeb) {
    emit(EventKind.Activate, mon, cause);
    boost(mon, stages(Stat.Spe, -1), foe, cause);
  } else if (!mon.hasType(Type.Steel)) {
    inflict(mon, layers > 1 ? Status.Tox : Status.Psn, foe, cause);
  }
}
