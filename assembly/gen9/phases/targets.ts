// Whom a move is aimed at, and whom it reaches.

import { Cause } from '../causes';
import { MoveData } from '../data/tables.generated';
import { pick } from '../draw';
import { Purpose } from '../event-kinds';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { anyoneListens, ask, hasTrait, listeners, noteBlock } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { MoveHook, askMoveHook } from '../hooks/move';
import { Trait } from '../hooks/trait';
import { isImmuneToPowder } from '../mechanics/protection';
import { scratch } from '../scratch';
import { NO_AIM } from '../state/actions';
import { anyOlderVolatiles, battle, monAt, volatilesOnField } from '../state/battle';
import { Lineup, alliesOf, first, foesOf, nth, sizeOf } from '../state/lineup';
import { Mon, NOBODY, bit } from '../state/mon';
import { Flag, Reach, Volatile } from '../terms';
import { gatherDartsTargets } from './dragon-darts';

@inline export function isForField(reach: Reach): bool {
  return reach >= Reach.AllySide;
}
@inline export function isSpread(reach: Reach): bool {
  return reach == Reach.AllAdjacent || reach == Reach.AllAdjacentFoes;
}

const AT_USER =
  (1 << Reach.Self) |
  (1 << Reach.Allies) |
  (1 << Reach.All) |
  (1 << Reach.AllySide) |
  (1 << Reach.AllyTeam) |
  (1 << Reach.AdjacentAllyOrSelf);
const REDIRECTABLE =
  (1 << Reach.Normal) | (1 << Reach.Any) | (1 << Reach.AdjacentFoe) | (1 << Reach.RandomNormal) | (1 << Reach.Scripted);

@inline export function isAtUser(reach: Reach): bool {
  return ((AT_USER >> reach) & 1) != 0;
}

/** A foe that has fainted if none stands, and `NOBODY` if an ally is needed and there is none. */
@inline export function randomTarget(user: Mon, reach: Reach): Mon {
  if (isAtUser(reach)) return user;
  if (reach == Reach.AdjacentAlly) return user.ally.hp ? user.ally : NOBODY;
  const foes = battle.doubles ? foesOf(user) : 0;
  if (!foes) return monAt(((<i32>user.sideIndex) ^ 1) * 2);
  return (REDIRECTABLE >> reach) & 1 ? nth(foes, pick(sizeOf(foes), Purpose.Target, user, 0)) : first(foes);
}

const AT_ANOTHER = (1 << Reach.Normal) | (1 << Reach.Any) | (1 << Reach.Scripted);
const AT_FOE = AT_ANOTHER | (1 << Reach.AdjacentFoe);
const AT_ITSELF = 1 << Reach.AdjacentAllyOrSelf;
const AT_ALLY = AT_ANOTHER | AT_ITSELF | (1 << Reach.AdjacentAlly);

@hot function canAim(user: Mon, reach: Reach, aim: i32): bool {
  const reaches = select(AT_FOE, select(AT_ITSELF, AT_ALLY, aim == <i32>user.slot), aim >> 1 != <i32>user.sideIndex);
  return ((reaches >> reach) & 1) != 0;
}

@inline export function tracksTargets(user: Mon): bool {
  return hasTrait(user, Trait.TracksTargets);
}

/** Whom a move aimed at a slot goes for now. `aimedAt` stood there when it was chosen. */
@inline export function aimedTarget(user: Mon, data: MoveData, aim: i32, aimedAt: Mon): Mon {
  return aim == NO_AIM ? randomTarget(user, data.reach) : targetInSlot(user, data, aim, aimedAt);
}

/** Ally Switch can leave a move that needs another Pokémon aimed at its own user. One that is under way finds another. */
function isLeftAimingAtSelf(user: Mon, reach: Reach, aim: i32): bool {
  const needsAnother = reach == Reach.Normal || reach == Reach.Any || reach == Reach.AdjacentAlly;
  return aim == <i32>user.slot && needsAnother && !user.is(Volatile.TwoTurnMove) && !user.is(Volatile.Rollout);
}

/** A move stays on its slot while someone stands there. On a fallen ally's it stays too, unless it can turn to the user. */
@hot function keepsAim(user: Mon, data: MoveData, aim: i32): bool {
  const standing = !monAt(aim).fainted;
  if (data.has(Flag.SmartTarget)) return standing;
  const atOwnSide = aim >> 1 == <i32>user.sideIndex;
  return canAim(user, data.reach, aim) && (standing || (atOwnSide && data.reach != Reach.AdjacentAllyOrSelf));
}

