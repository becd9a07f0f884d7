// What a custom field's programs do to a Pokémon. Each is the field's own doing, with no Pokémon as its source.

import { byMove } from '../../causes';
import { typeData } from '../../data/tables.generated';
import { fieldCause } from '../../hooks/custom-field';
import { Op, SPARING } from '../../hooks/field-program';
import { boost } from '../../mechanics/boosts';
import { heal, hurt, shareOf } from '../../mechanics/health';
import { useItem } from '../../mechanics/items';
import { addSideCondition } from '../../mechanics/sides';
import { cure, inflict } from '../../mechanics/status';
import { chartDoublings, setTypes } from '../../mechanics/types';
import { addVolatile } from '../../mechanics/volatiles';
import { slotAt } from '../../state/battle';
import { hpUpTo } from '../../state/hp';
import { Mon, NOBODY } from '../../state/mon';
import { makeWish } from '../moves/wish';

function damage(mon: Mon, operand: i32): void {
  const type = operand >>> 24;
  if (typeData(type).uselessAgainst & mon.typeMask) return;
  const doublings = chartDoublings(type, mon),
    amount = max(shareOf(mon, (operand & (SPARING - 1)) << (doublings + 3)) >> 3, 1),
    allowed = operand & SPARING ? hpUpTo(mon, amount + 1) - 1 : amount;
  if (allowed) hurt(mon, allowed, NOBODY, fieldCause());
}

export function befall(op: Op, wide: u64, mon: Mon): void {
  if (!mon.hp || !mon.active) return;
  const operand = <i32>wide,
    cause = fieldCause();
  if (op == Op.UseItem) useItem(mon);
  else if (op == Op.Damage) damage(mon, operand);
  else if (op == Op.Heal) heal(mon, shareOf(mon, operand), NOBODY, cause);
  else if (op == Op.Boost) boost(mon, wide, NOBODY, cause);
  else if (op == Op.Inflict) inflict(mon, operand, NOBODY, cause);
  else if (op == Op.Cure) cure(mon, cause);
  else if (op == Op.AddVolatile) addVolatile(mon, operand & 255, NOBODY, operand >> 8 ? byMove(operand >> 8) : cause);
  else if (op == Op.AddSideCondition) addSideCondition(mon.side, operand, mon);
  else if (op == Op.SetTypes) setTypes(mon, operand & 255, operand >> 8, cause);
  else if (!slotAt(mon.slot).wishTurns) makeWish(mon);
}
