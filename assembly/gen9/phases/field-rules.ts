// A custom field's part in the failure checks.

import { typeData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { askField, fieldCause, fieldRules, runRules } from '../hooks/custom-field';
import { hasTrait, noteBlock } from '../hooks/dispatch';
import { Moment } from '../hooks/field-program';
import { Trait } from '../hooks/trait';
import { Mon, NOBODY } from '../state/mon';
import { Flag } from '../terms';

/** Category 1. The rule has said why, if it has anything to say. */
export function stoppedByField(hit: Hit): HitFlag {
  if (!askField(hit, Moment.Cancel)) return HitFlag.Success;
  emit(EventKind.Fail, hit.user, 0, 0, fieldCause());
  return HitFlag.StoppedByField;
}

/** Category 2: a rule that fails the move against some targets, and immunity to the type that the field has added. */
export function shieldedByField(hit: Hit, target: Mon): HitFlag {
  if (askField(hit, Moment.Shield)) {
    noteBlock(NOBODY, fieldCause());
    return HitFlag.FieldProtection;
  }
  const immune = (typeData(hit.secondType).uselessAgainst & target.typeMask) != 0;
  return immune && !hit.has(Flag.IgnoreImmunity) && !hasTrait(target, Trait.LosesImmunities)
    ? HitFlag.TypeImmunity
    : HitFlag.Success;
}

/** Each rule that applies to any target that is left has its say, once. */
export function announceFieldRules(hit: Hit): void {
  for (let rules = fieldRules(hit, Moment.Announce); rules; rules &= rules - 1) {
    for (let rest = <i32>hit.live; rest; rest &= rest - 1) {
      hit.focus(rest);
      if (runRules(rules & -rules, Moment.Announce, hit.user, hit, 0)) break;
    }
  }
}
