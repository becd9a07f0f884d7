import { Ability, Move, Species } from '../../data/ids.generated';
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

ability(Ability.GulpMissile)
  .onBeforeHit((self, hit) => {
    if (hit.actsAs == Move.Surf) catchPrey(self);
  })
  .onHitTaken((self, hit) => {
    const attacker = hit.user,
      gulping = self.species == Species.CramorantGulping;
    if (!attacker.hp || !attacker.active || self.hiding || !(gulping || self.species == Species.CramorantGorging))
      return;
    hurt(attacker, attacker.maxHp / 4, self, self.abilityCause);
    if (gulping) boost(attacker, stages(Stat.Def, -1), self, self.abilityCause);
    else inflict(attacker, Status.Par, self, hit.cause);
    changeForme(self, Species.Cramorant, 0);
  });
