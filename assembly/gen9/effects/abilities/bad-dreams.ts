import { Ability } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { hurt } from '../../mechanics/health';
import { first, foesOf } from '../../state/lineup';
import { Status } from '../../terms';

ability(Ability.BadDreams).onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
  for (let rest = foesOf(self); rest && self.hp; rest >>= 8) {
    const foe = first(rest);
    if (foe.status == Status.Slp || foe.has(Ability.Comatose)) hurt(foe, foe.maxHp / 8, self, self.abilityCause);
  }
});
