import { Ability, Item } from '../../data/ids.generated';
import { chance } from '../../draw';
import { Purpose } from '../../event-kinds';
import { Hit } from '../../hit';
import { fieldCause } from '../../hooks/custom-field';
import { Op } from '../../hooks/field-program';
import { weather } from '../../mechanics/field';
import { shareOf } from '../../mechanics/health';
import { isGrounded } from '../../mechanics/types';
import { Battle, battle } from '../../state/battle';
import { isHpAtMost } from '../../state/hp';
import { Mon } from '../../state/mon';
import { Hiding, Volatile } from '../../terms';

@inline export function counterAt(index: i32): usize {
  return changetype<usize>(battle) + offsetof<Battle>('fieldCounters') + index;
}

export function passesTest(op: Op, operand: i32, mon: Mon, hit: Hit): bool {
  switch (op) {
    case Op.Grounded:
      return isGrounded(mon);
    case Op.Hiding:
      return mon.hiding != Hiding.None || mon.is(Volatile.Commanding);
    case Op.HasType:
      return mon.hasType(operand);
    case Op.HasAbility:
      return mon.liveAbility != Ability.None && <i32>mon.ability == operand;
    case Op.HoldsItem:
      return mon.liveItem != Item.None && <i32>mon.item == operand;
    case Op.IsSpecies:
      return <i32>mon.species == operand;
    case Op.HasStatus:
      return <i32>mon.status == operand;
    case Op.HasVolatile:
      return mon.is(operand);
    case Op.HasSideCondition:
      return mon.exists && mon.side.has(operand);
    case Op.HpAtMost:
      return isHpAtMost(mon, shareOf(mon, operand));
    case Op.InWeather:
      return weather() == operand;
    case Op.OnTerrain:
      return <i32>battle.terrain == operand;
    case Op.InRoom:
      return battle.has(operand);
    case Op.Above:
      return <i32>(<u8>battle.fieldsBeneath) == operand;
    case Op.Counted:
      return <i32>load<u8>(counterAt(operand & 255)) >= operand >> 8;
    case Op.Chance:
      return chance(operand, 100, Purpose.Activation, mon, fieldCause());
    case Op.OfCategory:
      return <i32>hit.category == operand;
    default:
      return hit.has(operand);
  }
}
