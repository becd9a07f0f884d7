import { Ability, Move } from '../data/ids.generated';
import { EventKind, EventPhase } from '../event-kinds';
import { emit, enterPhase } from '../events';
import { closeHit, openHit } from '../hit';
import { announceFaints } from '../mechanics/faint';
import { dropVolatile } from '../mechanics/volatiles';
import { monAt } from '../state/battle';
import { Mon, NOBODY } from '../state/mon';
import { Volatile } from '../terms';
import { act } from './resolve';
import { aimedTarget, seniority } from './targets';

function copyDance(dancer: Mon, id: Move, aim: i32): void {
  const wasLocked = dancer.is(Volatile.LockedMove),
    hit = openHit(id, dancer);
  enterPhase(EventPhase.Aftermath);
  emit(EventKind.Activate, dancer, dancer.abilityCause);
  hit.external = true;
  hit.caller = dancer.abilityCause;
  hit.target = aimedTarget(dancer, hit, aim, NOBODY);
  act(hit, aim);
  closeHit();
  if (!wasLocked) dropVolatile(dancer, Volatile.LockedMove);
}

/** A tie goes to the junior one. */
@inline function dancesFirst(mon: Mon, rival: Mon): bool {
  return mon.spe == rival.spe ? seniority(mon) <= seniority(rival) : mon.spe < rival.spe;
}

/** Each other Dancer copies a dance, slowest first by its bare stat. An ally goes for the same foe; others for the user. */
export function danceAlong(id: Move, user: Mon, target: Mon): void {
  let waiting = 0;
  for (let slot = 0; slot < 4; slot++) {
    const mon = monAt(slot);
    if (mon != user && mon.has(Ability.Dancer) && !mon.hiding) waiting |= 1 << slot;
  }
  while (waiting && !announceFaints()) {
    let dancer = monAt(ctz(waiting));
    for (let rest = waiting; rest; rest &= rest - 1)
      if (dancesFirst(monAt(ctz(rest)), dancer)) dancer = monAt(ctz(rest));
    waiting &= ~(1 << (<i32>dancer.slot));
    if (!dancer.fainted)
      copyDance(dancer, id, (user.isAllyOf(dancer) && !target.isAllyOf(dancer) ? target : user).slot);
  }
}
