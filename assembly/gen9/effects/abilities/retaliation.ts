// Abilities that harm whoever hits the holder.

import { byAbility } from '../../causes';
import { Ability, Move } from '../../data/ids.generated';
import { drawBand, intend } from '../../draw';
import { Purpose } from '../../event-kinds';
import { Hit } from '../../hit';
import { ability } from '../../hooks/effect';
import { holderOf } from '../../mechanics/abilities';
import { boost } from '../../mechanics/boosts';
import { hurt } from '../../mechanics/health';
import { isImmuneToPowder } from '../../mechanics/protection';
import { addSideCondition } from '../../mechanics/sides';
import { inflict } from '../../mechanics/status';
import { addVolatile } from '../../mechanics/volatiles';
import { makesContact } from '../../phases/reactions';
import { Rule } from '../../rules';
import { stages } from '../../stages';
import { battle } from '../../state/battle';
import { actives, first } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Flag, Roll, SideCondition, Stat, Status, Volatile } from '../../terms';
import { abilityActs, abilityParameter, activate, announce, isSapping, isTouched } from '../idioms';

function strikeBack(self: Mon, hit: Hit, damage: i32): void {
  hurt(hit.user, damage, self, self.abilityCause);
}

ability(Ability.RoughSkin).onHitTaken((self, hit) => {
  if (isTouched(self, hit)) strikeBack(self, hit, hit.user.maxHp / 8);
}, 1);
ability(Ability.IronBarbs).borrow(ability(Ability.RoughSkin));

ability(Ability.Aftermath).onHitTaken((self, hit) => {
  if (!self.hp && isTouched(self, hit) && !holderOf(Ability.Damp).exists) strikeBack(self, hit, hit.user.maxHp / 4);
}, 1);

ability(Ability.InnardsOut).onHitTaken((self, hit) => {
  const uncounted = hit.actsAs == Move.Bide && battle.follows(Rule.BideSkipsChecks);
  if (!self.hp && !uncounted) strikeBack(self, hit, hit.strike.damage + hit.earlierDamage);
}, 1);

function infects(id: Ability, status: Status): void {
  ability(id)
    .withData(status)
    .onHitTaken((self, hit) => {
      if (makesContact(hit) && abilityActs(self, 3, 10))
        inflict(hit.user, abilityParameter(self), self, self.abilityCause);
    });
}

infects(Ability.FlameBody, Status.Brn);
infects(Ability.PoisonPoint, Status.Psn);
infects(Ability.Static, Status.Par);

ability(Ability.SpicySpray).onHitTaken((self, hit) => {
  inflict(hit.user, Status.Brn, self, self.abilityCause);
});

ability(Ability.EffectSpore).onHitTaken((self, hit) => {
  if (!makesContact(hit) || isImmuneToPowder(hit.user)) return;
  intend(Purpose.Activation, self, self.abilityCause);
  const band = drawBand(Roll.Chance, 100, 11, 21, 30);
  if (band < 3)
    inflict(hit.user, band == 0 ? Status.Slp : band == 1 ? Status.Par : Status.Psn, self, self.abilityCause);
});

ability(Ability.CuteCharm).onHitTaken((self, hit) => {
  if (makesContact(hit) && abilityActs(self, 3, 10)) addVolatile(hit.user, Volatile.Attract, self, self.abilityCause);
});

ability(Ability.CursedBody).onHitTaken((self, hit) => {
  if (hit.user.is(Volatile.Disable) || hit.has(Flag.FutureMove) || hit.actsAs == Move.Struggle) return;
  if (abilityActs(self, 3, 10)) addVolatile(hit.user, Volatile.Disable, self, self.abilityCause);
});

ability(Ability.PerishBody).onHitTaken((self, hit) => {
  if (!makesContact(hit) || hit.user.is(Volatile.PerishSong)) return;
  announce(self);
  addVolatile(hit.user, Volatile.PerishSong, self, self.abilityCause);
  addVolatile(self, Volatile.PerishSong, self, self.abilityCause);
});

ability(Ability.Gooey).onHitTaken((self, hit) => {
  if (!isTouched(self, hit)) return;
  announce(self);
  boost(hit.user, stages(Stat.Spe, -1), self, self.abilityCause);
});
ability(Ability.TanglingHair).borrow(ability(Ability.Gooey));

ability(Ability.CottonDown).onHitTaken((self) => {
  announce(self);
  for (let rest = actives(); rest; rest >>= 8) {
    if (first(rest) != self) boost(first(rest), stages(Stat.Spe, -1), self, self.abilityCause);
  }
});

ability(Ability.ToxicDebris).onHitTaken((self, hit) => {
  if (!hit.isPhysical || self.foeSide.count(SideCondition.ToxicSpikes) == 2) return;
  activate(self, self.abilityCause);
  addSideCondition(self.foeSide, SideCondition.ToxicSpikes, self);
});

ability(Ability.LiquidOoze).onSapped((self, amount, drinker, cause) => {
  if (!isSapping(cause)) return amount;
  hurt(drinker, amount, self, byAbility(Ability.LiquidOoze));
  return 0;
});
