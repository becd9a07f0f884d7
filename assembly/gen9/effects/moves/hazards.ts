// Moves that lay, clear or swap hazards and screens. What a hazard does is in turn/entry.ts.

import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move, requires, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { clearTerrain, weather } from '../../mechanics/field';
import { GUARDS, HAZARDS, SCREENS, addSideCondition, removeSideConditions } from '../../mechanics/sides';
import { removeVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { actives, first } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { SideCondition, Stat, Volatile, Weather } from '../../terms';
import { showMove } from './phrases';

function scatter(user: Mon, hit: Hit, hazard: SideCondition): void {
  if (user.hp && !hit.sheerForce) addSideCondition(user.foeSide, hazard, user);
}

function scatterSpikes(user: Mon, target: Mon, hit: Hit): void {
  scatter(user, hit, SideCondition.Spikes);
}
function scatterRocks(user: Mon, target: Mon, hit: Hit): void {
  scatter(user, hit, SideCondition.StealthRock);
}

move(Move.CeaselessEdge).onAfterHit(scatterSpikes).onAfterSubstituteHit(scatterSpikes);
move(Move.StoneAxe).onAfterHit(scatterRocks).onAfterSubstituteHit(scatterRocks);

function spinFree(user: Mon, target: Mon, hit: Hit): void {
  if (!user.hp || hit.sheerForce) return;
  removeVolatile(user, Volatile.LeechSeed);
  removeSideConditions(user.side, HAZARDS, hit.cause, user);
  removeVolatile(user, Volatile.PartiallyTrapped);
}

move(Move.RapidSpin).onAfterHit(spinFree).onAfterSubstituteHit(spinFree);
move(Move.MortalSpin).borrow(move(Move.RapidSpin));

move(Move.Defog).onAttempt((user, target, hit) => {
  const exposed = !target.is(Volatile.Substitute) || hit.infiltrates;
  const lowered = exposed && boost(target, stages(Stat.Evasion, -1), user, hit.cause);
  removeSideConditions(target.side, SCREENS | (1 << SideCondition.Safeguard) | (1 << SideCondition.Mist));
  const theirs = removeSideConditions(target.side, HAZARDS, hit.cause, user),
    own = removeSideConditions(user.side, HAZARDS, hit.cause, user);
  clearTerrain();
  return worked(lowered || theirs || own);
});

move(Move.TidyUp).onAttempt((user, target, hit) => {
  let tidied = false;
  for (let rest = actives(); rest; rest >>= 8) if (removeVolatile(first(rest), Volatile.Substitute)) tidied = true;
  if (removeSideConditions(user.side, HAZARDS)) tidied = true;
  if (removeSideConditions(user.foeSide, HAZARDS)) tidied = true;
  if (tidied) showMove(user, hit);
  return worked(boost(user, stages(Stat.Atk, 1) | stages(Stat.Spe, 1), user, hit.cause) || tidied);
});

export function breakScreens(_user: Mon, target: Mon, _hit: Hit): void {
  removeSideConditions(target.side, SCREENS);
}

move(Move.BrickBreak).onBeforeHit(breakScreens);
move(Move.PsychicFangs).onBeforeHit(breakScreens);

move(Move.AuroraVeil).onTry(() => requires(weather() == Weather.Snowscape));

move(Move.CourtChange).onAttempt((user, target, hit) => {
  const own = user.side,
    theirs = user.foeSide;
  if (!((<i32>(own.conditions | theirs.conditions)) & ~GUARDS)) return HitFlag.NoEffect;
  for (let condition = SideCondition.Spikes; condition < SideCondition.QuickGuard; condition++) {
    const count = own.count(condition);
    own.setCount(condition, theirs.count(condition));
    theirs.setCount(condition, count);
  }
  const difference = <u16>((<i32>(own.conditions ^ theirs.conditions)) & ~GUARDS),
    order = own.hazardOrder;
  own.conditions ^= difference;
  theirs.conditions ^= difference;
  own.hazardOrder = theirs.hazardOrder;
  theirs.hazardOrder = order;
  emit(EventKind.SwapSideConditions);
  showMove(user, hit);
  return HitFlag.Success;
});
