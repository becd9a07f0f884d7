// Moves that are stronger with a status.

import { Ability, Move } from '../../data/ids.generated';
import { move, worked } from '../../hooks/move';
import { boost } from '../../mechanics/boosts';
import { isPoisoned } from '../../mechanics/status';
import { X2 } from '../../modifiers';
import { stages } from '../../stages';
import { Flag, Stat, Status } from '../../terms';
import { when } from '../idioms';
import { doubledIf } from './phrases';

move(Move.Facade)
  .flagged(Flag.IgnoresBurn)
  .onPower((user) => when(user.status != Status.None && user.status != Status.Slp, X2));

move(Move.Hex).onBasePower((user, target, hit) =>
  doubledIf(target.status != Status.None || target.has(Ability.Comatose), hit),
);
move(Move.InfernalParade).borrow(move(Move.Hex));

move(Move.Venoshock).onPower((user, target) => when(isPoisoned(target), X2));
move(Move.BarbBarrage).borrow(move(Move.Venoshock));

move(Move.VenomDrench).onAttempt((user, target, hit) => {
  const change = stages(Stat.Atk, -1) | stages(Stat.Spa, -1) | stages(Stat.Spe, -1);
  return worked(isPoisoned(target) && boost(target, change, user, hit.cause));
});
