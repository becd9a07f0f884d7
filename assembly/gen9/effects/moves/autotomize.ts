import { Ability, Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { move, worked } from '../../hooks/move';
import { Stat } from '../../terms';

const SHED_HECTOGRAMS = 1000;

/** The user grows lighter only if its Speed can change. */
move(Move.Autotomize)
  .onCheck((user) => worked(user.stage(Stat.Spe) != (user.has(Ability.Contrary) ? -6 : 6)))
  .onHit((user, target, hit) => {
    if (user.weight == 1) return;
    user.weight = <u16>max(<i32>user.weight - SHED_HECTOGRAMS, 1);
    user.altered = true;
    emit(EventKind.Start, user, hit.cause);
  });
