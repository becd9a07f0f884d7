// Every move, by its effect.
import { attack } from './attack';
import { Effect, EventKind, Reason, Volatile } from './constants';
import { MoveData } from './data/moves';
import { useConfusionMove } from './effects/confusion';
import { useParalysisMove } from './effects/paralysis';
import { usePoisonMove } from './effects/poison';
import { useSleepMove } from './effects/sleep';
import { raiseStat, useLoweringMove } from './effects/stages';
import { emit } from './events';
import { startBide } from './moves/bide';
import { conversion } from './moves/conversion';
import { counter } from './moves/counter';
import { disable } from './moves/disable';
import { useFixedDamageMove } from './moves/fixed-damage';
import { haze } from './moves/haze';
import { heal } from './moves/heal';
import { leechSeed } from './moves/leech-seed';
import { metronome } from './moves/metronome';
import { mimic } from './moves/mimic';
import { mirrorMove } from './moves/mirror-move';
import { oneHitKo } from './moves/one-hit-ko';
import { substitute } from './moves/substitute';
import { startThrash } from './moves/thrash';
import { transform } from './moves/transform';
import { startTrap } from './moves/trapping';
import { battle, Side } from './state';

export function useMove(user: Side, target: Side, move: MoveData): void {
  battle.lastDamage = select<u16>(0, battle.lastDamage, move.clearsLastDamage);
  switch (move.effect) {
    case Effect.Thrash:
      return startThrash(user, target, move);
    case Effect.Trap:
      return startTrap(user, target, move);
    case Effect.Counter:
      return counter(user, target, move);
    case Effect.OneHitKo:
      return oneHitKo(user, target, move);
    case Effect.FixedDamage:
      return useFixedDamageMove(user, target, move);
    case Effect.Raise:
      return raiseStat(user, target, move.stat, move.stages, Reason.None);
    case Effect.Lower:
      return useLoweringMove(user, target, move);
    case Effect.Sleep:
      return useSleepMove(user, target, move);
    case Effect.Bide:
      return startBide(user);
    case Effect.Disable:
      return disable(user, target, move);
    case Effect.Metronome:
      return metronome(user, target);
    case Effect.MirrorMove:
      return mirrorMove(user, target);
    case Effect.Poison:
      return usePoisonMove(user, target, move);
    case Effect.Paralyze:
      return useParalysisMove(user, target, move);
    case Effect.Confuse:
      return useConfusionMove(user, target, move);
    case Effect.Heal:
      return heal(user, move);
    case Effect.Haze:
      return haze(user, target);
    case Effect.Conversion:
      return conversion(user, target);
    case Effect.Transform:
      return transform(user, target);
    case Effect.Substitute:
      return substitute(user);
    case Effect.Mimic:
      return mimic(user, target, move);
    case Effect.LeechSeed:
      return leechSeed(user, target, move);
    case Effect.Mist:
      return putUp(user, Volatile.Mist, Reason.Mist);
    case Effect.FocusEnergy:
      return putUp(user, Volatile.FocusEnergy, Reason.FocusEnergy);
    case Effect.Reflect:
      return putUp(user, Volatile.Reflect, Reason.Reflect);
    case Effect.LightScreen:
      return putUp(user, Volatile.LightScreen, Reason.LightScreen);
    case Effect.Splash:
      return emit(EventKind.Activate, user, Reason.Splash);
    case Effect.Flee:
      return emit(EventKind.Fail, user);
    default:
      return attack(user, target, move);
  }
}

@inline
function putUp(user: Side, volatile: Volatile, reason: Reason): void {
  emit(user.has(volatile) ? EventKind.Fail : EventKind.Start, user, reason);
  user.add(volatile);
}
