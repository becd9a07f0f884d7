// Moves that need an ally.

import { Ability, Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { Hit } from '../../hit';
import { condition } from '../../hooks/condition';
import { move, requires, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { stages } from '../../stages';
import { battle } from '../../state/battle';
import { alliesOf } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Flag, Stat, Volatile } from '../../terms';
import { affectEach } from './phrases';

condition(Volatile.FollowMe).endsWithTurn().announced(EventKind.SingleTurn);
condition(Volatile.RagePowder).endsWithTurn().announced(EventKind.SingleTurn);

move(Move.FollowMe).onTry(() => requires(battle.doubles));
move(Move.RagePowder).borrow(move(Move.FollowMe));

condition(Volatile.Spotlight).endsWithTurn().notPassed().announced(EventKind.SingleTurn);
move(Move.Spotlight).onCheck(() => worked(battle.doubles));

function magnetize(mon: Mon, hit: Hit): bool {
  const magnetic = mon.has(Ability.Plus) || mon.has(Ability.Minus),
    change =
      hit.actsAs == Move.GearUp ? stages(Stat.Atk, 1) | stages(Stat.Spa, 1) : stages(Stat.Def, 1) | stages(Stat.Spd, 1);
  return magnetic && boost(mon, change, hit.user, hit.cause);
}
move(Move.MagneticFlux).onAttempt((user, target, hit) => worked(affectEach(alliesOf(user), hit, magnetize)));

move(Move.AromaticMist).flagged(Flag.IdleAlone);
move(Move.GearUp).borrow(move(Move.MagneticFlux));
