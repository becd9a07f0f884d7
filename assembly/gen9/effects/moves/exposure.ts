// Minimize, Glaive Rush and Lock-On leave a Pokémon open to moves that then cannot miss.

import { Move } from '../../data/ids.generated';
import { condition } from '../../hooks/condition';
import { move, worked } from '../../hooks/move';
import { addVolatile } from '../../mechanics/volatiles';
import { Volatile } from '../../terms';
import { showMove } from './phrases';

condition(Volatile.Minimize).notPassed();
condition(Volatile.GlaiveRush).notPassed();
condition(Volatile.LockOn).notPassed().lasts(2);

move(Move.LockOn)
  .onCheck((user) => worked(!user.is(Volatile.LockOn)))
  .onHit((user, target, hit) => {
    addVolatile(user, Volatile.LockOn);
    user.lockOnTarget = target.id;
    showMove(user, hit, target);
  });
