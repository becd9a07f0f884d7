// Abilities that guard, bend, answer or copy changes of stat stages.

import { byAbility } from '../../causes';
import { Ability, Item } from '../../data/ids.generated';
import { pickBit } from '../../draw';
import { Purpose } from '../../event-kinds';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { boost, statsNotAt } from '../../mechanics/boosts';
import { EVERY_STAT, Stages, addStages, drops, firstStat, negated, only, rises, stages } from '../../stages';
import { Mon } from '../../state/mon';
import { Stat } from '../../terms';
import { abilityParameter, announce, raise, risesToCopy } from '../idioms';

ability(Ability.ClearBody).onGuardsStats((self, target) => (target == self ? EVERY_STAT : 0));
ability(Ability.WhiteSmoke).borrow(ability(Ability.ClearBody));
ability(Ability.FullMetalBody).borrow(ability(Ability.ClearBody));
ability(Ability.HyperCutter).onGuardsStats((self, target) => (target == self ? only(Stat.Atk) : 0));
ability(Ability.BigPecks).onGuardsStats((self, target) => (target == self ? only(Stat.Def) : 0));

ability(Ability.Contrary).onChangeBoost((self, target, change) => negated(change));
ability(Ability.Simple).onChangeBoost((self, target, change) => addStages(change, change));

/** A Clear Amulet stops a drop before it can be sent back. */
function reflects(self: Mon, _source: Mon): bool {
  return !self.holds(Item.ClearAmulet);
}

function sendBack(self: Mon, lowered: Stages, source: Mon): void {
  for (; lowered && source.hp; lowered &= ~only(firstStat(lowered))) {
    announce(self);
    boost(source, lowered & only(firstStat(lowered)), self, byAbility(Ability.MirrorArmor));
  }
}

// Mirror Armor gives each drop that another Pokémon causes to that Pokémon instead, unless it has been reflected already.
ability(Ability.MirrorArmor)
  .onReflectsDrops(reflects)
  .onTryBoost((self, target, change, source, cause) => {
    const fromAnother = source.exists && source != self && cause != byAbility(Ability.MirrorArmor);
    if (!fromAnother || !reflects(self, source)) return change;
    sendBack(self, drops(change), source);
    return rises(change);
  });

function defies(id: Ability, stat: Stat): void {
  ability(id)
    .withData(stat)
    .onAfterEachBoost((self, target, change, source) => {
      if (drops(change) && source.exists && !source.isAllyOf(self)) raise(self, abilityParameter(self), 2);
    });
}

defies(Ability.Defiant, Stat.Atk);
defies(Ability.Competitive, Stat.Spa);

@unmanaged
export class CopyingMemory {
  /** The foes' rises that it has yet to copy. */
  rises: Stages;
}

function seizeOpportunity(self: Mon): void {
  const copied = self.recall<CopyingMemory>().rises;
  self.recall<CopyingMemory>().rises = 0;
  if (copied) boost(self, copied, self, self.abilityCause);
}

ability(Ability.Opportunist)
  .onAfterBoost((self, target, change, source, cause) => {
    const memory = self.recall<CopyingMemory>();
    memory.rises = addStages(memory.rises, risesToCopy(self, target, change, cause));
  })
  .onAnySwitchIn(seizeOpportunity, -3)
  .onAnyTera((self) => seizeOpportunity(self))
  .onAfterAnyMove(seizeOpportunity)
  .onResidual(EndOfTurn.FormesAndHerbs, seizeOpportunity);

ability(Ability.SpeedBoost).onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
  if (self.activeTurns) raise(self, Stat.Spe);
});

/** A change to one of the stats in a mask, drawn at random; none if the mask is empty. */
function changeOneOf(self: Mon, stats: i32, amount: i32): Stages {
  return stats ? stages(pickBit(stats, Purpose.Stat, self, self.abilityCause), amount) : 0;
}

// Moody raises one of the five stats by two stages, and lowers another by one.
ability(Ability.Moody).onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
  const rise = changeOneOf(self, statsNotAt(self, 6, 5), 2),
    risen = rise ? 1 << firstStat(rise) : 0;
  boost(self, rise | changeOneOf(self, statsNotAt(self, -6, 5) & ~risen, -1), self, self.abilityCause);
});
