// Synchronize: a burn, paralysis or poison that another Pokémon gives the holder in person goes back to the giver.

import { Cause, byStatus, kindOf } from '../../causes';
import { Ability } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside, recording } from '../../events';
import { ability } from '../../hooks/effect';
import { inflict } from '../../mechanics/status';
import { scratch } from '../../scratch';
import { Mon } from '../../state/mon';
import { CauseKind, Status } from '../../terms';
import { activate } from '../idioms';

const CATCHING = (1 << Status.Brn) | (1 << Status.Par) | (1 << Status.Psn) | (1 << Status.Tox);

/** A hazard has a foe as its source, but nobody was there to give it. */
@inline function isGivenInPerson(self: Mon, source: Mon, cause: Cause): bool {
  return source != self && kindOf(cause) != CauseKind.SideCondition;
}

function passBack(self: Mon, status: Status, giver: Mon): void {
  activate(self, self.abilityCause);
  if (!inflict(giver, status, self, self.abilityCause) && recording && giver.hp) tellRefusal(self, status, giver);
}

/** Pokémon Showdown tells of the failure as it would of a status move's. */
function tellRefusal(self: Mon, status: Status, giver: Mon): void {
  if (<i32>giver.status == status) emitAside(EventKind.Fail, giver, byStatus(status));
  else if (giver.status) emitAside(EventKind.Fail, self, 0);
  else if (scratch.blocker.exists || !scratch.blockedBy) emitAside(EventKind.Immune, giver, 0, 0, scratch.blockedBy);
  else emitAside(EventKind.Activate, giver, scratch.blockedBy);
}

ability(Ability.Synchronize).onAfterStatus((self, target, status, source, cause) => {
  const caught = target == self && ((CATCHING >> status) & 1) != 0;
  if (caught && isGivenInPerson(self, source, cause)) passBack(self, status, source);
});
