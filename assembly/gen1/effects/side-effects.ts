// What an attack may do to a target that is still standing.
import { Effect, Purpose, Status, Volatile } from '../constants';
import { Type } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { chanceIf } from '../draws';
import { Side } from '../state';
import { burn } from './burn';
import { confuse } from './confusion';
import { freeze } from './freeze';
import { paralyze } from './paralysis';
import { lowerStat } from './stages';
import { cureStatus, setStatus } from './status';

/** Only a move that could burn thaws its target, so Fire Spin does not. */
@inline
export function applySideEffect(target: Side, move: MoveData): void {
  const exposed = u32(!target.has(Volatile.Substitute));
  if (u32(move.effect == Effect.BurnChance) & u32(target.status == Status.Freeze) & exposed) return cureStatus(target);
  if (chanceIf(isOpenTo(target, move), move.chance, Purpose.SideEffect)) inflict(target, move);
}

/** Whether the side effect gets its roll. Worked out without a branch, since the answer is hard to guess. */
@inline
function isOpenTo(target: Side, move: MoveData): bool {
  // GLITCH: no Pokémon gets a status from a move of its own type, so Body Slam never paralyses a Normal type.
  const type = select<u32>(Type.Poison, move.type, move.effect == Effect.PoisonChance);
  const resists = u32(move.effect <= Effect.PoisonChance) & (u32(target.status != 0) | u32(target.hasType(type)));
  // GLITCH: a substitute does not stop confusion.
  const shielded = u32(target.has(Volatile.Substitute)) & u32(move.effect != Effect.ConfuseChance);
  return !(u32(!move.chance) | resists | shielded);
}

function inflict(target: Side, move: MoveData): void {
  switch (move.effect) {
    case Effect.BurnChance:
      return burn(target);
    case Effect.FreezeChance:
      return freeze(target);
    case Effect.ParalyzeChance:
      return paralyze(target);
    case Effect.PoisonChance:
      return setStatus(target, Status.Poison);
    case Effect.FlinchChance:
      return flinch(target);
    case Effect.ConfuseChance:
      if (!target.has(Volatile.Confusion)) confuse(target);
      return;
    case Effect.LowerChance:
      // Mist does not stop it.
      lowerStat(target, move.stat, 1);
  }
}

function flinch(target: Side): void {
  target.add(Volatile.Flinch);
  target.remove(Volatile.Recharge);
}
