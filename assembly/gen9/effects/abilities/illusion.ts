// Illusion: the holder enters looking like the last of its team that can fight, until a hit or the loss of the ability.

import { Ability, Type } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { dropIllusion } from '../../mechanics/formes';
import { changesOnTera } from '../../mechanics/terastallization';

ability(Ability.Illusion)
  .onBeforeEntry((self) => {
    const last = 31 - clz((<i32>self.side.standing) & self.partyPositions),
      model = self.side.member(last);
    const givenAway = self.tera != Type.None && changesOnTera(model);
    self.illusion = last > <i32>self.position && !givenAway ? model.id : 0;
  })
  .onHitTaken((self) => dropIllusion(self))
  .onEnd(dropIllusion);
