// Moves whose power follows what has happened this turn, last turn or in the battle.

import { asMove } from '../../custom/borrowed';
import { Move } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { addVolatile } from '../../mechanics/volatiles';
import { X2 } from '../../modifiers';
import { battle } from '../../state/battle';
import { Field, Outcome, Volatile } from '../../terms';
import { willMove } from '../../turn/queue';
import { when } from '../idioms';
import { doubledIf } from './phrases';

/** The hit flags of the user's last move decide; see phases/outcome.ts. */
move(Move.StompingTantrum).onBasePower((user, target, hit) => doubledIf(user.lastOutcome == Outcome.Failed, hit));
move(Move.TemperFlare).borrow(move(Move.StompingTantrum));

move(Move.Assurance).onBasePower((user, target, hit) => doubledIf(target.hurtTo != 0, hit));
move(Move.Avalanche).onBasePower((user, target, hit) =>
  doubledIf((((<i32>user.damagedBy) >> (<i32>target.id)) & 1) != 0, hit),
);
move(Move.Revenge).borrow(move(Move.Avalanche));
move(Move.BoltBeak).onBasePower((user, target, hit) => doubledIf(!target.settled || willMove(target), hit));
move(Move.FishiousRend).borrow(move(Move.BoltBeak));
move(Move.Payback).onBasePower((user, target, hit) => doubledIf(target.settled && !willMove(target), hit));
move(Move.LashOut).onPower((user) => when(user.statsLowered, X2));
move(Move.Retaliate).onPower((user) => when(user.side.faintedLastTurn, X2));
move(Move.FusionBolt).onPower(() => when(asMove(battle.lastSuccess) == Move.FusionFlare, X2));
move(Move.FusionFlare).onPower(() => when(asMove(battle.lastSuccess) == Move.FusionBolt, X2));

move(Move.RageFist).onBasePower((user) => min(50 + 50 * <i32>user.timesAttacked, 350));
move(Move.LastRespects).onBasePower((user) => 50 + 50 * <i32>user.party.totalFainted);

condition(Volatile.FuryCutter).lasts(2);

move(Move.FuryCutter).onBasePower((user, target, hit) => {
  if (addVolatile(user, Volatile.FuryCutter)) user.furyCutterCount = 0;
  else if (hit.number == 1 && user.furyCutterCount < 2) user.furyCutterCount++;
  user.setTimer(Volatile.FuryCutter, 2);
  return (<i32>hit.power) << (<i32>user.furyCutterCount);
});

move(Move.EchoedVoice)
  .onEarlyTry(() => {
    const turns = battle.turnsOf(Field.EchoedVoice);
    if (turns != 2) battle.echoedVoices = <u8>(turns ? min(<i32>battle.echoedVoices + 1, 5) : 1);
    battle.setTurns(Field.EchoedVoice, 2);
    return HitFlag.Success;
  })
  .onBasePower((user, target, hit) => <i32>hit.power * <i32>battle.echoedVoices);