@hot function targetInSlot(user: Mon, data: MoveData, aim: i32, aimedAt: Mon): Mon {
  if ((data.has(Flag.TracksTarget) || tracksTargets(user)) && aimedAt.active) return aimedAt;
  if (keepsAim(user, data, aim)) return monAt(aim);
  if (!isLeftAimingAtSelf(user, data.reach, aim)) return randomTarget(user, data.reach);
  return data.has(Flag.FutureMove) ? user : NOBODY;
}

function willCharge(user: Mon, hit: Hit): bool {
  if (!hit.has(Flag.Charge) || user.is(Volatile.TwoTurnMove) || hasTrait(user, Trait.SkipsCharge)) return false;
  return !askMoveHook(hit, MoveHook.StrikesAtOnce);
}

/** How long a Pokémon has had its ability, for breaking ties. A copy is newer than its model. */
@inline export function seniority(mon: Mon): i32 {
  return mon.transformed ? -1 : <i32>mon.activeTurns;
}

/** The faster Pokémon draws a move, and of two as fast the senior one. */
@inline function outdraws(mon: Mon, rival: Mon): bool {
  return !rival.exists || (mon.speed == rival.speed ? seniority(mon) > seniority(rival) : mon.speed > rival.speed);
}

/** How strongly a foe draws this user's moves: Spotlight outdoes Follow Me and Rage Powder. */
function pullOf(foe: Mon, user: Mon): i32 {
  if (foe.is(Volatile.Spotlight)) return 2;
  const beckons = foe.is(Volatile.FollowMe) || (foe.is(Volatile.RagePowder) && !isImmuneToPowder(user));
  return <i32>(beckons && !foe.is(Volatile.SkyDrop));
}

function centerOfAttention(user: Mon): Mon {
  let center = NOBODY,
    strongest = 1;
  for (let rest = foesOf(user); rest; rest >>= 8) {
    const pull = pullOf(first(rest), user);
    if (pull < strongest || (pull == strongest && !outdraws(first(rest), center))) continue;
    center = first(rest);
    strongest = pull;
  }
  return center;
}

/** The Pokémon that draws the move to itself, or `NOBODY`. */
function redirector(user: Mon, hit: Hit): Mon {
  if (!((REDIRECTABLE >> (<i32>hit.reach)) & 1) || hit.has(Flag.TracksTarget) || willCharge(user, hit)) return NOBODY;
  let center = centerOfAttention(user);
  if (center.exists || !anyoneListens(Hook.Redirects)) return center;
  let cause: Cause = 0;
  for (let rest = listeners(Hook.Redirects); rest; rest >>= 8) {
    const mon = first(rest);
    if (mon == user || !outdraws(mon, center) || !ask(mon, Hook.Redirects, hit)) continue;
    center = mon;
    cause = scratch.blockedBy;
  }
  noteBlock(center, center != hit.target ? cause : 0);
  return center;
}

/** In doubles, follows a fainted foe's loss or a redirection, changing `hit.target`. Returns the ability that drew it, if any. */
@hot export function retarget(user: Mon, hit: Hit): Cause {
  if (hit.target.fainted && !hit.target.isAllyOf(user) && !hit.avenges) hit.target = randomTarget(user, hit.reach);
  if (
    !(volatilesOnField() & (bit(Volatile.FollowMe) | bit(Volatile.RagePowder))) &&
    !anyoneListens(Hook.Redirects) &&
    !anyOlderVolatiles()
  )
    return 0;
  noteBlock(NOBODY, 0);
  const drawnTo = redirector(user, hit);
  if (!drawnTo.exists) return 0;
  hit.target = drawnTo;
  hit.clear(Flag.SmartTarget);
  return scratch.blockedBy;
}

function addAll(hit: Hit, lineup: Lineup): void {
  for (; lineup; lineup >>= 8) hit.addTarget(first(lineup));
}

/** Gives the move a strike for each target. One for a side or the field has one strike, on the user or a foe. */
@hot export function gatherTargets(user: Mon, hit: Hit): void {
  const reach = <i32>hit.reach;
  if (isSpread(reach)) {
    if (reach == Reach.AllAdjacent && user.ally.hp) hit.addTarget(user.ally);
    addAll(hit, foesOf(user));
    hit.spread = hit.targetCount > 1;
  } else if (reach == Reach.Allies) {
    addAll(hit, alliesOf(user));
  } else if (hit.has(Flag.SmartTarget)) {
    gatherDartsTargets(user, hit);
  } else if (!hit.target.fainted || isForField(reach) || hit.has(Flag.FutureMove)) {
    hit.addTarget(hit.target);
  }
}

export function noTargetFlag(hit: Hit): HitFlag {
  return hit.has(Flag.IdleAlone) ? HitFlag.NoEffect : HitFlag.NoTarget;
}
