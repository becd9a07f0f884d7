// Abilities that act when the holder falls to half its HP.

import { Ability } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { Effect, ability } from '../../hooks/effect';
import { boost } from '../../mechanics/boosts';
import { markExit } from '../../mechanics/departures';
import { hasBench } from '../../mechanics/switching';
import { stages } from '../../stages';
import { battle, monAt } from '../../state/battle';
import { Mon } from '../../state/mon';
import { Exit, Flag, Stat } from '../../terms';
import { activate, isDownTo, raise } from '../idioms';
import { isHealingBerry } from '../items/pinch-berries';

/** After a single hit, a healing Berry waits until the ability has looked at the HP. The state says that it is waiting. */
function angers(id: Ability): Effect {
  return ability(id)
    .onEndure((self, hit) => {
      self.abilityState = <u64>(!hit.maxHits && !hit.sheerForce);
      return hit.strike.damage;
    })
    .onIndirectDamage((self, amount) => {
      self.abilityState = 0;
      return amount;
    })
    .onBlocksEating((self, eater) => eater == self && self.abilityState != 0 && isHealingBerry(self.item));
}

function fellToHalf(self: Mon, hit: Hit, countsAllHits: bool): bool {
  self.abilityState = 0;
  if (hit.user == self || !self.hp || !hit.totalDamage) return false;
  return isDownTo(self, 2) && (self.hp + (countsAllHits ? hit.totalDamage : hit.strike.damage)) * 2 > self.maxHp;
}

angers(Ability.Berserk).onAfterHits((self, hit) => {
  if (fellToHalf(self, hit, hit.maxHits != 0 && !hit.has(Flag.SmartTarget))) raise(self, Stat.Spa);
});

angers(Ability.AngerShell).onAfterHits((self, hit) => {
  if (!fellToHalf(self, hit, hit.maxHits != 0)) return;
  const gains = stages(Stat.Atk, 1) | stages(Stat.Spa, 1) | stages(Stat.Spe, 1);
  boost(self, gains | stages(Stat.Def, -1) | stages(Stat.Spd, -1), self, self.abilityCause);
});

// Nobody else gets to leave.
ability(Ability.EmergencyExit).onHalfHp((self) => {
  if (!hasBench(self) || self.dragged || self.exit) return;
  for (let slot = 0; slot < 4; slot += battle.stride) monAt(slot).exit = <u8>Exit.None;
  markExit(self, Exit.Forced);
  activate(self, self.abilityCause);
});
ability(Ability.WimpOut).borrow(ability(Ability.EmergencyExit));
