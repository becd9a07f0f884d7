// Heal Bell, Aromatherapy and Sparkly Swirl cure the statuses of their user's whole team.

import { Ability, Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { ask, hasUnbroken } from '../../hooks/dispatch';
import { Hook } from '../../hooks/hook';
import { move, worked } from '../../hooks/move';
import { cure } from '../../mechanics/status';
import { meetsSubstitute } from '../../phases/category3';
import { Mon } from '../../state/mon';
import { showMove } from './phrases';

/** Another member that has this ability, or is immune to all status moves, is left out. */
function resists(member: Mon, user: Mon, immunity: Ability): bool {
  const immune = member != user && (hasUnbroken(member, immunity) || hasUnbroken(member, Ability.GoodAsGold));
  if (immune) emit(EventKind.Immune, member, 0, 0, member.abilityCause);
  return immune;
}

/** Unlike a sound, a scent does not get behind an ally's substitute. No ability resists an attack's cure. */
function cureTeam(user: Mon, hit: Hit, immunity: Ability = Ability.None): HitFlag {
  showMove(user, hit);
  let cures = 0;
  for (let position = 0; position < <i32>user.side.size; position++) {
    const member = user.side.member(position),
      leftOut = meetsSubstitute(hit, member) || (immunity != Ability.None && resists(member, user, immunity));
    if (!leftOut) cures += <i32>cure(member);
  }
  return worked(cures > 0);
}

move(Move.HealBell).onAttempt((user, target, hit) => cureTeam(user, hit, Ability.Soundproof));

// An ally with Sap Sipper feeds on the scent.
move(Move.Aromatherapy).onAttempt((user, target, hit) => {
  if (hit.type == Type.Grass && hasUnbroken(user.ally, Ability.SapSipper)) ask(user.ally, Hook.Absorb, hit);
  return cureTeam(user, hit, Ability.SapSipper);
});

move(Move.SparklySwirl).onSelf((user, target, hit) => {
  cureTeam(user, hit);
});
