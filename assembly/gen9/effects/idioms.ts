// The short phrases in which abilities and items are written.

import { Cause, byAbility, byItem, byMove, byOther, byVolatile, kindOf } from '../causes';
import { asCause } from '../custom/borrowed';
import { Ability, Item, Move, Species, Type } from '../data/ids.generated';
import { chance, pick } from '../draw';
import { EventKind, Purpose } from '../event-kinds';
import { emit, emitAside } from '../events';
import { Hit } from '../hit';
import { Relation, ability, item } from '../hooks/effect';
import { boostSelf } from '../mechanics/boosts';
import { X1 } from '../modifiers';
import { makesContact } from '../phases/reactions';
import { Stages, rises } from '../stages';
import { isHpAtMost, isHurt } from '../state/hp';
import { Lineup, actives, append, first, nth, sizeOf } from '../state/lineup';
import { Mon, bit } from '../state/mon';
import { CauseKind, Exit, Flag, Once, Other, Stat, Volatile } from '../terms';

/** A modifier that applies only on a condition. */
@inline export function when(applies: bool, modifier: i32): i32 {
  return select(modifier, X1, applies);
}

/** The parameter that the holder's ability or item gave to a handler that relatives share. */
@inline export function abilityParameter(self: Mon): i32 {
  return ability(self.liveAbility).data;
}
@inline export function itemParameter(self: Mon): i32 {
  return item(self.liveItem).data;
}

@inline export function isSuperEffective(hit: Hit): bool {
  return hit.strike.effectiveness > 0 && !hit.strike.fixed;
}
/** A Grass type needs no help against powder. */
@inline export function isPowderOn(self: Mon, hit: Hit): bool {
  return hit.has(Flag.Powder) && hit.user != self && !self.hasType(Type.Grass);
}
@inline export function isDefending(hit: Hit, stat: Stat): bool {
  return <i32>hit.defenseStat == stat;
}

/** Whether a Pokémon is down to one `part` of its HP, or less. */
@inline export function isDownTo(mon: Mon, part: i32): bool {
  return isHpAtMost(mon, mon.maxHp / part);
}
@inline export function isUnhurt(mon: Mon): bool {
  return !isHurt(mon);
}

/** Whether a Pokémon is itself some forme of a species, whatever it has turned into. */
@inline export function isOfFamily(mon: Mon, family: Species): bool {
  return <i32>mon.baseData.family == family;
}

/** Whether HP is being drawn out of another Pokémon. */
export function isSapping(cause: Cause): bool {
  return (
    cause == byOther(Other.Drain) ||
    cause == byVolatile(Volatile.LeechSeed) ||
    asCause(cause) == byMove(Move.StrengthSap)
  );
}

/** Shows an ability by name. */
export function announce(self: Mon): void {
  emit(EventKind.Ability, self, self.abilityCause);
}
@inline export function activate(self: Mon, cause: Cause): void {
  emit(EventKind.Activate, self, cause);
}

/** The holder's ability changes one of its stats. */
@inline export function raise(self: Mon, stat: Stat, amount: i32 = 1): bool {
  return boostSelf(self, stat, amount, self.abilityCause);
}

/** Whether a hit touches a Pokémon whose ability would answer that. Protective Pads show themselves, and that ability. */
export function isTouched(self: Mon, hit: Hit): bool {
  if (makesContact(hit)) return true;
  if (hit.has(Flag.Contact)) {
    emitAside(EventKind.Activate, self, self.abilityCause);
    emitAside(EventKind.Activate, hit.user, hit.user.itemCause);
  }
  return false;
}

/** Gives a damaging move that cannot cause a flinch a 10% chance to. */
export function addFlinch(self: Mon, hit: Hit): void {
  if (!hit.isStatus && !hit.flinchChance) hit.flinchChance = 10;
}

/** True only the first time in a battle. */
export function firstTime(self: Mon, deed: Once): bool {
  const fresh = !((<i32>self.spent) & (1 << deed));
  self.spent |= <u8>((<i32>1) << deed);
  return fresh;
}

/** The rises in a foe's change of stats that Opportunist and Mirror Herb copy. They never copy each other. */
export function risesToCopy(self: Mon, target: Mon, change: Stages, cause: Cause): Stages {
  return target.isAllyOf(self) ||
    asCause(cause) == byAbility(Ability.Opportunist) ||
    asCause(cause) == byItem(Item.MirrorHerb)
    ? 0
    : rises(change);
}

/** Whether a change of the field may have changed the weather in force. An ability as the cause is Air Lock or Cloud Nine. */
@inline export function isWeatherChange(cause: Cause): bool {
  return kindOf(cause) == CauseKind.Weather || kindOf(cause) == CauseKind.Ability;
}
@inline export function isTerrainChange(cause: Cause): bool {
  return kindOf(cause) == CauseKind.Terrain;
}

/** The conditions that limit what a Pokémon wills, against which Aroma Veil and Mental Herb work. */
@inline export function mentalVolatiles(): u64 {
  return (
    bit(Volatile.Attract) |
    bit(Volatile.Taunt) |
    bit(Volatile.Encore) |
    bit(Volatile.Torment) |
    bit(Volatile.Disable) |
    bit(Volatile.HealBlock)
  );
}

/** Those of a lineup that pass a test, which is also told who asks. */
export function among(lineup: Lineup, self: Mon, test: Relation): Lineup {
  let passed: Lineup = 0;
  for (; lineup; lineup >>= 8) if (test(self, first(lineup))) passed = append(passed, first(lineup));
  return passed;
}

/** Everyone else on the field. */
export function othersThan(self: Mon): Lineup {
  return among(actives(), self, (self, other) => other != self);
}

/** Whether a Pokémon is due to switch or be dragged out when this action ends. */
@inline export function isLeaving(mon: Mon): bool {
  return mon.exit != Exit.None || mon.dragged;
}

/** Whether a move is someone else's attack. */
@inline export function isAttackOn(self: Mon, hit: Hit): bool {
  return !hit.isStatus && hit.user != self;
}

/** Draws one of a lineup, which is not empty, for the holder's ability. */
export function anyOf(lineup: Lineup, self: Mon): Mon {
  return nth(lineup, pick(sizeOf(lineup), Purpose.Target, self, self.abilityCause));
}

/** Draws whether the holder's ability, or its item, acts. */
export function abilityActs(self: Mon, times: i32, n: i32): bool {
  return chance(times, n, Purpose.Activation, self, self.abilityCause);
}

export function itemActs(self: Mon, times: i32, n: i32): bool {
  return chance(times, n, Purpose.Activation, self, self.itemCause);
}
