// Secondary effects that data cannot describe.

import { Move } from '../../data/ids.generated';
import { pick } from '../../draw';
import { Purpose } from '../../event-kinds';
import { condition } from '../../hooks/condition';
import { move } from '../../hooks/move';
import { boostSelf } from '../../mechanics/boosts';
import { inflict } from '../../mechanics/status';
import { addVolatile } from '../../mechanics/volatiles';
import { Stat, Status, Volatile } from '../../terms';

move(Move.TriAttack).onSecondary((user, target, hit) => {
  const choice = pick(3, Purpose.Status, target, hit.cause);
  inflict(target, choice == 0 ? Status.Brn : choice == 1 ? Status.Par : Status.Frz, user);
});

move(Move.DireClaw).onSecondary((user, target, hit) => {
  const choice = pick(3, Purpose.Status, target, hit.cause);
  inflict(target, choice == 0 ? Status.Psn : choice == 1 ? Status.Par : Status.Slp, user);
});

move(Move.AlluringVoice).onSecondary((user, target, hit) => {
  if (target.statsRaised) addVolatile(target, Volatile.Confusion, user, hit.cause);
});

move(Move.BurningJealousy).onSecondary((user, target, hit) => {
  if (target.statsRaised) inflict(target, Status.Brn, user, hit.cause);
});

move(Move.FellStinger).onAfterUse((user, target, hit) => {
  if (!target.hp) boostSelf(user, Stat.Atk, 3, hit.cause);
});

condition(Volatile.Flinch).endsWithTurn();
