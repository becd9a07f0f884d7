// Disguise and Ice Face, which take a hit for their holder, and Imposter.

import { bySpecies, kindOf } from '../../causes';
import { Ability, Species } from '../../data/ids.generated';
import { GameRule } from '../../game-rules';
import { Hit } from '../../hit';
import { ability } from '../../hooks/effect';
import { isWintry, weather } from '../../mechanics/field';
import { settleForme } from '../../mechanics/formes';
import { hurt } from '../../mechanics/health';
import { transform } from '../../mechanics/transform';
import { battle, monAt } from '../../state/battle';
import { Mon, NOBODY } from '../../state/mon';
import { CauseKind } from '../../terms';
import { activate } from '../idioms';

@unmanaged
class MaskMemory {
  /** The guise took a hit, and breaks at the next update. */
  struck: bool;
}

function takeHitOnGuise(self: Mon): i32 {
  activate(self, self.abilityCause);
  self.recall<MaskMemory>().struck = true;
  return 0;
}

function isDisguised(mon: Mon): bool {
  return mon.species == Species.Mimikyu || mon.species == Species.MimikyuTotem;
}

ability(Ability.Disguise)
  .onMasks((self) => isDisguised(self))
  .onEndure((self, hit) => {
    if (!isDisguised(self)) return hit.strike.damage;
    if (battle.plays(GameRule.DisguiseBluntsAllHits)) hit.blunted |= <u8>hit.strikeBit;
    return takeHitOnGuise(self);
  })
  .onUpdate((self) => {
    if (!self.recall<MaskMemory>().struck || !isDisguised(self)) return;
    settleForme(self, self.species == Species.Mimikyu ? Species.MimikyuBusted : Species.MimikyuBustedTotem);
    hurt(self, self.maxHp / 8, NOBODY, bySpecies(self.species));
  });

function refreeze(self: Mon): void {
  if (!self.hp || self.species != Species.EiscueNoice || !isWintry(weather())) return;
  activate(self, self.abilityCause);
  self.recall<MaskMemory>().struck = false;
  settleForme(self, Species.Eiscue);
}

function isIced(self: Mon, hit: Hit): bool {
  return self.species == Species.Eiscue && hit.isPhysical;
}

ability(Ability.IceFace)
  .onMasks(isIced)
  .onEndure((self, hit) => (isIced(self, hit) ? takeHitOnGuise(self) : hit.strike.damage))
  .onUpdate((self) => {
    if (self.recall<MaskMemory>().struck && self.species == Species.Eiscue) settleForme(self, Species.EiscueNoice);
  })
  .onArrival(refreeze, -2)
  .onFieldChange((self, cause) => {
    if (kindOf(cause) == CauseKind.Weather) refreeze(self);
  });

// It copies the foe across from it.
ability(Ability.Imposter).onSwitchIn((self) => {
  transform(self, monAt((<i32>self.slot) ^ (battle.doubles ? 3 : 2)), self.abilityCause);
});
