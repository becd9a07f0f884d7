// Moves that clear, copy, swap or share stats and their stages.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { condition, Condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { copyBoosts, removeVolatile } from '../../mechanics/volatiles';
import { negated, only, STAT_COUNT } from '../../stages';
import { actives, first } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Stat, Volatile } from '../../terms';
import { showMove } from './phrases';

move(Move.Haze).onHit(() => {
  emit(EventKind.ClearAllBoost);
  for (let rest = actives(); rest; rest >>= 8) first(rest).boosts = 0;
});

move(Move.ClearSmog).onHit((user, target) => {
  target.boosts = 0;
  emit(EventKind.ClearBoost, target);
});

move(Move.TopsyTurvy).onAttempt((user, target, hit) => {
  if (!target.boosts) return HitFlag.NoEffect;
  target.boosts = negated(target.boosts);
  emit(EventKind.InvertBoost, target, 0, 0, hit.cause);
  return HitFlag.Success;
});

move(Move.PsychUp).onHit((user, target, hit) => {
  copyBoosts(user, target);
  emit(EventKind.CopyBoost, user, 0, 0, hit.cause, target);
});

/** `stats` has a bit for each stat. */
function swapStages(user: Mon, target: Mon, hit: Hit, stats: i32): void {
  for (let rest = stats; rest; rest &= rest - 1) {
    const difference = (user.boosts ^ target.boosts) & only(ctz(rest));
    user.boosts ^= difference;
    target.boosts ^= difference;
  }
  emit(EventKind.SwapBoost, user, 0, stats, hit.cause, target);
}

move(Move.PowerSwap).onHit((user, target, hit) => swapStages(user, target, hit, (1 << Stat.Atk) | (1 << Stat.Spa)));
move(Move.GuardSwap).onHit((user, target, hit) => swapStages(user, target, hit, (1 << Stat.Def) | (1 << Stat.Spd)));
move(Move.HeartSwap).onHit((user, target, hit) => swapStages(user, target, hit, (1 << STAT_COUNT) - 1));

function setStats(user: Mon, target: Mon, stat: Stat, own: i32, theirs: i32): void {
  user.setStat(stat, own);
  target.setStat(stat, theirs);
  user.altered = target.altered = true;
}

function share(user: Mon, target: Mon, stat: Stat): void {
  const average = (user.stat(stat) + target.stat(stat)) / 2;
  setStats(user, target, stat, average, average);
}

move(Move.PowerSplit).onHit((user, target, hit) => {
  share(user, target, Stat.Atk);
  share(user, target, Stat.Spa);
  showMove(user, hit, target);
});

move(Move.GuardSplit).onHit((user, target, hit) => {
  share(user, target, Stat.Def);
  share(user, target, Stat.Spd);
  showMove(user, hit, target);
});

move(Move.SpeedSwap).onHit((user, target, hit) => {
  setStats(user, target, Stat.Spe, target.spe, user.spe);
  showMove(user, hit, target);
});

function swapsStats(volatile: Volatile): Condition {
  return condition(volatile)
    .announced()
    .onStart((mon) => {
      swapAttackAndDefense(mon);
      return true;
    })
    .onPassed(swapAttackAndDefense)
    .onEnd(swapAttackAndDefense);
}

swapsStats(Volatile.PowerTrick).onRestart((mon) => removeVolatile(mon, Volatile.PowerTrick));
swapsStats(Volatile.PowerShift).onRestart((mon) => removeVolatile(mon, Volatile.PowerShift));

function swapAttackAndDefense(mon: Mon): void {
  const attack = mon.atk;
  mon.atk = mon.def;
  mon.def = attack;
  mon.altered = true;
}

move(Move.FreezyFrost).borrow(move(Move.Haze));
