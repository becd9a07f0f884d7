// Moves that lay, clear or swap hazards and screens. What a hazard does is in mechanics/hazards.ts.

import { Cause } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { move, requires, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { clearTerrain, isWintry, weather } from '../../mechanics/field';
import { GUARDS, HAZARDS, SCREENS, addSideCondition, removeSideConditions } from '../../mechanics/sides';
import { removeVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { Side } from '../../state/battle';
import { SIDE_CONDITION_CAPACITY } from '../../state/layout';
import { actives } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { SideCondition, Stat, Volatile } from '../../terms';
import { affectEach, showMove } from './phrases';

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
  if (hit.sheerForce) return;
  removeVolatile(user, Volatile.LeechSeed);
  removeSideConditions(user.side, HAZARDS, hit.cause, user);
  removeVolatile(user, Volatile.PartiallyTrapped);
}

move(Move.RapidSpin).onAfterHit(spinFree).onAfterSubstituteHit(spinFree);
move(Move.MortalSpin).borrow(move(Move.RapidSpin));

/** Clears the hazards from two sides, which may be one and the same. Returns whether there were any. */
function sweep(one: Side, other: Side, cause: Cause, sweeper: Mon): bool {
  const littered = (one.hazardOrder | other.hazardOrder) != 0;
  removeSideConditions(one, HAZARDS, cause, sweeper);
  removeSideConditions(other, HAZARDS, cause, sweeper);
  return littered;
}

const VEILS = SCREENS | (1 << SideCondition.Safeguard) | (1 << SideCondition.Mist);

/** Only the drop in evasion stops at a substitute. */
function clearTheAir(user: Mon, target: Mon, hit: Hit): bool {
  return (
    (hit.infiltrates || !target.is(Volatile.Substitute)) && boost(target, stages(Stat.Evasion, -1), user, hit.cause)
  );
}

// Defog lowers evasion and blows away the target's veils, all hazards and the terrain. Only the stat or a hazard makes it a success.
move(Move.Defog).onAttempt((user, target, hit) => {
  const lowered = clearTheAir(user, target, hit);
  removeSideConditions(target.side, VEILS);
  const swept = sweep(target.side, user.side, hit.cause, user);
  clearTerrain();
  return worked(lowered || swept);
});

// Tidy Up clears every substitute and hazard, and raises Attack and Speed whether or not there were any.
move(Move.TidyUp).onAttempt((user, target, hit) => {
  const dolls = affectEach(actives(), hit, (mon) => removeVolatile(mon, Volatile.Substitute)),
    tidied = sweep(user.side, user.foeSide, 0, NOBODY) || dolls;
  if (tidied) showMove(user, hit);
  return worked(boost(user, stages(Stat.Atk, 1) | stages(Stat.Spe, 1), user, hit.cause) || tidied);
});

export function breakScreens(_user: Mon, target: Mon, _hit: Hit): void {
  removeSideConditions(target.side, SCREENS);
}

move(Move.BrickBreak).onBeforeHit(breakScreens);
move(Move.PsychicFangs).onBeforeHit(breakScreens);

move(Move.AuroraVeil).onTry(() => requires(isWintry(weather())));

move(Move.CourtChange).onAttempt((user, target, hit) => {
  const own = user.side,
    theirs = user.foeSide;
  if (!((<i32>(own.conditions | theirs.conditions)) & ~GUARDS)) return HitFlag.NoEffect;
  for (let condition = SideCondition.Spikes; condition < SIDE_CONDITION_CAPACITY; condition++) {
    if ((GUARDS >> condition) & 1) continue;
    const count = own.count(condition);
    own.setCount(condition, theirs.count(condition));
    theirs.setCount(condition, count);
  }
  const difference = (own.conditions ^ theirs.conditions) & ~GUARDS,
    order = own.hazardOrder;
  own.conditions ^= difference;
  theirs.conditions ^= difference;
  own.hazardOrder = theirs.hazardOrder;
  theirs.hazardOrder = order;
  emit(EventKind.SwapSideConditions);
  showMove(user, hit);
  return HitFlag.Success;
});

move(Move.BaddyBad).onSelf((user) => {
  addSideCondition(user.side, SideCondition.Reflect, user);
});
move(Move.GlitzyGlow).onSelf((user) => {
  addSideCondition(user.side, SideCondition.LightScreen, user);
});
