// Tera Shell makes every hit of a move that finds Terapagos at full HP not very effective.

import { Ability, Move, Species } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { Rule } from '../../rules';
import { battle } from '../../state/battle';
import { activate, isUnhurt } from '../idioms';

@unmanaged
class TeraShellMemory {
  /** It resisted the move's first hit, and so resists the rest. */
  resisting: bool;
}

ability(Ability.TeraShell).onEffectiveness((self, hit, doublings) => {
  if (self.species != Species.TerapagosTerastal) return doublings;
  const isLaterHit = (battle.follows(Rule.TeraShellLingers) ? <i32>hit.number : hit.hitsOnTarget) > 1;
  if (isLaterHit && self.recall<TeraShellMemory>().resisting) return -1;
  const resists = hit.actsAs != Move.Struggle && doublings >= 0 && isUnhurt(self);
  self.recall<TeraShellMemory>().resisting = resists;
  if (resists) activate(self, self.abilityCause);
  return resists ? -1 : doublings;
});
