// Names what rules a choice out, by taking away one suspect after another until the choice is legal.

import { Cause, byField, byMove, byVolatile } from '../causes';
import { refreshAll } from '../hooks/refresh';
import { dropVolatile } from '../mechanics/volatiles';
import { battle, monAt } from '../state/battle';
import { first, foesOf } from '../state/lineup';
import { lowest, withoutLowest } from '../state/volatiles';
import { Field, Volatile } from '../terms';
import { forcedMove, requestMoves } from '../turn/options';
import { beginTrials, undoTrial } from './trial';

/** `options` are the slot's choices that are wanted. Returns 0 if the move rules itself out. */
export function restrictionOn(slot: i32, options: i32): Cause {
  beginTrials();
  const cause = findRestriction(slot, options);
  undoTrial();
  return cause;
}

function allows(slot: i32, options: i32): bool {
  refreshAll();
  requestMoves();
  return (battle.options(slot) & options) != 0 && (!(options & 1) || !forcedMove(slot));
}

function findRestriction(slot: i32, options: i32): Cause {
  const mon = monAt(slot),
    item = mon.itemCause,
    ability = mon.abilityCause;
  for (let rest = mon.allVolatiles; v128.any_true(rest); rest = withoutLowest(rest)) {
    const volatile = lowest(rest);
    dropVolatile(mon, volatile);
    if (!allows(slot, options)) continue;
    return volatile == Volatile.PartiallyTrapped
      ? byMove(mon.bindingMove)
      : volatile == Volatile.ChoiceLock
        ? item
        : byVolatile(volatile);
  }
  mon.item = 0;
  if (allows(slot, options)) return item;
  mon.ability = 0;
  if (allows(slot, options)) return ability;
  for (let field = Field.TrickRoom; field <= Field.FairyLock; field++) {
    battle.setTurns(field, 0);
    if (allows(slot, options)) return byField(field);
  }
  for (let rest = foesOf(mon); rest; rest >>= 8) {
    const foe = first(rest),
      trap = foe.abilityCause;
    dropVolatile(foe, Volatile.Imprison);
    if (allows(slot, options)) return byVolatile(Volatile.Imprison);
    foe.ability = 0;
    if (allows(slot, options)) return trap;
  }
  return 0;
}
