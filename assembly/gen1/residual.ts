import { Reason, Status, Volatile } from './constants';
import { gainHp, loseHp } from './hp';
import { Side } from './state';

/** Not 0 if the side takes damage after its action. */
@inline
export function residualsOf(side: Side): u32 {
  return ((<u32>side.status) & (Status.Poison | Status.Burn)) | (side.volatiles & Volatile.LeechSeed);
}

export function takeResidualDamage(side: Side, foe: Side): void {
  const status = <i32>side.status;
  if (status & Status.Burn) loseHp(side, nextTick(side), Reason.Burn);
  else if (status & Status.Poison) loseHp(side, nextTick(side), Reason.Poison);
  if (side.has(Volatile.LeechSeed)) {
    // GLITCH: the opponent gains the whole tick, however little HP was left.
    const tick = nextTick(side);
    loseHp(side, tick, Reason.LeechSeed);
    gainHp(foe, tick, Reason.LeechSeed);
  }
}

/** GLITCH: Toxic's counter multiplies burn and Leech Seed too, and outlasts Rest. */
function nextTick(side: Side): u32 {
  const sixteenth = max<u32>(1, (<u32>side.maxHp) >> 4);
  if (!side.has(Volatile.Toxic)) return sixteenth;
  const count = <u32>side.toxicCount + 1;
  side.toxicCount = <u8>count;
  return sixteenth * count;
}
