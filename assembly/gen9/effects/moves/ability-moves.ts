// Moves that copy, replace or suppress abilities.

import { Ability, Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { move, worked } from '../../hooks/move';
import { refresh } from '../../hooks/refresh';
import { endAbility, hasAbilityFlag, isShielded, setAbility } from '../../mechanics/abilities';
import { dropVolatile } from '../../mechanics/volatiles';
import { alliesOf } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { AbilityFlag, Volatile } from '../../terms';
import { affectEach } from './phrases';
import { wake } from './sleep';

@inline function isBound(mon: Mon): bool {
  return hasAbilityFlag(mon, AbilityFlag.CantSuppress);
}

function canBeGiven(target: Mon, id: Ability): bool {
  return !isBound(target) && <i32>target.ability != id && target.abilityActsAs != Ability.Truant;
}
move(Move.RolePlay)
  .onCheck((user, target) =>
    worked(target.ability != user.ability && !hasAbilityFlag(target, AbilityFlag.FailRolePlay) && !isBound(user)),
  )
  .onAttempt((user, target, hit) => worked(setAbility(user, target.ability, target, hit.cause)));

function copyTargetsAbility(mon: Mon, hit: Hit): bool {
  return mon.ability != hit.target.ability && setAbility(mon, hit.target.ability, NOBODY, hit.cause);
}

// Doodle is a Role Play for the user's whole side, which is idle where that would fail.
move(Move.Doodle).onAttempt((user, target, hit) => {
  const artists = hasAbilityFlag(target, AbilityFlag.FailRolePlay) ? 0 : alliesOf(user);
  return affectEach(artists, hit, copyTargetsAbility) ? HitFlag.Success : HitFlag.Idle;
});

move(Move.Entrainment)
  .onCheck((user, target) => worked(canBeGiven(target, user.ability) && !hasAbilityFlag(user, AbilityFlag.NoEntrain)))
  .onAttempt((user, target, hit) => worked(setAbility(target, user.ability, user, hit.cause)));

move(Move.SimpleBeam)
  .onCheck((user, target) => worked(canBeGiven(target, Ability.Simple)))
  .onAttempt((user, target, hit) => worked(setAbility(target, Ability.Simple, NOBODY, hit.cause)));

// Worry Seed gives Insomnia, and a target that gains it wakes even if the ability is suppressed.
move(Move.WorrySeed)
  .onImmune((user, target) => target.abilityActsAs == Ability.Truant || target.abilityActsAs == Ability.Insomnia)
  .onCheck((user, target) => worked(!isBound(target)))
  .onAttempt((user, target, hit) => worked(setAbility(target, Ability.Insomnia, NOBODY, hit.cause)))
  .onSelf((user, target) => wake(target));

move(Move.GastroAcid).onCheck((user, target) => worked(!isBound(target) && !isShielded(target)));

condition(Volatile.GastroAcid)
  .onPassed((mon) => {
    if (isBound(mon)) dropVolatile(mon, Volatile.GastroAcid);
  })
  .onStart((mon) => {
    emit(EventKind.EndAbility, mon);
    refresh(mon);
    endAbility(mon);
    return true;
  });
