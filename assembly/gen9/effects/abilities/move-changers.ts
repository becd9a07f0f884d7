// Abilities that change how the holder's moves work.

import { idOf, isMove } from '../../causes';
import { Ability, Item } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { GameRule } from '../../game-rules';
import { Hit } from '../../hit';
import { ability } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';
import { X1_3 } from '../../modifiers';
import { battle } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Category, Flag, Reach } from '../../terms';
import { addFlinch, announce, when } from '../idioms';

ability(Ability.MoldBreaker)
  .onArrival(announce)
  .onModifyMove((self, hit) => hit.set(Flag.IgnoreAbility));
ability(Ability.Teravolt).borrow(ability(Ability.MoldBreaker));
ability(Ability.Turboblaze).borrow(ability(Ability.MoldBreaker));

@inline function isCalledByStatusMove(hit: Hit): bool {
  return isMove(hit.caller) && moveData(idOf(hit.caller)).category == Category.Status;
}

ability(Ability.MyceliumMight)
  .onFractionalPriority((self, id) => (moveData(id).category == Category.Status ? -1 : 0))
  .onModifyMove((self, hit) => {
    if (hit.isStatus || isCalledByStatusMove(hit)) hit.set(Flag.IgnoreAbility);
  });

ability(Ability.Stalwart)
  .grants(Trait.TracksTargets)
  .onModifyMove((self, hit) => {
    if (hit.reach != Reach.Scripted) hit.set(Flag.TracksTarget);
  });
ability(Ability.PropellerTail).borrow(ability(Ability.Stalwart));

ability(Ability.Infiltrator).onModifyMove((self, hit) => {
  hit.infiltrates = true;
});

ability(Ability.LongReach).onModifyMove((self, hit) => hit.clear(Flag.Contact));

function reachThrough(self: Mon, hit: Hit, weakened: bool): void {
  const gloved = hit.has(Flag.Punch) && self.holds(Item.PunchingGlove);
  if (!hit.has(Flag.Contact) || gloved || hit.zBase) return;
  if (weakened) hit.set(Flag.Pierces);
  else hit.clear(Flag.Protect);
}

ability(Ability.UnseenFist).onModifyMove((self, hit) =>
  reachThrough(self, hit, battle.plays(GameRule.UnseenFistIsWeakened)),
);
ability(Ability.PiercingDrill).onModifyMove((self, hit) => reachThrough(self, hit, true));

ability(Ability.SkillLink).onModifyMove((self, hit) => {
  hit.minHits = hit.maxHits;
  hit.clear(Flag.MultiAccuracy);
});

/** An attack of one hit on one target, made here and now. */
function isSingleBlow(hit: Hit): bool {
  const delayed = hit.has(Flag.Charge) || hit.has(Flag.FutureMove);
  return !(hit.isStatus || delayed || hit.spread || hit.maxHits != 0);
}

// With Parental Bond the child repeats a single blow, other than a Z-move.
ability(Ability.ParentalBond).onPrepareHit((self, hit) => {
  if (isSingleBlow(hit) && !hit.zBase && !hit.has(Flag.NoParentalBond)) {
    hit.parentalBond = true;
    hit.minHits = hit.maxHits = 2;
  }
});

ability(Ability.Stench).onModifyMove(addFlinch);

ability(Ability.SereneGrace).onModifyMove((self, hit) => {
  hit.doubledChances = true;
});

ability(Ability.SheerForce)
  .grants(Trait.ForgoesAftermath)
  .onModifyMove((self, hit) => {
    if (!hit.hasSecondary || hit.has(Flag.HasSheerForceBoost)) return;
    hit.secondaryChance = hit.flinchChance = hit.selfChance = 0;
    hit.selfBoosts = 0;
    hit.sheerForce = true;
  })
  .onPower((self, hit) => when(hit.sheerForce || hit.has(Flag.HasSheerForceBoost), X1_3));
