// Tatsugiri goes into Dondozo's mouth. The turn and the phases keep it there, out of reach and idle.

import { byVolatile } from '../../causes';
import { Ability, Species } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { condition } from '../../hooks/condition';
import { ability } from '../../hooks/effect';
import { refresh } from '../../hooks/refresh';
import { boost } from '../../mechanics/boosts';
import { addVolatile, removeVolatile } from '../../mechanics/volatiles';
import { Stages, stages } from '../../stages';
import { ActionKind } from '../../state/action-kinds';
import { cancelActions } from '../../state/actions';
import { Mon } from '../../state/mon';
import { Stat, Volatile } from '../../terms';
import { nextIs } from '../../turn/queue';
import { isOfFamily } from '../idioms';

function isBesideDondozo(self: Mon): bool {
  return self.ally.hp > 0 && isOfFamily(self, Species.Tatsugiri) && isOfFamily(self.ally, Species.Dondozo);
}

/** Whether neither of a pair is on its way out, and nobody is on the way in. */
function isLineupSettled(self: Mon): bool {
  return !self.exit && !(self.ally.hp && self.ally.exit) && !nextIs(ActionKind.Enter);
}

function climbIn(self: Mon, host: Mon): void {
  cancelActions(self);
  emit(EventKind.Activate, self, self.abilityCause, 0, 0, host);
  addVolatile(self, Volatile.Commanding);
  addVolatile(host, Volatile.Commanded, self);
  host.commander = self.id;
  let everyStat: Stages = 0;
  for (let stat = Stat.Atk; stat <= Stat.Spe; stat++) everyStat |= stages(stat, 2);
  boost(host, everyStat, self, byVolatile(Volatile.Commanded));
}

/** Tatsugiri is inside for as long as a Dondozo stands beside it, and a Dondozo takes in only one. */
function command(self: Mon): void {
  const inside = self.is(Volatile.Commanding);
  if (inside == isBesideDondozo(self) || !isLineupSettled(self)) return;
  if (inside) removeVolatile(self, Volatile.Commanding);
  else if (!self.ally.is(Volatile.Commanded)) climbIn(self, self.ally);
  refresh(self);
}

condition(Volatile.Commanding).notPassed();
condition(Volatile.Commanded).notPassed();
ability(Ability.Commander).onAnySwitchIn(command, -2).onStart(command).onUpdate(command);
