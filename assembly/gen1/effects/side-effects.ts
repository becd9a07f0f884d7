// What an attack may do to a target that is still standing.
import { Effect, EventKind, Purpose, Reason, Volatile } from '../constants';
import { MoveData } from '../data/moves';
import { chance } from '../draws';
import { emit } from '../events';
import { Side } from '../state';
import { burn } from './burn';
import { confuse } from './confusion';
import { freeze, thawIfFire } from './freeze';
import { paralyze } from './paralysis';
import { poisonByChance } from './poison';
import { lowerStat } from './stages';

@inline
export function applySideEffect(user: Side, target: Side, move: MoveData): void {
  if (move.effect <= Effect.ParalyzeChance) inflictByChance(user, target, move);
  else applyOtherSideEffect(user, target, move);
}

/** GLITCH: no Pokémon can get these from a move of its own type, so Body Slam never paralyses a Normal type. */
@inline
function inflictByChance(user: Side, target: Side, move: MoveData): void {
  if (target.has(Volatile.Substitute)) return;
  if (target.status) return thawIfFire(target, move);
  if (target.hasType(move.type) || !chance(move.chance, Purpose.SideEffect)) return;
  if (move.effect == Effect.ParalyzeChance) paralyze(target);
  else if (move.effect == Effect.FreezeChance) freeze(user, target);
  else burn(target);
}

function applyOtherSideEffect(user: Side, target: Side, move: MoveData): void {
  const exposed = !target.has(Volatile.Substitute);
  switch (move.effect) {
    case Effect.HyperBeam:
      user.add(Volatile.Recharge);
      return emit(EventKind.Start, user, Reason.Recharge);
    case Effect.LowerChance:
      // Mist does not stop it.
      if (exposed && chance(move.chance, Purpose.SideEffect)) lowerStat(target, move.stat, 1);
      return;
    case Effect.PoisonChance:
      return poisonByChance(target, move);
    case Effect.FlinchChance:
      if (exposed && chance(move.chance, Purpose.SideEffect)) flinch(target);
      return;
    case Effect.ConfuseChance:
      // GLITCH: a substitute does not stop it.
      if (chance(move.chance, Purpose.SideEffect) && !target.has(Volatile.Confusion)) confuse(target);
  }
}

function flinch(target: Side): void {
  target.add(Volatile.Flinch);
  target.remove(Volatile.Recharge);
}

