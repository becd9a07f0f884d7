// Tera Shell makes every hit of a move that finds Terapagos at full HP not very effective. Its state says that this one has.

import { Ability, Move, Species } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { Rule } from '../../rules';
import { battle } from '../../state/battle';
import { activate, isUnhurt } from '../idioms';

ability(Ability.TeraShell).onEffectiveness((self, hit, doublings) => {
  if (self.species != Species.TerapagosTerastal) return doublings;
  const isLaterHit = (battle.follows(Rule.TeraShellLingers) ? <i32>hit.number : hit.hitsOnTarget) > 1;
  if (isLaterHit && self.abilityState) return -1;
  const resists = hit.actsAs != Move.Struggle && doublings >= 0 && isUnhurt(self);
  self.abilityState = u64(resists);
  if (resists) activate(self, self.abilityCause);
  return resists ? -1 : doublings;
});
