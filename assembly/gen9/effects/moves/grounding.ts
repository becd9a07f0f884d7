// Moves that bring a Pokémon down or lift it up.

import { byVolatile } from '../../causes';
import { Move, Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit, emitSilent } from '../../events';
import { condition } from '../../hooks/condition';
import { hasTrait } from '../../hooks/dispatch';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, requires, worked } from '../../hooks/move';
import { Trait } from '../../hooks/trait';
import { dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { X1_5 } from '../../modifiers';
import { battle } from '../../state/battle';
import { actives, first } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Field, Hiding, Volatile } from '../../terms';
import { cancelMove } from '../../turn/queue';
import { when } from '../idioms';
import { showMove } from './phrases';

/** Ends Fly, Bounce and Magnet Rise. Returns whether there was any. */
function bringDown(mon: Mon): bool {
  const flying = mon.hiding == Hiding.Sky,
    rising = mon.is(Volatile.MagnetRise);
  if (flying) {
    cancelMove(mon);
    removeVolatile(mon, Volatile.TwoTurnMove);
  }
  if (rising) emitSilent(EventKind.End, mon, byVolatile(Volatile.MagnetRise));
  dropVolatile(mon, Volatile.MagnetRise);
  return flying || rising;
}

function isHeldDown(mon: Mon): bool {
  return hasTrait(mon, Trait.Pinned) || mon.is(Volatile.Ingrain) || battle.has(Field.Gravity);
}

condition(Volatile.SmackDown)
  .announced()
  .notPassed()
  .onStart((mon) => {
    const aloft = mon.hasType(Type.Flying) || ability(mon.liveAbility).has(Trait.Floats);
    return bringDown(mon) || (aloft && !isHeldDown(mon));
  })
  .onRestart((mon) => bringDown(mon));

move(Move.Gravity)
  .onCheck(() => worked(!battle.has(Field.Gravity)))
  .onHit((user, target, hit) => {
    for (let rest = actives(); rest; rest >>= 8) if (bringDown(first(rest))) showMove(first(rest), hit);
  });

move(Move.GravApple).onPower(() => when(battle.has(Field.Gravity), X1_5));

condition(Volatile.MagnetRise).announced().lasts(5, EndOfTurn.MagnetRise);

move(Move.MagnetRise).onTry((user) =>
  requires(!user.is(Volatile.SmackDown) && !user.is(Volatile.Ingrain) && !battle.has(Field.Gravity)),
);
// Z-Power gets these two as far as their own check under Gravity.
move(Move.Splash)
  .onTry(() => requires(!battle.has(Field.Gravity)))
  .onHit(() => emit(EventKind.Nothing));
