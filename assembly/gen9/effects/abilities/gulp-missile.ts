import { Ability, Move, Species } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { ability } from '../../hooks/effect';
import { boost } from '../../mechanics/boosts';
import { changeForme } from '../../mechanics/formes';
import { hurt } from '../../mechanics/health';
import { inflict } from '../../mechanics/status';
import { stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Stat, Status } from '../../terms';
import { isDownTo } from '../idioms';

/** Cramorant comes up from Surf or Dive with something in its mouth. */
export function catchPrey(self: Mon): void {
  if (!self.has(Ability.GulpMissile) || self.species != Species.Cramorant) return;
  changeForme(self, isDownTo(self, 2) ? Species.CramorantGorging : Species.CramorantGulping, 0);
}

@inline function hasPrey(self: Mon): bool {
  return self.species == Species.CramorantGulping || self.species == Species.CramorantGorging;
}

/** Either catch takes a quarter of an attacker's HP. An Arrokuda then lowers its Defense, and a Pikachu paralyses it. */
function spitAt(self: Mon, attacker: Mon, hit: Hit): void {
  hurt(attacker, attacker.maxHp / 4, self, self.abilityCause);
  if (self.species == Species.CramorantGorging) inflict(attacker, Status.Par, self, hit.cause);
  else boost(attacker, stages(Stat.Def, -1), self, self.abilityCause);
  changeForme(self, Species.Cramorant, 0);
}

ability(Ability.GulpMissile)
  .onBeforeHit((self, hit) => {
    if (hit.actsAs == Move.Surf) catchPrey(self);
  })
  .onHitTaken((self, hit) => {
    if (hasPrey(self) && !self.hiding && hit.user.hp && hit.user.active) spitAt(self, hit.user, hit);
  });
