// Moves that bring sleep or need it.

import { Ability, Move } from '../../data/ids.generated';
import { pickBit } from '../../draw';
import { EventKind, Purpose } from '../../event-kinds';
import { emitAside } from '../../events';
import { HitFlag } from '../../hit-flags';
import { failsFor, move, requires, worked } from '../../hooks/move';
import { heal } from '../../mechanics/health';
import { slotsWithFlag } from '../../mechanics/move-slots';
import { statusBlock } from '../../mechanics/protection';
import { cure, replaceStatus } from '../../mechanics/status';
import { callMove } from '../../phases/resolve';
import { isHurt } from '../../state/hp';
import { Mon } from '../../state/mon';
import { Flag, Other, Status } from '../../terms';

const REST_ATTEMPTS = 3;

@inline export function isAsleep(mon: Mon): bool {
  return mon.status == Status.Slp || mon.has(Ability.Comatose);
}

move(Move.Rest)
  .onTry((user) => {
    const wakeful = user.has(Ability.Insomnia) || user.has(Ability.VitalSpirit);
    if (!isAsleep(user) && !isHurt(user)) return failsFor(Other.Heal, HitFlag.CannotRest);
    if (wakeful && !isAsleep(user)) emitAside(EventKind.Immune, user, 0, 0, user.abilityCause);
    return isAsleep(user) || wakeful ? HitFlag.CannotRest : HitFlag.Success;
  })
  .onCheck((user, target, hit) =>
    statusBlock(user, Status.Slp, user, hit.cause) ? HitFlag.RestBlocked : HitFlag.Success,
  )
  .onHit((user, target, hit) => {
    replaceStatus(user, Status.Slp, user, hit.cause);
    user.statusTurns = <u8>REST_ATTEMPTS;
    heal(user, user.maxHp, user, hit.cause);
  });

move(Move.Snore).onTry((user) => requires(isAsleep(user)));
move(Move.DreamEater).onImmune((user, target) => !isAsleep(target));

move(Move.SleepTalk)
  .onTry((user) => requires(isAsleep(user)))
  .onAttempt((user, target, hit) => {
    const slots =
      ~(user.slotsOf(Move.None) | slotsWithFlag(user, Flag.NoSleepTalk) | slotsWithFlag(user, Flag.Charge)) & 15;
    if (slots) callMove(user.move(pickBit(slots, Purpose.Move, user, hit.cause)), user, hit, hit.cause);
    return worked(slots != 0);
  });

export function wake(mon: Mon): void {
  if (mon.status == Status.Slp) cure(mon);
}
