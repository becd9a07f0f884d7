import { Ability } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { hurt } from '../../mechanics/health';
import { first, foesOf } from '../../state/lineup';
import { Status } from '../../terms';

ability(Ability.BadDreams).onResidual(
  (self) => {
    for (let rest = foesOf(self); rest && self.hp; rest >>= 8) {
      const foe = first(rest);
      if (foe.status == Status.Slp || foe.has(Ability.Comatose)) hurt(foe, foe.maxHp / 8, self, self.abilityCause);
    }
  },
  28,
  2,
);
