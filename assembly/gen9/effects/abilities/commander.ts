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
import { stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Stat, Volatile } from '../../terms';
import { ActionKind } from '../../turn/action-kinds';
import { cancelActions, nextIs } from '../../turn/queue';
import { isOfFamily } from '../idioms';

function command(self: Mon): void {
  const ally = self.ally,
    paired = ally.hp > 0 && isOfFamily(self, Species.Tatsugiri) && isOfFamily(ally, Species.Dondozo);
  if (paired == self.is(Volatile.Commanding) || self.exit || (ally.hp && ally.exit) || nextIs(ActionKind.Enter)) return;
  if (!paired) removeVolatile(self, Volatile.Commanding);
  else if (!ally.is(Volatile.Commanded)) {
    cancelActions(self);
    emit(EventKind.Activate, self, self.abilityCause, 0, 0, ally);
    addVolatile(self, Volatile.Commanding);
    addVolatile(ally, Volatile.Commanded, self);
    ally.commander = self.id;
    const attacks = stages(Stat.Atk, 2) | stages(Stat.Spa, 2),
      defenses = stages(Stat.Def, 2) | stages(Stat.Spd, 2);
    boost(ally, attacks | defenses | stages(Stat.Spe, 2), self, byVolatile(Volatile.Commanded));
  }
  refresh(self);
}

condition(Volatile.Commanding).notPassed();
condition(Volatile.Commanded).notPassed();
ability(Ability.Commander).onAnySwitchIn(command, -2).onStart(command).onUpdate(command);
