// Protect and its family, Endure, and the two guards of a side. What they stop is in category 2.

import { byMove, byVolatile, idOf } from '../../causes';
import { Move } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { chance } from '../../draw';
import { EventKind, Purpose } from '../../event-kinds';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { MoveEffect, move, requires } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { hurt } from '../../mechanics/health';
import { inflict } from '../../mechanics/status';
import { addVolatile, dropVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Flag, Stat, Status, Volatile } from '../../terms';
import { anyoneWillAct } from '../../turn/queue';

const MOST_REPEATS = 6;

condition(Volatile.Endure).endsWithTurn().announced(EventKind.SingleTurn);

condition(Volatile.Protect)
  .endsWithTurn()
  .announced(EventKind.SingleTurn)
  .onStart((mon, source, cause) => {
    mon.protectMove = moveData(idOf(cause)).actsAs;
    return true;
  });

condition(Volatile.Stall).lasts(2);

/** Each use in a row works a third as often. */
export function worksAgain(hit: Hit, repeats: i32): bool {
  let odds = 1;
  for (let i = 0; i < repeats; i++) odds *= 3;
  return chance(1, odds, Purpose.RepeatedUse, hit.user, hit.cause);
}

/** Renews a streak's two-turn condition, and returns its new count. */
export function extendStreak(user: Mon, streak: Volatile, repeats: i32): u8 {
  const fresh = addVolatile(user, streak);
  user.setTimer(streak, 2);
  return <u8>(fresh ? 1 : min(repeats + 1, MOST_REPEATS));
}

function noteStall(user: Mon, _target: Mon, _hit: Hit): void {
  user.stallCount = extendStreak(user, Volatile.Stall, user.stallCount);
}

move(Move.Protect)
  .onTry(() => requires(anyoneWillAct()))
  .onPrepare((user, target, hit) => {
    if (!user.is(Volatile.Stall) || worksAgain(hit, user.stallCount)) return HitFlag.Success;
    dropVolatile(user, Volatile.Stall);
    return HitFlag.ConditionNotMet;
  })
  .onHit(noteStall);
move(Move.Detect).borrow(move(Move.Protect));
move(Move.Endure).borrow(move(Move.Protect));

function shield(id: Move): MoveEffect {
  return move(id).borrow(move(Move.Protect));
}
shield(Move.SpikyShield).onTouched((self, attacker) => {
  hurt(attacker, attacker.maxHp / 8, self, byMove(Move.SpikyShield));
});
shield(Move.BanefulBunker).onTouched((self, attacker) => {
  inflict(attacker, Status.Psn, self, byVolatile(Volatile.Protect));
});
shield(Move.BurningBulwark)
  .flagged(Flag.AdmitsStatusMoves)
  .onTouched((self, attacker) => {
    inflict(attacker, Status.Brn, self, byVolatile(Volatile.Protect));
  });
shield(Move.SilkTrap)
  .flagged(Flag.AdmitsStatusMoves)
  .onTouched((self, attacker) => {
    boost(attacker, stages(Stat.Spe, -1), self, byMove(Move.SilkTrap));
  });

shield(Move.KingsShield)
  .flagged(Flag.AdmitsStatusMoves)
  .onTouched((self, attacker) => {
    boost(attacker, stages(Stat.Atk, -1), self, byMove(Move.KingsShield));
  });
shield(Move.Obstruct)
  .flagged(Flag.AdmitsStatusMoves)
  .onTouched((self, attacker) => {
    boost(attacker, stages(Stat.Def, -2), self, byMove(Move.Obstruct));
  });

move(Move.WideGuard)
  .onTry(() => requires(anyoneWillAct()))
  .onHit(noteStall);
move(Move.QuickGuard).borrow(move(Move.WideGuard));

// These two never grow less likely to work.
move(Move.CraftyShield).onTry(() => requires(anyoneWillAct()));
move(Move.MatBlock).onTry((user) => requires(user.moveActions <= 1 && anyoneWillAct()));
