// Intimidate, its relative, and the abilities that answer it.

import { Cause, byAbility } from '../../causes';
import { asCause } from '../../custom/borrowed';
import { Ability, Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { HitFlag } from '../../hit-flags';
import { Effect, ability } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';
import { boost } from '../../mechanics/boosts';
import { removeVolatile } from '../../mechanics/volatiles';
import { EVERY_STAT, Stages, stages } from '../../stages';
import { first, foesOf } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Once, Stat, Volatile } from '../../terms';
import { activate, announce, firstTime, raise } from '../idioms';

function cowFoes(self: Mon, stat: Stat): void {
  const cause = self.abilityCause;
  if (foesOf(self)) announce(self);
  for (let rest = foesOf(self); rest; rest >>= 8) {
    if (first(rest).is(Volatile.Substitute)) emit(EventKind.Immune, first(rest));
    else boost(first(rest), stages(stat, -1), self, cause);
  }
}

ability(Ability.Intimidate).onArrival((self) => cowFoes(self, Stat.Atk));

ability(Ability.SupersweetSyrup).onArrival((self) => {
  if (firstTime(self, Once.SupersweetSyrup)) cowFoes(self, Stat.Evasion);
});

@inline function isIntimidation(change: Stages, cause: Cause): bool {
  return change != 0 && asCause(cause) == byAbility(Ability.Intimidate);
}

function fearless(id: Ability): Effect {
  return ability(id).onGuardsStats((self, target, change, source, cause) =>
    target == self && isIntimidation(change, cause) ? EVERY_STAT : 0,
  );
}

function shakeOff(self: Mon, volatile: Volatile): void {
  if (!self.is(volatile)) return;
  activate(self, self.abilityCause);
  removeVolatile(self, volatile);
}

fearless(Ability.InnerFocus).onBlocksVolatile(
  (self, target, volatile) => target == self && volatile == Volatile.Flinch,
);

fearless(Ability.OwnTempo)
  .onBlocksVolatile((self, target, volatile) => target == self && volatile == Volatile.Confusion)
  .onUpdateWhenAiling((self) => shakeOff(self, Volatile.Confusion));

fearless(Ability.Oblivious)
  .onImmune((self, hit) =>
    hit.actsAs == Move.Attract || hit.actsAs == Move.Captivate || hit.actsAs == Move.Taunt
      ? HitFlag.AbilityImmunity
      : HitFlag.Success,
  )
  .onBlocksVolatile((self, target, volatile) => target == self && volatile == Volatile.Attract)
  .onUpdateWhenAiling((self) => {
    shakeOff(self, Volatile.Attract);
    shakeOff(self, Volatile.Taunt);
  });

fearless(Ability.Scrappy).onModifyMove((self, hit) => {
  hit.hitsGhosts = true;
});

ability(Ability.GuardDog)
  .grants(Trait.Anchored)
  .onTryBoost((self, target, change, source, cause) => {
    if (!isIntimidation(change, cause)) return change;
    raise(self, Stat.Atk);
    return 0;
  });

ability(Ability.Rattled)
  .onAfterBoost((self, target, change, source, cause) => {
    if (target == self && isIntimidation(change, cause)) raise(self, Stat.Spe);
  })
  .onHitTaken((self, hit) => {
    if (hit.type == Type.Bug || hit.type == Type.Dark || hit.type == Type.Ghost) raise(self, Stat.Spe);
  });
