// Abilities that act when the holder falls to half its HP.

import { Ability } from '../../data/ids.generated';
import { GameRule } from '../../game-rules';
import { Hit } from '../../hit';
import { Effect, ability } from '../../hooks/effect';
import { boost } from '../../mechanics/boosts';
import { markDragged, markExit } from '../../mechanics/departures';
import { hasBench, hasWayOut } from '../../mechanics/switching';
import { Stages, stages } from '../../stages';
import { battle } from '../../state/battle';
import { isHpAtMost } from '../../state/hp';
import { first, occupants } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Exit, Stat } from '../../terms';
import { activate, isAttackOn, isDownTo, isLeaving } from '../idioms';
import { isHealingBerry } from '../items/pinch-berries';

@unmanaged
class AngerMemory {
  /** After a single hit, a healing Berry waits until the ability has looked at the HP. */
  berryWaits: bool;
}

function angers(id: Ability): Effect {
  return ability(id)
    .onEndure((self, hit) => {
      self.recall<AngerMemory>().berryWaits =
        !hit.maxHits && (!hit.sheerForce || battle.plays(GameRule.BerserkAlwaysDelaysBerry));
      return hit.strike.damage;
    })
    .onIndirectDamage((self, amount) => {
      self.recall<AngerMemory>().berryWaits = false;
      return amount;
    })
    .onBlocksEating(
      (self, eater) => eater == self && self.recall<AngerMemory>().berryWaits && isHealingBerry(self.item),
    );
}

/** Raises the holder's stats if `lost` HP, which another's attack has just taken, brought it down to half. */
function flareUp(self: Mon, hit: Hit, lost: i32, change: Stages): void {
  self.recall<AngerMemory>().berryWaits = false;
  const crossed = isDownTo(self, 2) && !isHpAtMost(self, self.maxHp / 2 - lost);
  if (crossed && isAttackOn(self, hit) && hit.totalDamage) boost(self, change, self, self.abilityCause);
}

angers(Ability.Berserk).onAfterHits((self, hit) => {
  flareUp(self, hit, hit.damageInAll, stages(Stat.Spa, 1));
});

angers(Ability.AngerShell).onAfterHits((self, hit) => {
  const gains = stages(Stat.Atk, 1) | stages(Stat.Spa, 1) | stages(Stat.Spe, 1),
    losses = stages(Stat.Def, -1) | stages(Stat.Spd, -1);
  flareUp(self, hit, hit.maxHits ? hit.totalDamage : hit.strike.damage, gains | losses);
});

/** The holder leaves in the place of anyone else who was about to. */
function flee(self: Mon): void {
  for (let rest = occupants(); rest; rest >>= 8) first(rest).exit = <u8>Exit.None;
  if (hasBench(self)) markExit(self, Exit.Forced);
  else markDragged(self);
  activate(self, self.abilityCause);
}

ability(Ability.EmergencyExit).onHalfHp((self) => {
  if (hasWayOut(self) && !isLeaving(self)) flee(self);
});

ability(Ability.WimpOut).borrow(ability(Ability.EmergencyExit));
